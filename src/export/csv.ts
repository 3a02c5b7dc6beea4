import Papa from 'papaparse';
import { reportProgress } from '../numeric/progress';
import { flatCells, type ResultTable } from '../report/resultTable';
import { inert } from './inert';

export type CsvCell = string | number;

const ROWS_PER_PART = 5_000;

/** A number never needs quotes, and most cells of a large table are numbers. */
function field(cell: CsvCell): CsvCell {
  if (typeof cell === 'string') return cell && Papa.unparse([[inert(cell)]]);
  return Number.isFinite(cell) ? cell : '';
}

const line = (cells: CsvCell[]): string => `${cells.map(field).join(',')}\r\n`;

/** Numbers keep every digit, and missing ones are empty. Built in parts, as one string cannot hold a large table. */
export function toCsv(
  header: string[],
  rowCount: number,
  rowAt: (row: number) => CsvCell[],
  byteOrderMark = true,
): Blob {
  // Excel reads a file as UTF-8 only if it starts with the mark.
  const parts = [new Blob([byteOrderMark ? '\ufeff' : '', line(header)])];
  for (let start = 0; start < rowCount; start += ROWS_PER_PART) {
    const lines = Array.from({ length: Math.min(ROWS_PER_PART, rowCount - start) }, (_, i) => line(rowAt(start + i)));
    parts.push(new Blob([new TextEncoder().encode(lines.join(''))]));
    reportProgress('Writing the file', start / rowCount);
  }
  return new Blob(parts, { type: 'text/csv' });
}

/** With unrounded numbers, and the notes below the rows. */
export function tableCsv({ columns, rows, notes }: ResultTable): Blob {
  const lines = [...rows.map(flatCells), ...notes.map((note) => [note])];
  return toCsv(columns, lines.length, (i) => lines[i].map((cell) => (typeof cell === 'string' ? cell : cell.value)));
}
