// The model seen along one variable: its fitted curves, and the data with everything else taken out.

import { inputValue, levelIndices, onModelRows, type Input } from '../design/inputs';
import { evaluateColumn } from '../formula/evaluate';
import { asCategories, asNumbers, byLevel } from '../formula/values';
import { mean } from '../numeric/descriptive';
import { once } from '../numeric/once';
import { materialize, plusMultiple, tabulate, valueAt } from '../numeric/vector';
import type { Fit } from '../regression/fit';
import { pointEstimate, standardError, type Model } from '../regression/inference';
import {
  linearPredictor,
  matrixAt,
  meanWeight,
  predictionFrom,
  rowPredictor,
  rowOf,
  type Prediction,
} from '../regression/predict';
import { cellText, type Numbers } from '../table/table';
import { holding, type Setting } from './effects';

/** With absorbed effects, curves are drawn at the average effect: through the means of X and y. */
const meansOf = once((fit: Fit) => {
  const { X, y, weights } = fit.design;
  const x = Float64Array.from(X, (column) => mean(materialize(column), weights));
  return { x, averageEffect: mean(y, weights) - pointEstimate(fit, x) };
});

const averageEffect = (fit: Fit): number => (fit.absorber ? meansOf(fit).averageEffect : 0);

/** Predictions at each value of `x`, with the `settings` given and every other variable at its typical value. */
export function curveAlong(model: Model, x: Input | undefined, values: number[], settings: Setting[]): Prediction[] {
  const { fit } = model;
  const known = holding(fit, settings);
  if (x) known.set(x.key, inputValue(x, values));
  const matrix = matrixAt(fit, known, values.length);
  return values.map((_, i) => {
    const row = rowOf(matrix, i);
    const estimate = pointEstimate(fit, row) + averageEffect(fit);
    if (!fit.absorber) return predictionFrom(model, estimate, standardError(model, row));
    const ofMean = fit.sigma / Math.sqrt(fit.n * meanWeight(fit));
    return predictionFrom(
      model,
      estimate,
      Math.hypot(standardError(model, plusMultiple(row, -1, meansOf(fit).x)), ofMean),
    );
  });
}

/** Each row's response as it would be if only the `varying` variables differed between rows. */
export function partialResiduals(fit: Fit, varying: Input[], settings: Setting[] = []): Float64Array {
  const known = holding(fit, settings);
  for (const input of varying) known.set(input.key, onModelRows(input));
  const values = linearPredictor(fit, matrixAt(fit, known, fit.n), fit.n);
  const [{ residuals }, offset] = [fit.solution, averageEffect(fit)];
  for (let i = 0; i < fit.n; i++) values[i] += residuals[i] + offset;
  return values;
}

/** Where each of the model's rows stands along the variable: its number, or the index of its level. */
export const positionsOf = once((input: Input): Float64Array =>
  input.levels ? Float64Array.from(levelIndices(input)) : materialize((onModelRows(input) as Numbers).values),
);

/** The same for any rows of the table; NaN for a level that the model lacks. */
export function positionsAt({ column, levels }: Input, rows: number[]): number[] {
  return rows.map((row) => {
    if (!levels) return valueAt((column as Numbers).values, row);
    const index = levels.indexOf(cellText(column, row));
    return index < 0 ? NaN : index;
  });
}

export interface ExcludedRows {
  rows: number[];
  y: number[];
  /** From the model that leaves them out. */
  fitted: number[];
  residuals: number[];
}

export const excludedRows = once((model: Model): ExcludedRows => {
  const { spec, scope, table, responseLevels } = model.fit.design;
  const rows = spec.excluded.filter((row) => row < table.rowCount);
  if (rows.length === 0) return { rows, y: [], fitted: [], residuals: [] };
  const value = evaluateColumn(spec.formula.response, scope, table.rowCount);
  const categories = responseLevels && asCategories(value);
  const response = categories
    ? byLevel(
        categories,
        Array.from(categories.levels, (level) =>
          responseLevels.includes(level) ? responseLevels.indexOf(level) : NaN,
        ),
      )
    : asNumbers(value, spec.formula.response);
  const y = rows.map((row) => response[row]);
  const fitted = rows.map(rowPredictor(model, scope.known, table.rowCount, Infinity)).map(({ estimate }) => estimate);
  return { rows, y, fitted, residuals: [...tabulate(rows.length, (i) => y[i] - fitted[i])] };
});

/** The same as `partialResiduals` for the excluded rows, which stand `at` these positions along `x`. */
export function excludedPartialResiduals(
  model: Model,
  x: Input | undefined,
  at: number[],
  settingsOf: (index: number) => Setting[] = () => [],
): number[] {
  return excludedRows(model).residuals.map((residual, i) =>
    Number.isNaN(residual) ? NaN : curveAlong(model, x, [at[i]], settingsOf(i))[0].estimate + residual,
  );
}
