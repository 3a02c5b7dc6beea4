// What an expression evaluates to, and the operators on it. A value of length 1 stands for every row.

import { unpacked } from '../numeric/packed';
import { lookedUp } from '../numeric/vector';
import { Refusal } from '../table/notice';
import { unambiguousDate } from '../table/read/dateText';
import { toCategories, type Categories, type Numbers } from '../table/table';
import { label, type Expression } from './expression';

export type Value = (Numbers & { logical?: boolean }) | (Categories & { reference?: string });

const LOGICAL_LEVELS = new Map([
  ['false', 0],
  ['true', 1],
]);

export const numbers = (values: Float64Array): Numbers => ({ type: 'number', values });
export const logicals = (values: Float64Array): Value => ({ type: 'number', values, logical: true });
export const singleLevel = (text: string): Categories => ({
  type: 'category',
  codes: Int32Array.of(0),
  levels: [text],
});
export const lengthOf = (value: Value): number => (value.type === 'category' ? value.codes : value.values).length;

/** Reads row i of a column, or the only row of a constant. */
export function broadcast(values: Float64Array | Int32Array): (row: number) => number {
  return values.length === 1 ? () => values[0] : (row) => values[row];
}

export function zipWith(a: Float64Array, b: Float64Array, combine: (a: number, b: number) => number): Float64Array {
  const result = new Float64Array(a.length === 1 ? b.length : a.length);
  const [stepA, stepB] = [Number(a.length > 1), Number(b.length > 1)];
  for (let i = 0; i < result.length; i++) result[i] = combine(a[i * stepA], b[i * stepB]);
  return result;
}

export function byLevel({ codes }: Categories, perLevel: number[]): Float64Array {
  return unpacked(lookedUp(codes, perLevel));
}

/** Labelled numbers and TRUE/FALSE count as numbers; other text is refused. */
export function asNumbers(value: Value, source: Expression): Float64Array {
  if (value.type !== 'category') return unpacked(value.values);
  const perLevel =
    value.levelValues ?? Array.from(value.levels, (level) => LOGICAL_LEVELS.get(level.toLowerCase()) ?? NaN);
  if (!perLevel.some(Number.isNaN)) return byLevel(value, perLevel);
  const advice = source.kind === 'name' ? ' If it should hold numbers, change its type on the Data tab.' : '';
  throw new Refusal(
    'not-numeric',
    `${label(source)} is text, so it cannot be used as a number here.${advice}`,
    source.span,
  );
}

export function asCategories(value: Value): Categories & { reference?: string } {
  if (value.type === 'category') return value;
  const categories = toCategories(value);
  return value.logical
    ? { ...categories, levels: categories.levelValues!.map((truth) => (truth ? 'TRUE' : 'FALSE')) }
    : categories;
}

/** Text beside a number or a date, as in `year == "1988"` or `day < "2023-03-01"`, is read as one. */
export function asComparable(value: Value, source: Expression): Float64Array {
  if (value.type !== 'category' || value.levelValues) return asNumbers(value, source);
  const perLevel = Array.from(value.levels, (level) =>
    Number.isNaN(Number(level || NaN)) ? unambiguousDate(level) : Number(level),
  );
  return perLevel.every(Number.isNaN) ? asNumbers(value, source) : byLevel(value, perLevel);
}

const truthOf = (test: (a: number, b: number) => boolean) => (a: number, b: number) =>
  Number.isNaN(a) || Number.isNaN(b) ? NaN : Number(test(a, b));

export const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '^': (a, b) => (b === 2 ? a * a : a ** b),
};

export const COMPARISONS: typeof ARITHMETIC = {
  '==': truthOf((a, b) => a === b),
  '!=': truthOf((a, b) => a !== b),
  '<': truthOf((a, b) => a < b),
  '<=': truthOf((a, b) => a <= b),
  '>': truthOf((a, b) => a > b),
  '>=': truthOf((a, b) => a >= b),
};

/** As in R, one side can settle the answer though the other is missing. */
export const CONNECTIVES: typeof ARITHMETIC = {
  '&': (a, b) => (a === 0 || b === 0 ? 0 : Number.isNaN(a + b) ? NaN : 1),
  '|': (a, b) => (a || b ? 1 : a + b),
};
