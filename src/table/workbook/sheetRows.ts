// Reads a sheet a batch of rows at a time, within the limits on its size.

import type { SheetData } from 'read-excel-file/universal';
import { levelAt, type Levels } from '../levels';
import { checkLimit } from '../limits';
import { markPercentages } from './percentages';
import type { Sheet, Workbook } from './workbook';

export interface RowBatch {
  rows: SheetData;
  /** Where each row stands in the sheet, counted from 1. */
  numbers: number[];
  /** Roughly how much of the sheet has been read. */
  share: number;
}

interface Extent {
  rows: number;
  letters: string;
}

const LAST_ROW = 1_048_576;
/** A private-use character, which no real cell starts with. */
const SHARED = '\ue001';
/** A cell of type s, from its opening tag to the start of its value. */
const SHARED_CELL =
  /(<(?:\w+:)?c(?:\s[^<>]*)?\st=)["']s["']([^<>/]*>\s*(?:<(?:\w+:)?f\b[^<>]*(?:\/>|>[^<]*<\/[\w:]+>)\s*)?<(?:\w+:)?v\b[^<>/]*>)/g;
/** A row's opening tag, and the attributes of its first cell. */
const ROW = /<((?:\w+:)?row)\b([^<>]*)>(?=\s*(<(?:\w+:)?c\s[^<>]*)|)/g;

/** The parser fills every gap up to the farthest cell, so one stray cell could claim all memory. */
function checkExtent(xml: string, extent: Extent): void {
  // With only the columns up to Z, no sheet can reach a limit.
  if (extent.letters.length < 2 && !/ r=["'][A-Z]{2}/.test(xml)) return;
  const reference = / r=["']([A-Z]+)(\d+)["'][^<>]*>/g;
  for (let match; (match = reference.exec(xml));) {
    const [tag, column, row] = match;
    // Cells that are only formatted take no room.
    if (tag.endsWith('/>')) continue;
    const { letters } = extent;
    extent.rows = Math.max(extent.rows, Number(row));
    if (column.length > letters.length || (column.length === letters.length && column > letters))
      extent.letters = column;
  }
  const { rows, letters } = extent;
  const columns = [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0);
  const advice = `A sheet reaches row ${rows} and column ${letters}. Delete any stray cells far from the table, or save it as CSV.`;
  checkLimit('columns', columns, advice);
  checkLimit('sheetCells', rows * columns, advice);
}

/** Numbers the rows from 1. One that does not state its place has that of its cells, or else follows the last. */
function renumber(xml: string, lastRow: number): { xml: string; numbers: number[] } {
  const numbers: number[] = [];
  const renumbered = xml.replace(ROW, (_, name: string, attributes: string, cell = '') => {
    const previous = numbers.at(-1) ?? lastRow;
    const number = Number(/\sr=["'][A-Z]*(\d+)/.exec(attributes + String(cell))?.[1] ?? previous + 1);
    if (number <= previous || number > LAST_ROW) throw new RangeError('No sheet has such a row');
    return `<${name} r="${numbers.push(number)}"${attributes.endsWith('/') ? '/' : ''}>`;
  });
  return { xml: renumbered, numbers };
}

function resolveShared(rows: SheetData, strings: Levels): void {
  for (const row of rows) {
    row.forEach((cell, j) => {
      if (typeof cell !== 'string' || !cell.startsWith(SHARED)) return;
      const index = cell === SHARED ? -1 : Number(cell.slice(1));
      if (!Number.isInteger(index) || index >= strings.length) throw new RangeError('No such shared string');
      row[j] = levelAt(strings, index) || null;
    });
  }
}

export async function* sheetRows(workbook: Workbook, sheet: Sheet, strings: Levels): AsyncGenerator<RowBatch> {
  const extent = { rows: 0, letters: '' };
  const withPercentages = markPercentages(workbook.styles);
  let lastRow = 0;
  for await (const batch of workbook.rowBatches(sheet)) {
    const { xml, numbers } = renumber(batch.xml, lastRow);
    lastRow = numbers.at(-1)!;
    checkExtent(xml, extent);
    // A batch comes without the shared strings, so their numbers pass through the parser as marked text.
    const rows = await workbook.parseRows(withPercentages(xml.replace(SHARED_CELL, `$1"str"$2${SHARED}`)));
    resolveShared(rows, strings);
    yield { rows, numbers, share: batch.share };
  }
}
