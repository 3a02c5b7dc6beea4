// Predictions for the rows of a table.

import type { Input } from '../design/inputs';
import { evaluateColumn, scopeOf } from '../formula/evaluate';
import { columnsIn, printName } from '../formula/expression';
import { findName, matchName } from '../formula/names';
import { asCategories } from '../formula/values';
import { valueAt } from '../numeric/vector';
import type { Fit } from '../regression/fit';
import type { Model } from '../regression/inference';
import { rowPredictor, type Prediction } from '../regression/predict';
import { cellText, isMissing, namesOf, rowsWhere, type Table } from '../table/table';
import { quote } from '../table/wording';
import { predictionInputs } from './prediction';

export interface RowPrediction extends Prediction {
  row: number;
  /** The raw variables' cells. */
  cells: string[];
  /** Why there is no prediction, or that it extrapolates. */
  remark: string;
}

export function blankResponseRows({ design: { table, spec } }: Fit): Int32Array {
  const names = columnsIn(spec.formula.response);
  const columns = table.columns.filter(({ name }) => names.includes(name));
  return rowsWhere(table.rowCount, (row) => columns.some((column) => isMissing(column, row)));
}

/** Predicts `rows` of the model's own table or of another with the same columns. */
export function predictTable(model: Model, table: Table, rows: ArrayLike<number>): RowPrediction[] {
  const inputs = predictionInputs(model.fit);
  const scope = scopeOf(table);
  for (const name of inputs.flatMap(({ expression }) => columnsIn(expression))) {
    scope.known.set(printName(name), scope.known.get(printName(findName(name, namesOf(table.columns))))!);
  }
  const values = inputs.map(({ expression, levels, type, key }) => {
    const value = evaluateColumn(expression, scope, table.rowCount);
    if (!levels || type !== 'category') return value;
    // The other file may spell a level in another case, or hold codes that it took for numbers.
    const categories = asCategories(value);
    const respelled = {
      ...categories,
      levels: Array.from(
        categories.levels,
        (level) => matchName(level, levels) ?? levels.find((known) => Number(known) === Number(level)) ?? level,
      ),
    };
    scope.known.set(key, respelled);
    return respelled;
  });
  const levelSets = inputs.map(({ levels }) => levels && new Set(levels));
  const remarkOn = ({ label: name, min, max }: Input, i: number, row: number): string => {
    const value = values[i];
    if (isMissing(value, row)) return `${name} is missing`;
    if (levelSets[i])
      return levelSets[i].has(cellText(value, row)) ? '' : `unseen ${name} ${quote(cellText(value, row))}`;
    const number = value.type === 'category' ? NaN : valueAt(value.values, row);
    return number < min || number > max ? `extrapolates in ${name}` : '';
  };
  const predict = rowPredictor(model, scope.known, table.rowCount, rows.length);
  return Array.from(rows, (row) => {
    const remark = inputs
      .map((input, i) => remarkOn(input, i, row))
      .filter(Boolean)
      .join('; ');
    return { ...predict(row), row, cells: values.map((value) => cellText(value, row)), remark };
  });
}
