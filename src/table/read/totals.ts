// Finds the totals that only arithmetic gives away: subtotals, and a first or last row that sums the rest.

import { valueAt } from '../../numeric/vector';
import { levelAt } from '../levels';
import { isMissing, type Table } from '../table';
import { TOTAL_PHRASE } from './footer';

const MENTIONS_TOTAL = /total|^sum\b|summe|gesamt|^all\b/i;
/** Published totals are rounded apart from their parts. */
const TOLERANCE = 1e-3;

interface Search {
  table: Table;
  found: Set<number>;
}

/**
 * In how many number columns `row` is the sum of the rows in [start, end), and in how many it is filled. No part
 * may reach `largestShare` of the sum, which rules out an ordinary row within a few steps.
 */
function agreement(
  { table, found }: Search,
  row: number,
  [start, end]: [number, number],
  largestShare: number,
): { sums: number; filled: number } {
  let [sums, filled] = [0, 0];
  for (const column of table.columns) {
    if (column.type !== 'number') continue;
    const own = valueAt(column.values, row);
    const size = Math.abs(own);
    if (!size) continue;
    filled++;
    let total = 0;
    for (let other = start; other < end && !Number.isNaN(total); other++) {
      const part = valueAt(column.values, other);
      if (other === row || Number.isNaN(part) || found.has(other)) continue;
      total += Math.abs(part) < largestShare * size ? part : NaN;
    }
    if (Math.abs(total - own) <= TOLERANCE * size) sums++;
  }
  return { sums, filled };
}

/** The rows with a label that mentions a total, and whether it can hardly mean anything else. */
function findMentions({ columns }: Table): Map<number, boolean> {
  const mentions = new Map<number, boolean>();
  for (const column of columns) {
    if (column.type !== 'category') continue;
    const { levels, codes } = column;
    const plainly = new Map<number, boolean>();
    for (let code = 0; code < levels.length; code++) {
      const level = levelAt(levels, code);
      if (MENTIONS_TOTAL.test(level)) plainly.set(code, TOTAL_PHRASE.test(level));
    }
    if (plainly.size > 0) codes.forEach((code, row) => plainly.has(code) && mentions.set(row, plainly.get(code)!));
  }
  return mentions;
}

function lacksLabel({ columns, rowCount }: Table, row: number): boolean {
  const others = Array.from({ length: Math.min(20, rowCount - 2) }, (_, i) => i + 1);
  return columns.some(
    (column, j) =>
      (j === 0 || column.type !== 'number') &&
      isMissing(column, row) &&
      !others.some((other) => isMissing(column, other)),
  );
}

export function findSumRows(table: Table): Set<number> {
  const { rowCount } = table;
  const search = { table, found: new Set<number>() };
  const mentions = findMentions(table);
  let start = 0;
  for (const row of Int32Array.from(mentions.keys()).sort()) {
    const plainly = mentions.get(row);
    // One part equal to its total is a group of one row, unless "Total" is just a level among small counts.
    const { sums, filled } = agreement(search, row, [start, row], plainly && row - start === 1 ? Infinity : 1);
    const needed = row - start === 1 ? Math.max(filled, 2) : plainly ? filled / 2 : (filled + 1) / 2;
    if (sums > 0 && sums >= needed) search.found.add(row);
    start = row + 1;
  }
  for (const row of rowCount > 3 ? [rowCount - 1, 0] : []) {
    const hinted = mentions.has(row) || lacksLabel(table, row);
    // Without a hint, a doubling series would pass: its last term is the sum of the others.
    const largestShare = mentions.has(row) ? Infinity : hinted ? 1 : 0.49;
    const { sums, filled } = agreement(search, row, [0, rowCount], largestShare);
    if (sums * 2 >= filled && (hinted ? sums >= 1 : sums >= 2 && rowCount > 5)) search.found.add(row);
  }
  return search.found;
}
