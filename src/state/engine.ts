// The page's side of the worker: one job at a time, abandoned jobs dropped, and a dead worker replaced.

import { proxy, wrap, type Remote } from 'comlink';
import type { DataSpec } from '../analysis/spec';
import { READING, type Progress } from '../numeric/progress';
import type { Failure, Outcome } from '../table/notice';
import type { Engine, Request } from '../worker/engine.worker';
import type { QueryArgs, QueryName, QueryResult } from '../worker/queries';
import { useSession } from './session';

interface Job {
  request: Request;
  /** Aborted once nobody waits for the answer. */
  signal?: AbortSignal;
  settle(outcome: Outcome<unknown>): void;
  askedAt: number;
  deaths: number;
}

/** Everything on the screen depends on the first two. Tests can take seconds, and the last two are only decoration. */
const URGENCY: Partial<Record<QueryName, number>> = {
  outline: 2,
  summary: 1,
  assessment: -1,
  sparklines: -1,
  correlations: -1,
};
/** Quick answers wait this long at most for those asked with them, so that the page changes once. */
const TOGETHER_MS = 40;
/** About what the page takes to show an answer. */
const REACTION_MS = 30;
const PATIENCE_MS = 450;
/** Each step of the progress bar costs the page a frame. */
const WATCH_MS = 250;
const CANCELLED: Failure = { code: 'cancelled', message: 'Cancelled.' };
const DIED: Failure = {
  code: 'engine',
  message: 'The calculation stopped unexpectedly, perhaps for lack of memory. Your work is unchanged.',
};

let thread: { worker: Worker; engine: Remote<Engine> } | undefined;
let queue: Job[] = [];
let running: { job: Job; since: number; progress: Progress; timer: ReturnType<typeof setInterval> } | undefined;
/** What a restart would cost: the time that the last reading of a file took. */
let readingMs = 0;
let held: { deliveries: (() => void)[]; timer: ReturnType<typeof setTimeout> } | undefined;

export function uniqueId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** Starts the worker ahead of the first request. */
export function warmUp(): Remote<Engine> {
  if (thread) return thread.engine;
  const worker = new Worker(new URL('../worker/engine.worker.ts', import.meta.url), { type: 'module' });
  const own = (thread = { worker, engine: wrap<Engine>(worker) });
  const onDeath = (): void => void (thread === own && recover());
  worker.addEventListener('error', onDeath);
  const lock = uniqueId();
  const report = (progress: Progress): void => {
    if (!running) return;
    if (running.progress.activity === READING) readingMs = performance.now() - running.since;
    running.progress = progress;
  };
  // A worker that is killed sends no event, but its lock comes free.
  void own.engine.start(lock, proxy(report)).then(() => navigator.locks.request(lock, onDeath));
  return own.engine;
}

function finish(): Job | undefined {
  const job = running?.job;
  clearInterval(running?.timer);
  running = undefined;
  if (useSession.getState().progress) useSession.setState({ progress: undefined });
  return job;
}

function stopWorker(): Job | undefined {
  thread?.worker.terminate();
  thread = undefined;
  return finish();
}

/** A job gets a second worker, but not a third: it may be what kills them. */
function recover(): void {
  const job = stopWorker();
  if (job && job.deaths++ === 0) queue.unshift(job);
  else job?.settle({ failure: DIED });
  runNext();
}

function watch(): void {
  const elapsed = performance.now() - running!.since;
  const { job, progress } = running!;
  // A restart would only read the same file again.
  const readsForOthers =
    progress.activity === READING && queue.some(({ request }) => request.source.id === job.request.source.id);
  if (job.signal?.aborted && !readsForOthers && elapsed > 1_000 + 2 * readingMs) {
    stopWorker();
    runNext();
  } else if (elapsed >= PATIENCE_MS) {
    useSession.setState({ progress });
  }
}

const urgencyOf = ({ request }: Job): number => URGENCY[request.name] ?? 0;
const timeToWait = ({ askedAt }: Job): number => askedAt + TOGETHER_MS - performance.now();

function nextJob(): Job | undefined {
  queue = queue.filter(({ signal }) => !signal?.aborted);
  const greatest = Math.max(...queue.map(urgencyOf));
  return queue.find((job) => urgencyOf(job) === greatest);
}

function deliverHeld(): void {
  clearTimeout(held?.timer);
  for (const deliver of held?.deliveries ?? []) deliver();
  held = undefined;
}

async function run(job: Job): Promise<void> {
  const own = (running = {
    job,
    since: performance.now(),
    progress: { activity: 'Computing', fraction: NaN },
    timer: setInterval(watch, WATCH_MS),
  });
  const outcome = await warmUp()
    .answer(job.request)
    .catch((error: Error): Outcome<unknown> => ({
      failure: { code: 'engine', message: `Something went wrong: ${error.message}` },
    }));
  if (running !== own) return;
  if (own.progress.activity === READING) readingMs = performance.now() - own.since;
  finish();
  held ??= { deliveries: [], timer: setTimeout(deliverHeld, timeToWait(job)) };
  held.deliveries.push(() => job.settle(outcome));
  const next = nextJob();
  if (next && urgencyOf(next) >= 0 && timeToWait(job) > 0 && timeToWait(next) > 0) return runNext();
  deliverHeld();
  // An urgent answer often makes the page abandon the jobs behind it, and those would take a core from its paint.
  if (urgencyOf(job) > 0) setTimeout(runNext, REACTION_MS);
  else runNext();
}

function runNext(): void {
  const job = nextJob();
  if (running || !job) return;
  queue.splice(queue.indexOf(job), 1);
  void run(job);
}

/** An abandoned request may never settle. */
export function ask<Name extends QueryName>(
  about: { source: Request['source']; data: DataSpec },
  name: Name,
  args: QueryArgs<Name>,
  signal?: AbortSignal,
): Promise<Outcome<QueryResult<Name>>> {
  return new Promise((settle) => {
    queue.push({
      request: { source: about.source, data: about.data, name, args },
      signal,
      settle: settle as Job['settle'],
      askedAt: performance.now(),
      deaths: 0,
    });
    queueMicrotask(runNext);
  });
}

export function cancelAll(): void {
  for (const job of [stopWorker(), ...queue.splice(0)]) job?.settle({ failure: CANCELLED });
}
