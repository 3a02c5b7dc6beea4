// Each column's distribution, and how it goes with another.

import { sortedLevels } from '../design/groups';
import { evaluateColumn, scopeOf } from '../formula/evaluate';
import { parseFormula } from '../formula/formula';
import type { Value } from '../formula/values';
import { countCodes } from '../numeric/codes';
import {
  correlation,
  finiteValues,
  highest,
  histogram,
  mean,
  quantiles,
  standardDeviation,
} from '../numeric/descriptive';
import { once } from '../numeric/once';
import { unpacked } from '../numeric/packed';
import { lookedUp, type Vector } from '../numeric/vector';
import { levelAt } from '../table/levels';
import {
  allRows,
  toCategories,
  type Categories,
  type Column,
  type ColumnHeading,
  type ColumnType,
  type Table,
} from '../table/table';

const SPARK_BINS = 12;
const MOST_LISTED_LEVELS = 200;

function commonestLevels({ codes, levels }: Categories, most: number): { level: string; count: number }[] {
  const counts = countCodes(codes, levels.length);
  return highest(levels.length, most, (code) => counts[code] || NaN).map((code) => ({
    level: levelAt(levels, code),
    count: counts[code],
  }));
}

/** Bar heights for a tiny histogram. */
export const sparkline = once((column: Column): number[] =>
  column.type === 'category'
    ? commonestLevels(column, SPARK_BINS).map(({ count }) => count)
    : histogram(column.values, SPARK_BINS).counts,
);

/** A column as numbers that can be correlated: a two-level category as 0/1, and nothing for other text. */
export function correlatable(value: Value): Vector | undefined {
  if (value.type !== 'category') return value.values;
  if (value.levels.length !== 2) return undefined;
  const [reference] = sortedLevels(value, allRows(value.codes.length));
  return lookedUp(
    value.codes,
    Array.from(value.levels, (level) => Number(level !== reference)),
  );
}

/** Each column's correlation with the expression, over the rows that have both. */
export function correlationsWith(table: Table, response: string): number[] {
  const expression = parseFormula(`${response} ~ 1`, table.columns).response;
  const y = correlatable(evaluateColumn(expression, scopeOf(table), table.rowCount));
  return table.columns.map((column) => {
    const x = y && correlatable(column);
    return x ? correlation(x, y) : NaN;
  });
}

/** For choosing a reference level; none where there are too many to list. */
export function levelsOf(column: Column): string[] {
  const categories = toCategories(column);
  if (categories.levels.length > MOST_LISTED_LEVELS) return [];
  return sortedLevels(categories, allRows(categories.codes.length));
}

export interface ColumnStatistics extends ColumnHeading {
  type: ColumnType;
  count: number;
  missing: number;
  mean: number;
  deviation: number;
  /** Minimum, quartiles and maximum. */
  quantiles: number[];
  bars: number[];
  levelCount: number;
  commonest: { level: string; count: number }[];
}

export const columnStatistics = once((column: Column): ColumnStatistics => {
  const { name, label, unit, type } = column;
  const none = {
    label,
    unit,
    levelCount: 0,
    name,
    type,
    mean: NaN,
    deviation: NaN,
    quantiles: [NaN, NaN, NaN, NaN, NaN],
    commonest: [],
    bars: sparkline(column),
  };
  if (column.type === 'category') {
    const count = countCodes(column.codes, column.levels.length).reduce((total, uses) => total + uses, 0);
    return {
      ...none,
      count,
      missing: column.codes.length - count,
      levelCount: column.levels.length,
      commonest: commonestLevels(column, column.levels.length > 6 ? 3 : 6),
    };
  }
  const values = finiteValues(unpacked(column.values));
  return {
    ...none,
    count: values.length,
    missing: column.values.length - values.length,
    mean: mean(values),
    deviation: standardDeviation(values),
    quantiles: quantiles(values, [0, 0.25, 0.5, 0.75, 1]),
  };
});
