import { READING, reportProgress } from '../../numeric/progress';
import { Refusal } from '../notice';
import { isValue } from '../read/cellKind';
import { CellWriter, emptyCells, STORED, STORED_PERCENT, type Grid } from '../read/cells';
import { GridStack } from '../read/gridStack';
import { gridToTable } from '../read/gridToTable';
import type { ImportedTable, ImportSettings } from '../settings';
import { dateText, DAY_MS } from '../table';
import { list, quote } from '../wording';
import { resolvePercentages, storedPercentage } from './percentages';
import { sheetRows, type RowBatch } from './sheetRows';
import { Workbook, type Sheet } from './workbook';

type RowsOf = (sheet: Sheet) => AsyncGenerator<RowBatch>;

const SAMPLE_ROWS = 500;
const ENOUGH_TABLE_ROWS = 10;

function writeCell(writer: CellWriter, row: number, cell: unknown): void {
  const percentage = typeof cell === 'string' ? storedPercentage(cell) : undefined;
  if (percentage !== undefined) writer.writeNumber(row, percentage, STORED_PERCENT);
  else if (typeof cell === 'number' && Number.isFinite(cell)) writer.writeNumber(row, cell, STORED);
  else if (cell instanceof Date) writer.write(row, dateText(Math.round(cell.getTime() / 1000) / (DAY_MS / 1000)));
  else if (typeof cell === 'boolean') writer.write(row, cell ? 'TRUE' : 'FALSE');
  else if (typeof cell === 'string') writer.write(row, cell);
}

async function toGrid(batches: AsyncGenerator<RowBatch>): Promise<Grid> {
  const stack = new GridStack();
  let stacked = 0;
  for await (const { rows, numbers, share } of batches) {
    reportProgress(READING, share);
    const filled = rows.findLastIndex((cells) => cells.some((cell) => cell !== null));
    if (filled < 0) continue;
    const rowCount = numbers[filled] - stacked;
    const writers = rows[0].map(() => new CellWriter(emptyCells(rowCount)));
    rows.forEach((cells, i) => cells.forEach((cell, j) => writeCell(writers[j], numbers[i] - stacked - 1, cell)));
    stacked += rowCount;
    stack.append(
      { rowCount, columns: writers.map(({ cells }) => cells) },
      stacked + (1.05 * rows.length * (1 - share)) / share,
    );
  }
  const { rowCount, columns } = stack.grid;
  return { rowCount, columns: columns.map(resolvePercentages) };
}

/** Among the first rows, those with several cells and a number or date. A hidden sheet ranks below any with one. */
async function countTableRows(sheet: Sheet, rowsOf: RowsOf): Promise<number> {
  const isValueCell = (cell: unknown): boolean =>
    typeof cell === 'string' ? isValue(cell) || storedPercentage(cell) !== undefined : cell !== null;
  let count = 0;
  for await (const { rows, numbers } of rowsOf(sheet)) {
    count += rows.filter(
      (row, i) => numbers[i] <= SAMPLE_ROWS && row.filter((cell) => cell !== null).length > 1 && row.some(isValueCell),
    ).length;
    if (numbers.at(-1)! >= SAMPLE_ROWS) break;
  }
  return sheet.hidden ? Math.min(0.5, count) : count;
}

/** The first sheet that is a real table: notes and contents pages often come before it. */
async function likeliestSheet(sheets: Sheet[], rowsOf: RowsOf): Promise<Sheet | undefined> {
  let [best, most] = [sheets.at(0), 0];
  for (const sheet of sheets.length > 1 ? sheets : []) {
    const count = await countTableRows(sheet, rowsOf);
    if (count > most) [best, most] = [sheet, count];
    if (most >= ENOUGH_TABLE_ROWS) break;
  }
  return best;
}

async function readSheet(file: Blob, wanted?: string): Promise<{ grid: Grid; sheet: string; sheets: string[] }> {
  const workbook = await Workbook.open(file);
  const [sheets, strings] = [await workbook.sheets(), await workbook.sharedStrings()];
  const rowsOf: RowsOf = (sheet) => sheetRows(workbook, sheet, strings);
  const names = sheets.map(({ name }) => name);
  const chosen = wanted === undefined ? await likeliestSheet(sheets, rowsOf) : sheets[names.indexOf(wanted)];
  if (!chosen)
    throw new Refusal(
      'no-sheet',
      `The workbook has no sheet ${quote(wanted ?? '')}. It has ${list(names.map(quote))}.`,
    );
  return { grid: await toGrid(rowsOf(chosen)), sheet: chosen.name, sheets: names };
}

export async function readWorkbook(file: Blob, settings: ImportSettings): Promise<ImportedTable> {
  const { grid, sheet, sheets } = await readSheet(file, settings.sheet).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'damaged-file',
      'This workbook is damaged or truncated. Save it again, as .xlsx or CSV, and open that.',
    );
  });
  const others = sheets.filter((name) => name !== sheet).map(quote);
  const message = `Read the sheet ${quote(sheet)}. The workbook also has ${list(others)}.`;
  const notices = others.length > 0 && settings.sheet === undefined ? [{ code: 'sheet', message }] : [];
  return gridToTable(grid, settings, { format: 'workbook', sheet, sheets, notices });
}
