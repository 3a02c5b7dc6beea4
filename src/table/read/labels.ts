// Turns a column of cells into a category, deciding which spellings are one level.

import { remember } from '../../numeric/once';
import { columnFix, type ColumnSettings, type ImportNotice } from '../settings';
import type { Categories } from '../table';
import { count, list, quote } from '../wording';
import { EMPTY, TEXT, textAt, type Cells } from './cells';
import { isMissingLabel } from './missing';

interface Spelling {
  text: string;
  uses: number;
  /** The spelling that this one was merged into. */
  mergedInto?: Spelling;
  code: number;
}

const PLAIN_ASCII = /^[ -~]*$/;

/** Without invisible characters, odd spaces or decomposed accents. */
export function cleanLabel(text: string): string {
  if (PLAIN_ASCII.test(text)) return text.trim();
  // oxlint-disable-next-line no-control-regex -- fixed-width exports pad with NUL
  return text
    .replace(/[\0\u200b\ufeff]/g, '')
    .replace(/\p{Zs}/gu, ' ')
    .normalize('NFC')
    .trim();
}

function isWordInPlainCase(text: string): boolean {
  const lower = text.toLowerCase();
  const letters = lower.replace(/\P{L}/gu, '');
  // Genotypes such as AABB and aabb are runs of repeated letters, not words.
  if (letters.length < 3 || /^(?:(.)\1+)+$/.test(letters.slice(0, 16))) return false;
  const capitalise = (pattern: RegExp): string => lower.replace(pattern, (letter) => letter.toUpperCase());
  return [lower, text.toUpperCase(), capitalise(/\p{L}/u), capitalise(/(?<!\p{L})\p{L}/gu)].includes(text);
}

function mergeCases(families: Spelling[][], { name, letterCase }: ColumnSettings): ImportNotice[] {
  const merged: Spelling[][] = [];
  const apart: Spelling[][] = [];
  for (const family of families) {
    const same = family.filter(({ text }) => letterCase === 'merge' || (!letterCase && isWordInPlainCase(text)));
    const [commonest, ...others] = same.toSorted((a, b) => b.uses - a.uses);
    for (const other of others) other.mergedInto = commonest;
    if (same.length > 1) merged.push(same);
    if (same.length < family.length) apart.push(family);
  }
  const notice = (groups: Spelling[][], code: string, outcome: string, fix: ImportNotice['fix']): ImportNotice[] => {
    const shown = groups.slice(0, 3).map((group) => list(group.map(({ text }) => quote(text))));
    const message = `In ${name}, ${shown.join('; ')}${groups.length > 3 ? ' and others' : ''} differ only in case and ${outcome}.`;
    return groups.length > 0 ? [{ code, column: name, message, fix }] : [];
  };
  return [
    ...notice(
      merged,
      'case-merged',
      'were read as one level',
      columnFix('Keep them apart', { name, letterCase: 'part' }),
    ),
    ...notice(apart, 'case-apart', 'were kept apart', columnFix('Merge them', { name, letterCase: 'merge' })),
  ];
}

const keyOf = (text: string): string => (PLAIN_ASCII.test(text) ? text : text.normalize('NFKC'));

/** Each row's spelling, and the families of spellings that differ only in case. One map serves both, as it may hold millions. */
function collectSpellings(cells: Cells): { spellings: Spelling[]; codes: Int32Array; families: Spelling[][] } {
  const { forms, values } = cells;
  const spellings: Spelling[] = [];
  const firstByLower = new Map<string, number>();
  const families = new Map<number, Map<string, number>>();

  function codeOf(text: string): number {
    const key = keyOf(text);
    const lower = key.toLowerCase();
    const first = firstByLower.get(lower);
    if (first === undefined) {
      firstByLower.set(lower, spellings.length);
    } else {
      const firstKey = keyOf(spellings[first].text);
      if (key === firstKey) return first;
      const family = remember(families, first, () => new Map([[firstKey, first]]));
      if (family.has(key)) return family.get(key)!;
      family.set(key, spellings.length);
    }
    return spellings.push({ text, uses: 0, code: -1 }) - 1;
  }

  const byText = new Int32Array(cells.texts.length).fill(-1);
  const codes = new Int32Array(forms.length).fill(-1);
  for (let row = 0; row < forms.length; row++) {
    if (forms[row] === EMPTY) continue;
    let code = forms[row] === TEXT ? byText[values[row]] : -1;
    if (code < 0) code = codeOf(cleanLabel(textAt(cells, row)));
    if (forms[row] === TEXT) byText[values[row]] = code;
    spellings[code].uses++;
    codes[row] = code;
  }
  return {
    spellings,
    codes,
    families: [...families.values()].map((family) => Array.from(family.values(), (code) => spellings[code])),
  };
}

export function readLabels(
  cells: Cells,
  settings: ColumnSettings,
  missingCodes: string[],
): { data: Categories; notices: ImportNotice[] } {
  const { name, keepMissingWords } = settings;
  const { spellings, codes, families } = collectSpellings(cells);
  const hasPlus = spellings.some(({ text }) => text === '+');
  const missingWords = new Set(
    spellings.filter(
      ({ text }) => !keepMissingWords && text !== '' && isMissingLabel(text) && !(hasPlus && text === '-'),
    ),
  );
  const isKept = (spelling: Spelling): boolean =>
    spelling.text !== '' && !missingWords.has(spelling) && !missingCodes.includes(spelling.text);
  const notices = mergeCases(
    families.map((family) => family.filter(isKept)).filter(({ length }) => length > 1),
    settings,
  );

  const levels: string[] = [];
  for (const spelling of spellings)
    if (isKept(spelling) && !spelling.mergedInto) spelling.code = levels.push(spelling.text) - 1;
  const recode = spellings.map((spelling) => (spelling.mergedInto ?? spelling).code);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) codes[row] = recode[codes[row]];

  if (missingWords.size > 0) {
    const words = list([...missingWords].map(({ text }) => quote(text)));
    const rows = count(
      [...missingWords].reduce((total, { uses }) => total + uses, 0),
      'row',
    );
    const fix = columnFix('Keep as a level', { name, keepMissingWords: true });
    notices.push({
      code: 'missing-word',
      column: name,
      message: `In ${name}, ${words} was read as missing (${rows}).`,
      fix,
    });
  }
  const valueOf = new Map(settings.valueLabels?.map(([value, text]) => [text, value]));
  const levelValues =
    levels.length > 0 && levels.every((level) => valueOf.has(level))
      ? levels.map((level) => valueOf.get(level)!)
      : undefined;
  return { data: { type: 'category', codes, levels, levelValues }, notices };
}
