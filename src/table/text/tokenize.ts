// Splits one piece of a text file into cells. Pieces end at line breaks and are independent, so several can be
// worked on at once.

import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import isUtf8 from 'isutf8';
import Papa from 'papaparse';
import { noteGarbage } from '../../numeric/release';
import { checkTableSize } from '../limits';
import { CellWriter, emptyCells, type Grid } from '../read/cells';
import { TAB_RUNS, type Encoding, type Separator } from '../settings';
import { CellMemory } from './cellMemory';
import { afterLineBreak } from './lines';

export interface Piece {
  bytes: Blob;
  encoding: Encoding;
  separator: Separator;
  /** The start of a row that the piece before left inside a quoted cell. */
  unfinished: string;
  last: boolean;
  /** Whether to spend time on collecting garbage early. */
  frugal: boolean;
  /** An earlier piece's `memory`, to use again. */
  spare?: ArrayBuffer;
}

export interface Tokenized {
  /** Its columns may be longer than its rows, or stop at their last cell. */
  grid: Grid<Float64Array>;
  memory: ArrayBuffer;
  /** Field counts of the first rows and the last. */
  widths: number[];
  lastWidth: number;
  unfinished: string;
  /** Whether a quote was still open at the end of the file. */
  unclosedQuote: boolean;
  isUtf8: boolean;
}

/** The text and rows of one chunk die young, which keeps the garbage collector cheap and the heap small. */
const CHUNK_BYTES = 1 << 14;
/** A quote still open after this many characters was a literal one. */
const LONGEST_CELL = 1 << 18;
const COUNTED_ROWS = 300;

export function decode(bytes: Uint8Array, encoding: Encoding): string {
  return new TextDecoder(encoding).decode(bytes);
}

/** papaparse wants one kind of line end, single separators, and no space before an opening quote. */
export function tidy(text: string, separator: Separator): string {
  const lines = text.includes('\r') ? text.replace(/\r+\n|\r/g, '\n') : text;
  if (separator === ' ') return lines.replace(/[ \t]+/g, ' ').replace(/^ | $/gm, '');
  if (separator === TAB_RUNS) return lines.replace(/\t[\t ]*/g, '\t').replace(/^\t|\t$/gm, '');
  return lines.includes(' "') ? lines.replace(new RegExp(`([${separator}]) +"(?!")`, 'g'), '$1"') : lines;
}

/** Quotes the fields that only start with a quote, such as `"Big" Jim`, which would swallow the rows after them. */
function quoteLiteralQuotes(text: string, separator: Separator, more: boolean): string {
  const closed = `"[^"]*(?:""[^"]*)*(?:" *(?=[${separator}\\n]|$)${more ? '|$' : ''})`;
  const field = new RegExp(`(?<=^|[${separator}\\n])(?:(${closed})|"[^${separator}\\n]*)`, 'g');
  return text.replace(field, (match, wellFormed) => wellFormed ?? `"${match.replaceAll('"', '""')}"`);
}

/** Complete rows, and where `more` text follows, the unfinished row after them. */
export function splitRows(
  text: string,
  separator: Separator,
  more: boolean,
): { rows: string[][]; rest: string; unclosed: boolean } {
  const parse = (input: string, partial: boolean): Papa.ParseResult<string[]> =>
    new Papa.Parser({ delimiter: separator[0], newline: '\n', fastMode: false }).parse(input, 0, partial);
  let input = text;
  let result = parse(input, more);
  const unclosed = result.errors.some(
    ({ code, index = 0 }) => code === 'MissingQuotes' && !/["\n]/.test(text.slice(index).trimEnd()),
  );
  const overlong = input.length - result.meta.cursor > LONGEST_CELL;
  if (result.errors.length > 0 || overlong) {
    input = quoteLiteralQuotes(text, separator, more && !overlong);
    result = parse(input, more);
  }
  return { rows: result.data, rest: more ? input.slice(result.meta.cursor) : '', unclosed };
}

export async function tokenize({
  bytes,
  encoding,
  separator,
  unfinished,
  last,
  frugal,
  spare,
}: Piece): Promise<Tokenized> {
  const raw = new Uint8Array(await bytes.arrayBuffer());
  const decoder = new TextDecoder(encoding);
  const memory = new CellMemory(spare);
  const writers: CellWriter[] = [];
  const result = { widths: [] as number[], lastWidth: 0, unfinished, unclosedQuote: false };
  let [rowCount, hasReplacement] = [0, false];

  for (let start = 0, end = 0; end < raw.length; start = end) {
    end = afterLineBreak(raw, start + CHUNK_BYTES, encoding) ?? raw.length;
    const text = tidy(decoder.decode(raw.subarray(start, end), { stream: end < raw.length }), separator);
    hasReplacement ||= text.includes('\ufffd');
    const { rows, rest, unclosed } = splitRows(result.unfinished + text, separator, end < raw.length || !last);
    for (const row of rows) {
      for (let j = 0; j < row.length; j++) {
        if (row[j] === '') continue;
        if (j >= writers.length || !writers[j]) {
          checkTableSize(rowCount + 1, j + 1);
          const expectedRows = Math.min((1.1 * rows.length * raw.length) / (end - start), raw.length / row.length);
          writers[j] = new CellWriter(memory.take(Math.ceil(expectedRows), row.length));
        }
        writers[j].write(rowCount, row[j]);
      }
      if (rowCount++ < COUNTED_ROWS) result.widths.push(row.length);
    }
    checkTableSize(rowCount, writers.length);
    Object.assign(result, { unfinished: rest, unclosedQuote: unclosed, lastWidth: rows.at(-1)?.length ?? 0 });
  }
  const columns = Array.from(writers, (writer) => writer?.cells ?? emptyCells(0));
  if (frugal) noteGarbage(columns.reduce((bytes, { texts }) => bytes + 2 * texts.bytes.length, raw.length));
  // Only bytes that failed to decode leave a replacement character, so most pieces need no second look.
  return { ...result, grid: { rowCount, columns }, memory: memory.buffer, isUtf8: !hasReplacement || isUtf8(raw) };
}
