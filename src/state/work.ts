// The open analysis, with undo. The view is saved with it, but is not part of its history.

import { temporal } from 'zundo';
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { EMPTY_MODEL, UNTOUCHED_DATA } from '../analysis/spec';
import type { Document, Saved, View } from '../project/document';
import { useSession } from './session';

export interface Source extends Omit<Saved['source'], 'csv'> {
  id: string;
  /** Absent for a table typed in from nothing. */
  file?: Blob;
}

export interface Work extends Document {
  /** Absent on the first screen. */
  source?: Source;
}

export const NEW_DOCUMENT: Document = {
  data: UNTOUCHED_DATA,
  model: EMPTY_MODEL,
  pinned: [],
  tests: [],
  view: { tab: 'results' },
};

export const useWork = create(
  temporal<Work, [], [], Omit<Document, 'view'>>(() => NEW_DOCUMENT, {
    partialize: ({ data, model, pinned, tests }) => ({ data, model, pinned, tests }),
    equality: shallow,
    limit: 500,
  }),
);

export function documentOf({ data, model, pinned, tests, view }: Work): Document {
  return { data, model, pinned, tests, view };
}

export function savedSource({ name, example }: Source): Saved['source'] {
  return { name, example };
}

/** Replaces the open work, or with no source closes it. */
export function setWork(source: Source | undefined, document: Document = NEW_DOCUMENT): void {
  useWork.setState({ source, ...document });
  useWork.temporal.getState().clear();
  useSession.setState({ selected: [], pointedAt: [], message: undefined });
}

export function hasChanges(): boolean {
  return useWork.temporal.getState().pastStates.length > 0;
}

export function changeView(change: Partial<View>): void {
  useWork.setState(({ view }) => ({ view: { ...view, ...change } }));
}

/** Whether the analysis refers to rows by number, which holds only for as long as the rows stay where they are. */
export function namesRows({ data, model, pinned }: Document): boolean {
  return (
    data.edits.length > 0 || [model, ...pinned.map((entry) => entry.model)].some(({ excluded }) => excluded.length > 0)
  );
}
