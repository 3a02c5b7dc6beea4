// Turns a column of cells into a category, deciding which spellings are one level.

import { countCodes, recoded } from '../../numeric/codes';
import { release } from '../../numeric/release';
import { levelAt, pickLevels } from '../levels';
import { columnFix, type ColumnSettings, type ImportNotice } from '../settings';
import { rowsWhere, type Categories } from '../table';
import { count, list, quote } from '../wording';
import type { Cells } from './cells';
import { isMissingLabel } from './missing';
import { collectSpellings } from './spellings';

interface Spelling {
  code: number;
  text: string;
  uses: number;
}

function isWordInPlainCase(text: string): boolean {
  const lower = text.toLowerCase();
  const letters = lower.replace(/\P{L}/gu, '');
  // Genotypes such as AABB and aabb are runs of repeated letters, not words.
  if (letters.length < 3 || /^(?:(.)\1+)+$/.test(letters.slice(0, 16))) return false;
  const capitalise = (pattern: RegExp): string => lower.replace(pattern, (letter) => letter.toUpperCase());
  return [lower, text.toUpperCase(), capitalise(/\p{L}/u), capitalise(/(?<!\p{L})\p{L}/gu)].includes(text);
}

function mergeCases(
  families: Spelling[][],
  { name, letterCase }: ColumnSettings,
): { mergedInto: Map<number, number>; notices: ImportNotice[] } {
  const mergedInto = new Map<number, number>();
  const merged: Spelling[][] = [];
  const apart: Spelling[][] = [];
  for (const family of families) {
    const same = family.filter(({ text }) => letterCase === 'merge' || (!letterCase && isWordInPlainCase(text)));
    const [commonest, ...others] = same.toSorted((a, b) => b.uses - a.uses);
    for (const other of others) mergedInto.set(other.code, commonest.code);
    if (same.length > 1) merged.push(same);
    if (same.length < family.length) apart.push(family);
  }
  const notice = (groups: Spelling[][], code: string, outcome: string, fix: ImportNotice['fix']): ImportNotice[] => {
    const shown = groups.slice(0, 3).map((group) => list(group.map(({ text }) => quote(text))));
    const message = `In ${name}, ${shown.join('; ')}${groups.length > 3 ? ' and others' : ''} differ only in case and ${outcome}.`;
    return groups.length > 0 ? [{ code, column: name, message, fix }] : [];
  };
  const notices = [
    ...notice(
      merged,
      'case-merged',
      'were read as one level',
      columnFix('Keep them apart', { name, letterCase: 'part' }),
    ),
    ...notice(apart, 'case-apart', 'were kept apart', columnFix('Merge them', { name, letterCase: 'merge' })),
  ];
  return { mergedInto, notices };
}

function missingNotice(words: Spelling[], name: string): ImportNotice[] {
  const rows = words.reduce((total, { uses }) => total + uses, 0);
  const message = `In ${name}, ${list(words.map(({ text }) => quote(text)))} was read as missing (${count(rows, 'row')}).`;
  const fix = columnFix('Keep as a level', { name, keepMissingWords: true });
  return words.length > 0 ? [{ code: 'missing-word', column: name, message, fix }] : [];
}

export function readLabels(
  cells: Cells,
  settings: ColumnSettings,
  missingCodes: string[],
): { data: Categories; notices: ImportNotice[] } {
  const { name, keepMissingWords } = settings;
  const isCode = (text: string): boolean => text === '' || missingCodes.includes(text);
  const isSpecial = (text: string): boolean => text === '+' || isCode(text) || isMissingLabel(text);
  const { texts, codes: spelt, families, special } = collectSpellings(cells, isSpecial);
  const uses = countCodes(spelt, texts.length);
  const spelling = (code: number): Spelling => ({ code, text: levelAt(texts, code), uses: uses[code] });
  const specials = special.map(spelling);
  const dashIsSign = specials.some(({ text }) => text === '+');
  const missingWords = specials.filter(
    ({ text }) => !keepMissingWords && text !== '' && isMissingLabel(text) && !(dashIsSign && text === '-'),
  );
  const dropped = new Set([...missingWords, ...specials.filter(({ text }) => isCode(text))].map(({ code }) => code));
  const { mergedInto, notices } = mergeCases(
    families
      .map((family) => family.filter((code) => !dropped.has(code)).map(spelling))
      .filter(({ length }) => length > 1),
    settings,
  );

  const kept = rowsWhere(texts.length, (code) => !dropped.has(code) && !mergedInto.has(code));
  const recode = new Int32Array(texts.length).fill(-1);
  kept.forEach((code, level) => (recode[code] = level));
  const levels = kept.length === texts.length ? texts : pickLevels(texts, kept);
  for (const [code, into] of mergedInto) recode[code] = recode[into];
  const codes = recoded(spelt, recode, levels.length);
  release([spelt, uses, recode]);

  notices.push(...missingNotice(missingWords, name));
  const valueOf = new Map(settings.valueLabels?.map(([value, text]) => [text, value]));
  const allLabelled =
    levels.length > 0 && levels.length <= valueOf.size && [...levels].every((level) => valueOf.has(level));
  const levelValues = allLabelled ? Array.from(levels, (level) => valueOf.get(level)!) : undefined;
  return { data: { type: 'category', codes, levels, levelValues }, notices };
}
