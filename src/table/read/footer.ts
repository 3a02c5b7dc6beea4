// Finds the rows whose text shows that they are not observations: totals, notes and repeats of the header.

import { valueAt } from '../../numeric/vector';
import type { SetAside } from '../settings';
import { fits, isValue, kindOf } from './cellKind';
import { EMPTY, rowTexts, TEXT, textAt, type Grid } from './cells';
import type { Head } from './header';
import { textOf } from './texts';

const TOTAL_WORDS =
  '(?:grand |sub-? ?|overall )?total[se]?|sum|summe|gesamt(?:summe|ergebnis)?|insgesamt|totaal|totalt|somme|suma|' +
  '合计|合計|итого';
const SUMMARY_LABEL = new RegExp(
  `^(?:${TOTAL_WORDS}|averages?|avg|means?|median|mittelwert|durchschnitt|moyenne)(?: ?\\(.*\\))?[:.]?$`,
  'i',
);
/** "North total" and "Total for 2023", but not "Total Recall". */
export const TOTAL_PHRASE = /(?:\b|sub)totals?:?$|^(?:grand |sub-?)?totals? (?:for|of|all|\d)/i;
const STATISTIC_LABEL =
  /^(?:min|minimum|max|maximum|s\.?[de]|sem|st(?:an)?d?(?:ard)?\.? ?(?:dev(?:iation)?|err(?:or)?)?|var(?:iance)?|range|mode|count|n)[:.]?$/i;
const RATING = /^(?:very )?(?:good|poor|bad|fair|excellent|high|low|(?:above|below) average)$/i;
const NOTE_HEADING = /^(?:data )?(?:sources?|notes?|footnotes?|quelle|fuente)\b ?[:(]/i;
const NOTE =
  /^(?:[*#©†]|```|(?:sources?|notes?)$|copyright|(?:export|generat|download|updat)ed\b|last updated|\(?\d+ rows?\b)/i;
const FOOTER_ROWS = 60;
const MOST_CALCULATIONS = 12;

type Reason = SetAside['reason'];
export type OddRows = Map<number, Reason>;

export function isBlankRow({ columns }: Grid, row: number): boolean {
  for (const { forms } of columns) if (forms[row] !== EMPTY) return false;
  return true;
}

function isSummaryRow(grid: Grid, { body, kinds }: Head, row: number): boolean {
  const cells = rowTexts(grid, row);
  const first = cells.findIndex(Boolean);
  if (kinds[first] && (SUMMARY_LABEL.test(cells[first]) || /\btotals?\b/i.test(cells[first]))) return true;
  const at = cells.findIndex((cell) => SUMMARY_LABEL.test(cell) || STATISTIC_LABEL.test(cell));
  const isOwnLabel = (cell: string, j: number): boolean =>
    j !== at && !kinds[j] && /\p{L}/u.test(cell) && !SUMMARY_LABEL.test(cell);
  if (at < 0 || cells.some(isOwnLabel)) return false;
  // "Average" may be one of the column's levels, and Max a person.
  const above = Array.from({ length: Math.min(row - body, 2000) }, (_, back) =>
    textAt(grid.columns[at], row - 1 - back),
  );
  const isSecondTotal = TOTAL_PHRASE.test(cells[at]) && above.lastIndexOf(cells[at]) < 4;
  if (above.includes(cells[at]) && !isSecondTotal) return false;
  if (/^average$/i.test(cells[at]) && above.some((cell) => RATING.test(cell))) return false;
  const followsSummary = above.slice(0, 6).some((cell) => SUMMARY_LABEL.test(cell));
  return SUMMARY_LABEL.test(cells[at]) || followsSummary || (!!kinds[at] && at === first);
}

function isNoteRow(grid: Grid, { kinds }: Head, row: number): boolean {
  const cells = rowTexts(grid, row);
  const filled = cells.filter(Boolean);
  const [first, apart] = [filled[0], isBlankRow(grid, row - 1)];
  if (NOTE_HEADING.test(first)) return true;
  const hasValues = cells.every((cell, j) => !kinds[j] || fits(kindOf(cell), kinds[j]));
  const isData = hasValues && kinds.some(Boolean) && !apart;
  if (NOTE.test(first) && !isData && kindOf(first) !== 'missing' && (filled.length <= 2 || !filled.some(isValue)))
    return true;
  if (filled.length > 1 || cells.length === 1 || kindOf(first) !== 'word') return false;
  return !!kinds[cells.indexOf(first)] || (apart && first.length > 3) || first.split(' ').length > 3;
}

/** Working below the data, after an empty row: a mean and what follows it, "Slope,2.1", or a small table of its own. */
function findCalculations(grid: Grid, head: Head, end: number): number[] {
  const block: number[] = [];
  for (let row = end; !isBlankRow(grid, row); row--) {
    if (row <= head.body + 1 || block.unshift(row) > MOST_CALCULATIONS) return [];
  }
  const startsWithWord = (row: number): boolean => !!head.kinds[0] && kindOf(textAt(grid.columns[0], row)) === 'word';
  const isDoubleSpaced = isBlankRow(grid, head.body + 1);
  const names = head.header < 0 ? [] : rowTexts(grid, head.header);
  const newNames = rowTexts(grid, block[0]).filter(
    (cell, j) => head.kinds[j] && cell !== names[j] && /^\p{L}/u.test(cell) && kindOf(cell) === 'word',
  );
  const standsOut = new Set(newNames).size > 1 || block.every(startsWithWord);
  return isSummaryRow(grid, head, block[0]) || (standsOut && !isDoubleSpaced) ? block : [];
}

function findFooter(grid: Grid, head: Head): OddRows {
  const found: OddRows = new Map();
  let unexplained: number[] = [];
  for (let row = grid.rowCount - 1, seen = 0; row > head.body && seen < FOOTER_ROWS; row--) {
    if (found.has(row) || isBlankRow(grid, row)) continue;
    seen++;
    const reason = isSummaryRow(grid, head, row) ? 'total' : isNoteRow(grid, head, row) ? 'note' : undefined;
    if (!reason && !rowTexts(grid, row).some(isValue)) {
      unexplained.push(row);
      continue;
    }
    const rows = reason ? [row] : findCalculations(grid, head, row);
    if (rows.length === 0) break;
    for (const below of unexplained) found.set(below, 'note');
    for (const odd of rows) found.set(odd, reason ?? 'total');
    unexplained = [];
  }
  return found;
}

/** Among the data, such rows show as a word in a column of values. */
function findInterruptions(grid: Grid, { header, body, kinds }: Head, found: OddRows): void {
  const names = header < 0 ? [] : rowTexts(grid, header);
  const first = kinds.findIndex((kind, j) => kind && names[j] !== '');
  if (first < 0) return;
  const { forms, values, texts } = grid.columns[first];
  const startsRow = !names.slice(0, first).some(Boolean);
  const isTotal = (text: string): boolean => startsRow && (SUMMARY_LABEL.test(text) || TOTAL_PHRASE.test(text));
  const suspects = new Set<number>();
  for (let index = 0; index < texts.count; index++) {
    const text = textOf(texts, index);
    if (text === names[first] || isTotal(text)) suspects.add(index);
  }
  for (let row = forms.indexOf(TEXT, body); row >= 0; row = forms.indexOf(TEXT, row + 1)) {
    const index = valueAt(values, row);
    if (!suspects.has(index)) continue;
    if (grid.columns.every((cells, j) => textAt(cells, row) === names[j])) found.set(row, 'repeated header');
    else if (isTotal(textOf(texts, index))) found.set(row, 'total');
  }
}

/** The rows that their text gives away, before the columns have types. */
export function findLabelledRows(grid: Grid, head: Head): OddRows {
  const found = findFooter(grid, head);
  findInterruptions(grid, head, found);
  return found;
}
