// The changes that a user can make to the model and the pinned ones. Each is one step of undo.

import { isSameModel, type ModelSpec, type NamedModel } from '../analysis/spec';
import { printFormula, type Formula } from '../formula/formula';
import { MOST_PINNED } from '../project/document';
import { Refusal } from '../table/notice';
import type { QueryArgs, QueryName, QueryResult } from '../worker/queries';
import { ask } from './engine';
import { say, select } from './session';
import { useWork } from './work';

export function changeModel(change: Partial<ModelSpec>): void {
  const { model } = useWork.getState();
  const changed = { ...model, ...change };
  if (!isSameModel(model, changed)) useWork.setState({ model: changed });
}

export function setFormula(formula: Formula): void {
  changeModel({ formula: printFormula(formula) });
}

export function setExcluded(rows: number[], excluded: boolean): void {
  const [current, changed] = [useWork.getState().model.excluded, new Set(rows)];
  const others = current.filter((row) => !changed.has(row));
  changeModel({ excluded: excluded ? [...others, ...changed].sort((a, b) => a - b) : others });
  select([]);
}

export function setPinned(pinned: NamedModel[]): void {
  if (pinned.length > MOST_PINNED) say(`At most ${MOST_PINNED} models can be pinned. Remove some first.`, 'error');
  else useWork.setState({ pinned });
}

/** Pins those that are not pinned yet. One without a name gets the next number. */
export function pin(...models: { name?: string; model: ModelSpec }[]): void {
  const pinned = [...useWork.getState().pinned];
  for (const { name, model } of models) {
    let number = pinned.length + 1;
    while (pinned.some((entry) => entry.name === `(${number})`)) number++;
    if (!pinned.some((entry) => isSameModel(entry.model, model))) pinned.push({ name: name ?? `(${number})`, model });
  }
  setPinned(pinned);
}

/** Asks about the open work once, outside any component. Throws the refusal, if there is one. */
export async function request<Name extends QueryName>(
  name: Name,
  ...args: QueryArgs<Name>
): Promise<QueryResult<Name>> {
  const { source, data } = useWork.getState();
  const { value, failure } = await ask({ source: source!, data }, name, args);
  if (failure) throw new Refusal(failure.code, failure.message);
  return value;
}
