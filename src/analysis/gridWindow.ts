// The few rows of the table that the grid has in view.

import { byLevel } from '../formula/values';
import { once } from '../numeric/once';
import { unpacked } from '../numeric/packed';
import { lowerBound } from '../numeric/vector';
import { cellText, isMissing, levelOrder, rowsWhere, type Column, type Table } from '../table/table';

export interface GridSort {
  column: string;
  descending: boolean;
}

export interface GridRow {
  row: number;
  /** Empty where missing. */
  cells: string[];
  inModel: boolean;
}

function sortKeys(column: Column): Float64Array {
  if (column.type !== 'category') return unpacked(column.values);
  const codes = Array.from({ length: column.levels.length }, (_, code) => code);
  const ranks = [...codes];
  codes.sort(levelOrder(column)).forEach((code, rank) => (ranks[code] = rank));
  return byLevel(column, ranks);
}

/** Sorting the values natively and then placing each row is several times faster than sorting rows by comparison. */
const ascendingRows = once((column: Column): { filled: Int32Array; missing: Int32Array } => {
  const keys = sortKeys(column);
  const missing = rowsWhere(keys.length, (row) => isMissing(column, row));
  const sorted = keys.toSorted().subarray(0, keys.length - missing.length);
  const [filled, ties] = [new Int32Array(sorted.length), new Int32Array(sorted.length)];
  for (let row = 0; row < keys.length; row++) {
    if (Number.isNaN(keys[row])) continue;
    const first = lowerBound(sorted, keys[row]);
    filled[first + ties[first]++] = row;
  }
  return { filled, missing: missing.slice() };
});

/** Missing cells sort last either way. `modelRows` is absent where there is no model. */
export function gridWindow(
  table: Table,
  rows: [number, number],
  columns: [number, number],
  sort?: GridSort,
  modelRows?: Int32Array,
): GridRow[] {
  const sorted = table.columns.find(({ name }) => name === sort?.column);
  const order = sorted && ascendingRows(sorted);
  const shown = table.columns.slice(...columns);
  return Array.from({ length: Math.max(0, Math.min(rows[1], table.rowCount) - rows[0]) }, (_, i) => {
    const position = rows[0] + i;
    const row = order
      ? (order.filled.at(sort!.descending ? -1 - position : position) ?? order.missing[position - order.filled.length])
      : position;
    return {
      row,
      cells: shown.map((column) => cellText(column, row)),
      inModel: !modelRows || modelRows[lowerBound(modelRows, row)] === row,
    };
  });
}
