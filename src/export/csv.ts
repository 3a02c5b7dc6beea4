import Papa from 'papaparse';
import { reportProgress } from '../numeric/progress';
import { noteGarbage } from '../numeric/release';
import { flatCells, type ResultTable } from '../report/resultTable';
import { inert } from './inert';

export type CsvCell = string | number;

/** Few enough that their text dies young. */
const ROWS_PER_PART = 500;

/** A number never needs quotes, and most cells of a large table are numbers. */
function field(cell: CsvCell): string {
  if (typeof cell === 'string') return cell && Papa.unparse([[inert(cell)]]);
  // The same text as String(), which caches its results and so fills the heap with them.
  return Number.isFinite(cell) ? JSON.stringify(cell) : '';
}

const line = (cells: CsvCell[]): string => `${cells.map(field).join(',')}\r\n`;

/** Numbers keep every digit, and missing ones are empty. Streamed, so that a large table is never held whole. */
export function toCsv(
  header: string[],
  rowCount: number,
  rowAt: (row: number) => CsvCell[],
  byteOrderMark = true,
): Promise<Blob> {
  let start = 0;
  const text = new ReadableStream<string>({
    // Excel reads a file as UTF-8 only if it starts with the mark.
    start: (output) => output.enqueue((byteOrderMark ? '\ufeff' : '') + line(header)),
    pull(output) {
      if (start >= rowCount) return output.close();
      const lines = Array.from({ length: Math.min(ROWS_PER_PART, rowCount - start) }, (_, i) => line(rowAt(start + i)));
      const part = lines.join('');
      output.enqueue(part);
      noteGarbage(part.length);
      reportProgress('Writing the file', (start += lines.length) / rowCount);
    },
  });
  return new Response(text.pipeThrough(new TextEncoderStream()), { headers: { 'Content-Type': 'text/csv' } }).blob();
}

/** With unrounded numbers, and the notes below the rows. */
export function tableCsv({ columns, rows, notes }: ResultTable): Promise<Blob> {
  const lines = [...rows.map(flatCells), ...notes.map((note) => [note])];
  return toCsv(columns, lines.length, (i) => lines[i].map((cell) => (typeof cell === 'string' ? cell : cell.value)));
}
