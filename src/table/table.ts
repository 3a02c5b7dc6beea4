import { noCodes, type Codes } from '../numeric/codes';
import { once } from '../numeric/once';
import { unpacked } from '../numeric/packed';
import { release } from '../numeric/release';
import { gather, subset, valueAt, type Vector } from '../numeric/vector';
import { levelAt, levelsFrom, type Levels } from './levels';

export type ColumnType = 'number' | 'date' | 'category';

export interface ColumnHeading {
  name: string;
  /** A longer description, such as a Stata variable label or a survey's question. */
  label?: string;
  unit?: string;
}

/** Dates are days since 1970-01-01. NaN is missing. */
export interface Numbers {
  type: 'number' | 'date';
  /** Not always an array: see `numeric/packed`. */
  values: Vector;
}

export interface Categories {
  type: 'category';
  /** Indices into `levels`. */
  codes: Codes;
  /** In no particular order: see `levelOrder`. */
  levels: Levels;
  /** The numbers behind the labels, where there are any. They decide the order. */
  levelValues?: number[];
}

export type ColumnData = Numbers | Categories;
export type Column = ColumnHeading & ColumnData;

export interface Table {
  rowCount: number;
  columns: Column[];
}

export function namesOf(columns: ColumnHeading[]): string[] {
  return columns.map(({ name }) => name);
}

let collator: Intl.Collator | undefined;

/** Natural, case-insensitive order (2 before 10), the same on every machine. */
export function levelOrder({ levels, levelValues }: Categories): (a: number, b: number) => number {
  if (levelValues) return (a, b) => levelValues[a] - levelValues[b];
  const { compare } = (collator ??= new Intl.Collator('en', { numeric: true }));
  const labels = [...levels];
  return (a, b) => compare(labels[a], labels[b]);
}

export function isMissing(data: ColumnData, row: number): boolean {
  return data.type === 'category' ? data.codes[row] < 0 : Number.isNaN(valueAt(data.values, row));
}

export function pickRows<T extends ColumnData>(data: T, rows: Int32Array): T {
  return data.type === 'category'
    ? { ...data, codes: gather(data.codes, rows) }
    : { ...data, values: subset(data.values, rows) };
}

/** The indices at which `keep` holds. */
export function rowsWhere(rowCount: number, keep: (row: number) => boolean): Int32Array {
  const rows = new Int32Array(rowCount);
  let kept = 0;
  for (let row = 0; row < rowCount; row++) if (keep(row)) rows[kept++] = row;
  return rows.subarray(0, kept);
}

let lastAllRows: Int32Array = new Int32Array(0);

/** One array for all who ask, so it must not be written to. */
export function allRows(rowCount: number): Int32Array {
  if (lastAllRows.length !== rowCount) lastAllRows = rowsWhere(rowCount, () => true);
  return lastAllRows;
}

export const DAY_MS = 86_400_000;

/** ISO 8601, with the time only where there is one. */
export function dateText(days: number): string {
  const date = new Date(Math.round(days * DAY_MS));
  if (Number.isNaN(date.getTime())) return String(days);
  return date
    .toISOString()
    .replace(/(T00:00:00)?\.000Z$|Z$/, '')
    .replace('T', ' ');
}

export function valueText(type: Numbers['type'], value: number): string {
  if (Number.isNaN(value)) return '';
  return type === 'date' ? dateText(value) : String(value);
}

/** The cell in full precision; empty where missing. */
export function cellText(data: ColumnData, row: number): string {
  return data.type === 'category'
    ? levelAt(data.levels, data.codes[row])
    : valueText(data.type, valueAt(data.values, row));
}

const distinctValues = once((vector: Vector) => {
  const values = unpacked(vector);
  const seen = new Map<number, number>();
  const codes = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    let code = Number.isFinite(value) ? seen.get(value) : -1;
    if (code === undefined) seen.set(value, (code = seen.size));
    codes[row] = code;
  }
  const narrow = noCodes(codes.length, seen.size);
  narrow.set(codes);
  release([codes]);
  return { codes: narrow, levelValues: [...seen.keys()] };
});

/** Each distinct number becomes a level. */
export function toCategories(data: ColumnData): Categories {
  if (data.type === 'category') return data;
  const { codes, levelValues } = distinctValues(data.values);
  const levels = levelsFrom(levelValues.length, (code) => valueText(data.type, levelValues[code]));
  return { type: 'category', codes, levelValues, levels };
}
