import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { READING, reportProgress } from '../../numeric/progress';
import { noteGarbage, release } from '../../numeric/release';
import { checkTableSize } from '../limits';
import { Refusal } from '../notice';
import type { Grid } from '../read/cells';
import { GridStack } from '../read/gridStack';
import { gridToTable } from '../read/gridToTable';
import type { Encoding, ImportedTable, ImportNotice, ImportSettings, Separator } from '../settings';
import { afterLineBreak } from './lines';
import { detectSeparator } from './separator';
import { decode, tokenize, type Piece, type Tokenized } from './tokenize';

/** One function for each piece that can be worked on at once. The first runs on this thread. */
export type Tokenizers = ((piece: Piece) => Promise<Tokenized>)[];

type Joined = Omit<Tokenized, 'grid' | 'memory'>;
type WholeFile = Joined & { grid: Grid };

/** Pieces on their way take memory, so they are a small share of the file; but each also takes time to hand over. */
const PIECES = 24;
export const SMALLEST_PIECE = 1 << 20;
const LARGEST_PIECE = 1 << 22;
/** A cell in a piece takes nine bytes even if it is empty, so short cells make for smaller pieces still. */
const PIECE_CELLS = 500_000;
/** Beside a smaller file, the garbage that the threads let pile up would be most of the memory used. */
const FRUGAL_BYTES = 70e6;
/** A piece has objects for each column. With more columns than this, a second thread costs memory and saves little time. */
const MOST_SHARED_COLUMNS = 2_000;
const LONGEST_LINE = 1 << 21;
const WINDOW_BYTES = 1 << 16;
const LINE_BYTES = 1 << 13;

async function bytesOf(file: Blob, start: number, length: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(start, start + length).arrayBuffer());
}

/** Just after the first line break within a line's length of `from`, which must be even. */
async function nextLineStart(file: Blob, from: number, encoding: Encoding): Promise<number | undefined> {
  for (let start = from; start < Math.min(file.size, from + LONGEST_LINE); start += LINE_BYTES) {
    // With a character to spare, which tells whether a CR at the end is a whole break.
    const after = afterLineBreak(await bytesOf(file, start, LINE_BYTES + 2), 0, encoding);
    if (after !== undefined) return start + after;
  }
  if (from + LONGEST_LINE < file.size)
    throw new Refusal('limit', 'The file has a line longer than 2 MB, so it is not a table.');
  return undefined;
}

/** An even number of bytes, judged from the start of the file. */
function pieceSize(file: Blob, sample: string, separator: Separator): number {
  const cellBytes = WINDOW_BYTES / sample.split(separator[0]).length;
  const share = Math.min(LARGEST_PIECE, Math.max(SMALLEST_PIECE, file.size / PIECES));
  return 2 * Math.ceil(Math.min(share, PIECE_CELLS * cellBytes) / 2);
}

async function cutIntoPieces(file: Blob, size: number, encoding: Encoding): Promise<Blob[]> {
  const cutNear = (piece: number): Promise<number | undefined> => nextLineStart(file, piece * size, encoding);
  // One first, so that a file with no line breaks is refused at once; then all together, so that no thread waits.
  const first = await cutNear(1);
  const others = await Promise.all(Array.from({ length: file.size / size }, (_, i) => cutNear(i + 2)));
  const cuts = [...new Set([0, first, ...others, file.size])].filter((cut) => cut !== undefined);
  return cuts.slice(1).map((end, i) => file.slice(cuts[i], end));
}

/** The whole file, as if it had been one piece. */
async function tokenizeFile(
  file: Blob,
  size: number,
  encoding: Encoding,
  separator: Separator,
  tokenizers: Tokenizers,
): Promise<WholeFile> {
  const parts = await cutIntoPieces(file, size, encoding);
  const pieces = parts.map((bytes, index): Piece => ({
    bytes,
    encoding,
    separator,
    unfinished: '',
    last: index === parts.length - 1,
    frugal: file.size < FRUGAL_BYTES,
  }));
  const stack = new GridStack();
  const waiting = new Map<number, Tokenized>();
  const spares: ArrayBuffer[] = [];
  let whole: Joined | undefined;
  let [started, joined, bytesJoined, joining] = [0, 0, 0, false];

  async function joinWaiting(): Promise<void> {
    joining = true;
    for (; waiting.has(joined); joined++) {
      // Each piece assumed that it starts a row. Redo one that in fact starts inside a quoted cell.
      const { grid, memory, ...piece } = whole?.unfinished
        ? await tokenizers[0]({ ...pieces[joined], unfinished: whole.unfinished })
        : waiting.get(joined)!;
      waiting.delete(joined);
      bytesJoined += parts[joined].size;
      const rows = stack.rowCount + grid.rowCount;
      const projected = (rows * file.size) / bytesJoined;
      // With room for error in the projection, so that a refusal comes at once but never wrongly.
      checkTableSize(Math.max(rows, 0.7 * projected), Math.max(grid.columns.length, stack.width));
      stack.append(grid, pieces.length > 1 ? 1.05 * projected : rows);
      spares.push(memory);
      whole = {
        ...piece,
        widths: (whole ?? piece).widths,
        isUtf8: piece.isUtf8 && (whole?.isUtf8 ?? true),
      };
      reportProgress(READING, bytesJoined / file.size);
    }
    joining = false;
  }

  async function work(tokenizer: Tokenizers[number]): Promise<void> {
    while (started < pieces.length) {
      const index = started++;
      waiting.set(index, await tokenizer({ ...pieces[index], spare: spares.pop() }));
      if (!joining) await joinWaiting();
    }
  }
  // A refusal on one thread stops the others.
  await Promise.all(tokenizers.map(work)).finally(() => (started = pieces.length));
  release(spares.map((spare) => new Uint8Array(spare)));
  if (pieces[0].frugal) noteGarbage(file.size);
  return { ...whole!, grid: stack.grid };
}

function truncationNotices({ unclosedQuote, lastWidth, widths, grid }: WholeFile): ImportNotice[] {
  const lastRowCutShort =
    lastWidth > 1 && lastWidth < grid.columns.length && widths.slice(-6, -1).every((width) => width > lastWidth);
  if (!unclosedQuote && !lastRowCutShort) return [];
  const sign = unclosedQuote ? 'inside a quoted cell' : 'in the middle of a row';
  return [{ code: 'truncated', message: `The file ends ${sign}, so it may be truncated. Check its last row.` }];
}

export async function readText(
  file: Blob,
  settings: ImportSettings,
  tokenizers: Tokenizers = [tokenize],
): Promise<ImportedTable> {
  const head = await bytesOf(file, 0, WINDOW_BYTES);
  const stated = settings.encoding ?? getBOMEncoding(head);
  let encoding = stated ?? 'utf-8';
  const sample = decode(head, encoding);
  // oxlint-disable-next-line no-control-regex -- control characters are what tells binary from text
  if ((sample.match(/[\0-\b\x0e-\x19]/g)?.length ?? 0) > sample.length / 20) {
    throw new Refusal(
      'binary-file',
      'This is a binary file, not a table of text. Save the data as CSV (UTF-8) and open that.',
    );
  }
  const separator = settings.separator ?? detectSeparator(sample);
  const size = pieceSize(file, sample, separator);
  const isVeryWide = sample.split(/[\r\n]/).some((line) => line.split(separator[0]).length > MOST_SHARED_COLUMNS);
  const used = isVeryWide ? tokenizers.slice(0, 1) : tokenizers;
  let tokenized = await tokenizeFile(file, size, encoding, separator, used);
  if (!stated && !tokenized.isUtf8) {
    encoding = 'windows-1252';
    tokenized = await tokenizeFile(file, size, encoding, separator, used);
  }
  const origin = {
    format: 'text',
    encoding,
    separator,
    widths: tokenized.widths,
    notices: truncationNotices(tokenized),
  } as const;
  return gridToTable(tokenized.grid, settings, origin);
}
