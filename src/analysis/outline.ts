// What the page knows about the table: its columns, without their rows.

import { once } from '../numeric/once';
import { someValue, valueAt } from '../numeric/vector';
import type { Failure } from '../table/notice';
import type { ImportReport } from '../table/settings';
import { cellText, type Column, type ColumnHeading, type ColumnType, type Table } from '../table/table';
import type { Workspace } from './workspace';

export interface ColumnOutline extends ColumnHeading {
  type: ColumnType;
  /** Such columns describe nothing, so they are never picked for the user. */
  identifies?: 'row numbers' | 'names';
  levelCount?: number;
}

export interface Outline {
  rowCount: number;
  importedRows: number;
  columns: ColumnOutline[];
  report: ImportReport;
  skipped: Failure[];
}

const ROW_NUMBER_NAME = /^(?:row_?(?:names?|number)?|id|index|obs|no\.?|nr\.?|#|column_1|unnamed: 0)$/i;

function identifies(column: Column, rowCount: number): ColumnOutline['identifies'] {
  if (column.type === 'category') return rowCount > 4 && column.levels.length > 0.8 * rowCount ? 'names' : undefined;
  const { values } = column;
  const first = valueAt(values, 0);
  const counts = first <= 1 && !someValue(values, (value, row) => value !== first + row) && rowCount > 10;
  const ascends =
    ROW_NUMBER_NAME.test(column.name) &&
    !someValue(values, (value, row) => !Number.isInteger(value) || (row > 0 && value <= valueAt(values, row - 1)));
  return column.type === 'number' && rowCount > 2 && (counts || ascends) ? 'row numbers' : undefined;
}

const outlineColumns = once(({ columns, rowCount }: Table): ColumnOutline[] =>
  columns.map((column) => {
    const { name, label, unit, type } = column;
    return {
      name,
      label,
      unit,
      type,
      identifies: identifies(column, rowCount),
      levelCount: type === 'category' ? column.levels.length : undefined,
    };
  }),
);

export function outline({ table, report, skipped, importedRows }: Workspace): Outline {
  return { rowCount: table.rowCount, importedRows, columns: outlineColumns(table), report, skipped };
}

/** Gives a row's entry in the table's column of names, if it has one. */
export function rowNamer(table: Table): ((row: number) => string) | undefined {
  const column = table.columns[outlineColumns(table).findIndex((candidate) => candidate.identifies === 'names')];
  return column && ((row) => cellText(column, row));
}
