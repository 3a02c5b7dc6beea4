// The distinct spellings in a column of labels, and which of them differ only in case.

import { noCodes, type Codes } from '../../numeric/codes';
import { remember } from '../../numeric/once';
import { release } from '../../numeric/release';
import { levelsFrom, MOST_STRINGS, type Levels } from '../levels';
import { EMPTY, TEXT, textAt, type Cells } from './cells';
import { addText, textOf, type Texts } from './texts';

export interface Spellings {
  texts: Levels;
  /** Each row's index into `texts`; −1 where it is empty. */
  codes: Codes;
  /** Groups of indices into `texts`. */
  families: number[][];
  /** The indices of the texts that the caller asked about. */
  special: number[];
}

const PLAIN_ASCII = /^[ -~]*$/;

/** Without invisible characters, odd spaces or decomposed accents. */
export function cleanLabel(text: string): string {
  if (PLAIN_ASCII.test(text)) return text.trim();
  // oxlint-disable-next-line no-control-regex -- fixed-width exports pad with NUL
  return text
    .replace(/[\0\u200b\ufeff]/g, '')
    .replace(/[^\P{Zs} ]/gu, ' ')
    .normalize('NFC')
    .trim();
}

const keyOf = (text: string): string => (PLAIN_ASCII.test(text) ? text : text.normalize('NFKC'));

/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 16);
}

/** Outside `collectSpellings`, so that it keeps nothing else alive. */
function spellingReader(texts: Texts, indices: Int32Array, strings: string[]): (code: number) => string {
  return (code) => (code < strings.length ? strings[code] : textOf(texts, indices[code]));
}

/** The result may go on reading from the cells' texts, to which it adds any spelling that is not among them. */
export function collectSpellings(cells: Cells, isSpecial: (text: string) => boolean): Spellings {
  const { forms, values, texts } = cells;
  const most = forms.reduce((total, form) => total + Number(form > TEXT), texts.count);
  // Each spelling is known by its index into `texts`. The first are kept as strings too, for speed.
  const indices = new Int32Array(most);
  const strings: string[] = [];
  const spellingAt = spellingReader(texts, indices, strings);
  const special: number[] = [];
  let count = 0;

  function add(text: string, row: number): number {
    indices[count] = forms[row] === TEXT && textAt(cells, row) === text ? values[row] : addText(texts, text);
    if (isSpecial(text)) special.push(count);
    if (count < MOST_STRINGS) strings.push(text);
    return count++;
  }

  // A Map would keep a lower-case copy of each of a million names. Here a slot is a hash and a code plus one.
  const slots = new Int32Array(2 * 2 ** Math.ceil(Math.log2(1.5 * most + 1)));
  const families = new Map<number, Map<string, number>>();

  function codeOf(row: number): number {
    const written = textAt(cells, row);
    const isPlain = PLAIN_ASCII.test(written);
    const text = isPlain ? written : cleanLabel(written);
    const key = isPlain ? text : text.normalize('NFKC');
    const lower = key.toLowerCase();
    const hash = hashOf(lower);
    let at = (hash << 1) & (slots.length - 1);
    for (; slots[at + 1] > 0; at = (at + 2) & (slots.length - 1)) {
      if (slots[at] !== hash) continue;
      const first = slots[at + 1] - 1;
      const firstText = spellingAt(first);
      const firstKey = firstText === text ? key : keyOf(firstText);
      if (key === firstKey) return first;
      if (lower !== firstKey.toLowerCase()) continue;
      const family = remember(families, first, () => new Map([[firstKey, first]]));
      return family.get(key) ?? remember(family, key, () => add(text, row));
    }
    slots[at] = hash;
    slots[at + 1] = add(text, row) + 1;
    return count - 1;
  }

  const byText = new Int32Array(texts.count).fill(-1);
  const codes = noCodes(forms.length, most);
  for (let row = 0; row < forms.length; row++) {
    if (forms[row] === EMPTY) continue;
    const known = forms[row] === TEXT ? byText[values[row]] : -1;
    codes[row] = known >= 0 ? known : codeOf(row);
    if (forms[row] === TEXT) byText[values[row]] = codes[row];
  }
  release([slots, byText]);
  return {
    texts: levelsFrom(count, spellingAt),
    codes,
    special,
    families: Array.from(families.values(), (family) => [...family.values()]),
  };
}
