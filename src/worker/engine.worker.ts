// The thread that owns the table and the fits. Every request says which data it is about, so a fresh worker can
// answer any request that a dead one could have.

import { expose } from 'comlink';
import type { DataSpec } from '../analysis/spec';
import { Workspace } from '../analysis/workspace';
import { onProgress, READING, type Progress } from '../numeric/progress';
import { toFailure, type Outcome } from '../table/notice';
import type { ImportedTable } from '../table/settings';
import { readInParallel } from './helpers';
import { queries, type QueryName } from './queries';

export interface Request {
  /** `file` is absent for a table typed in from nothing. */
  source: { id: string; file?: Blob };
  data: DataSpec;
  name: QueryName;
  args: unknown[];
}

const NOTHING: ImportedTable = {
  table: { rowCount: 0, columns: [] },
  report: { format: 'typed', setAside: [], notices: [] },
};
const PROGRESS_INTERVAL_MS = 100;

let imported: { key: string; value: ImportedTable } | undefined;
let tell: (progress: Progress) => void = () => {};
let prepared: { key: string; value: Workspace } | undefined;

async function workspaceFor({ source, data }: Request): Promise<Workspace> {
  const [importKey, key] = [JSON.stringify([source.id, data.settings]), JSON.stringify([source.id, data])];
  if (imported?.key !== importKey) {
    tell({ activity: READING, fraction: NaN });
    imported = { key: importKey, value: source.file ? await readInParallel(source.file, data.settings) : NOTHING };
    tell({ activity: 'Computing', fraction: NaN });
  }
  if (prepared?.key !== key) prepared = { key, value: new Workspace(imported.value, data) };
  return prepared.value;
}

const engine = {
  /** Resolves once this thread holds the named lock, which the browser releases only when the thread dies. */
  start(lock: string, report: (progress: Progress) => void): Promise<void> {
    tell = report;
    let last = 0;
    onProgress((progress) => {
      if (performance.now() - last < PROGRESS_INTERVAL_MS) return;
      last = performance.now();
      report(progress);
    });
    return new Promise((held) => void navigator.locks?.request(lock, () => new Promise(() => held())).catch(() => {}));
  },

  async answer(request: Request): Promise<Outcome<unknown>> {
    try {
      const query = queries[request.name] as (workspace: Workspace, ...args: unknown[]) => unknown;
      return { value: await query(await workspaceFor(request), ...request.args) };
    } catch (error) {
      return { failure: toFailure(error) };
    }
  },
};

export type Engine = typeof engine;

expose(engine);
