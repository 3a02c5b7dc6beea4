// The changes that a user can make to the data. Each is one step of undo.

import type { DataSpec } from '../analysis/spec';
import type { Failure } from '../table/notice';
import { changeSettings, type ImportSettings } from '../table/settings';
import { ask } from './engine';
import { say, select } from './session';
import { namesRows, useWork, type Source } from './work';

type DataChange = (data: DataSpec) => Partial<DataSpec>;

async function tryChange(source: Source, change: DataChange): Promise<Failure | undefined> {
  if (useWork.getState().source?.id !== source.id) return undefined;
  const before = useWork.getState().data;
  const data = { ...before, ...change(before) };
  const was = await ask({ source, data: before }, 'outline', []);
  const now = await ask({ source, data }, 'outline', []);
  if (was.failure || now.failure) return was.failure ?? now.failure;
  // An undo, or another file, may have come in between.
  if (useWork.getState().data !== before || useWork.getState().source?.id !== source.id)
    return tryChange(source, change);

  if (data.settings === before.settings) {
    const refusal = now.value.skipped.find(({ message }) => !was.value.skipped.some((old) => old.message === message));
    if (refusal) return refusal;
  }
  if (now.value.importedRows !== was.value.importedRows || data.settings.sheet !== before.settings.sheet)
    forgetRows(data);
  else useWork.setState({ data });
  return undefined;
}

let dataChanges: Promise<unknown> = Promise.resolve();

/** Tries the change in the worker first, so that a step which does not fit leaves everything as it was. */
export function changeData(change: DataChange): Promise<Failure | undefined> {
  const { source } = useWork.getState();
  // In turn, so that quick typing in the grid cannot overwrite the cell before.
  const result = dataChanges.then(() => tryChange(source!, change));
  dataChanges = result;
  return result;
}

/** Corrections and exclusions name rows by number, so they would land on the wrong ones once the rows have moved. */
function forgetRows(data: DataSpec): void {
  const { model, pinned } = useWork.getState();
  const hadRows = namesRows(useWork.getState());
  useWork.setState({
    data: { ...data, edits: [] },
    model: { ...model, excluded: [] },
    pinned: pinned.map((entry) => ({ ...entry, model: { ...entry.model, excluded: [] } })),
  });
  select([]);
  if (hadRows)
    say('The rows have changed, so corrections and exclusions were cleared. Undo brings them back.', 'error');
}

export async function changeImport(change: ImportSettings): Promise<void> {
  const failure = await changeData(({ settings }) => ({ settings: changeSettings(settings, change) }));
  if (failure) say(failure.message, 'error');
}

export async function editCell(edit: DataSpec['edits'][number]): Promise<void> {
  const failure = await changeData(({ edits }) => ({
    edits: [...edits.filter(({ row, column }) => row !== edit.row || column !== edit.column), edit],
  }));
  if (failure) say(failure.message, 'error');
}
