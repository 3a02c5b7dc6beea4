// The engine's helper threads, one per spare core. They share no memory with it, so any static host will do.

import { expose, transfer, wrap, type Remote } from 'comlink';
import type { Lane } from '../numeric/foldInParallel';
import { Refusal } from '../table/notice';
import { readTable } from '../table/readTable';
import type { ImportedTable, ImportSettings } from '../table/settings';
import { tokenize, type Piece, type Tokenized } from '../table/text/tokenize';
import { chores, handOver } from './chores';

type Helper = Remote<typeof chores>;

const SPARE_CORES = Math.min(3, navigator.hardwareConcurrency - 1);
/** A smaller file is read before a thread could start. */
const LARGE_BYTES = 4_000_000;
const STANDBY_DELAY_MS = 1_000;

/** Each settles once its thread is running, or as undefined if that cannot be loaded. */
const started: Promise<Helper | undefined>[] = [];
const running: Helper[] = [];

async function startHelper(): Promise<Helper | undefined> {
  const worker = new Worker(new URL('./helper.worker.ts', import.meta.url), { type: 'module' });
  const helper = wrap<typeof chores>(worker);
  const broken = new Promise<false>((resolve) => worker.addEventListener('error', () => resolve(false)));
  if (!(await Promise.race([helper.ready(), broken]))) return undefined;
  running.push(helper);
  return helper;
}

function startHelpers(count: number): Promise<Helper | undefined>[] {
  while (started.length < Math.min(count, SPARE_CORES)) started.push(startHelper());
  return started;
}

// A thread takes a tenth of a second to start, so one is started while the user is still choosing a file.
setTimeout(startHelpers, STANDBY_DELAY_MS, 1);

/** This thread takes its own share by message too, so that it sees the helpers' answers in between. */
function wrapThisThread(): Helper {
  const { port1, port2 } = new MessageChannel();
  expose(chores, port1);
  return wrap(port2);
}
const thisThread = wrapThisThread();

/** Two for each helper, so that it has the next batch at hand when it finishes one. */
export function lanes(): Lane[] {
  return [...running, ...running, thisThread].map((helper) => (batch) => helper.fold(handOver(batch)));
}

async function tokenizeOn(helper: Promise<Helper | undefined>, piece: Piece): Promise<Tokenized> {
  const outcome = await (await helper)?.tokenize(transfer(piece, piece.spare ? [piece.spare] : []));
  if (outcome?.failure) throw new Refusal(outcome.failure.code, outcome.failure.message);
  return outcome?.value ?? tokenize(piece);
}

export async function readInParallel(file: Blob, settings: ImportSettings): Promise<ImportedTable> {
  const remote = (file.size < LARGE_BYTES ? [] : startHelpers(SPARE_CORES)).map(
    (helper) => (piece: Piece) => tokenizeOn(helper, piece),
  );
  try {
    // Several pieces each, so that one is on its way from the disk while another is split.
    return await readTable(file, settings, [tokenize, tokenize, ...remote, ...remote, ...remote]);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new Refusal(
      'unreadable',
      'The file could not be read. It may have been changed or moved since it was chosen: open it again.',
    );
  }
}
