// Applies the document's steps to an imported table. A step that no longer fits is skipped, with the reason.

import { evaluateColumn, scopeOf } from '../formula/evaluate';
import { parseExpression } from '../formula/names';
import { editColumn } from '../table/edit';
import { checkTableSize } from '../table/limits';
import { attempt, Refusal, type Failure } from '../table/notice';
import { columnSettings } from '../table/settings';
import type { Column, Table } from '../table/table';
import { quote } from '../table/wording';
import type { DataSpec } from './spec';

export interface Prepared {
  table: Table;
  skipped: Failure[];
}

/** The grid offers one empty row at a time, so a farther edit belongs to some other table. */
const MOST_ADDED_ROWS = 10_000;

function checkNewName(name: string, columns: Column[]): void {
  if (name.trim() === '') throw new Refusal('bad-name', 'A new column needs a name.');
  if (columns.some((column) => column.name === name))
    throw new Refusal('bad-name', `There is already a column ${quote(name)}.`);
}

function computeColumn(table: Table, name: string, source: string): Column {
  checkNewName(name, table.columns);
  const expression = parseExpression(source, table.columns);
  const value = evaluateColumn(expression, scopeOf(table), table.rowCount);
  if (value.type !== 'category') return { name, label: source, type: value.type, values: value.values };
  if (value.reference !== undefined)
    throw new Refusal('syntax', 'Choose a reference level in the model, not in a computed column.');
  return {
    name,
    label: source,
    type: 'category',
    codes: value.codes,
    levels: value.levels,
    levelValues: value.levelValues,
  };
}

export function prepare(imported: Table, { settings, addedColumns, edits, computed }: DataSpec): Prepared {
  const skipped: Failure[] = [];
  const step = <T>(work: () => T): T | undefined => {
    const { value, failure } = attempt(work);
    if (failure) skipped.push(failure);
    return value;
  };

  const given = [...imported.columns];
  for (const name of addedColumns) {
    step(() => {
      checkNewName(name, given);
      given.push({ name, type: 'number', values: new Float64Array(0) });
    });
  }
  const fitting = edits.filter(
    ({ row, column }) => row < imported.rowCount + MOST_ADDED_ROWS && given.some(({ name }) => name === column),
  );
  if (fitting.length < edits.length)
    skipped.push({ code: 'bad-cell', message: 'Some corrections were skipped, because their cells no longer exist.' });
  const rowCount = fitting.reduce((rows, { row }) => Math.max(rows, row + 1), imported.rowCount);
  checkTableSize(rowCount, given.length + computed.length);

  const columns = given.map((column) => {
    const chosen = columnSettings(settings, column.name);
    const own = fitting.filter((edit) => edit.column === column.name);
    return step(() => editColumn(column, own, rowCount, chosen)) ?? editColumn(column, [], rowCount, chosen);
  });
  for (const { name, expression } of computed)
    step(() => columns.push(computeColumn({ rowCount, columns }, name, expression)));
  return { table: { rowCount, columns }, skipped };
}
