// Predictions at new values, as R's predict.lm(), replaying the encoding that the fit learned.

import { buildMatrix, encodeVariable, replayFrame, type Frame } from '../design/encoding';
import { evaluate, type Scope } from '../formula/evaluate';
import { label } from '../formula/expression';
import { isCodes } from '../numeric/codes';
import { combine, fromCoordinates, toCoordinates } from '../numeric/basis';
import { forEachBlock, scaleColumn } from '../numeric/blocks';
import { mean, sumOfSquares } from '../numeric/descriptive';
import { once } from '../numeric/once';
import { dot, materialize, norm, plusMultiple, tabulate, unitVector, valueAt, type Vector } from '../numeric/vector';
import { sumByLevel } from './absorb';
import { robustMeat } from './covariance';
import { timesWeights, type Fit } from './fit';
import { criticalValue, pointEstimate, standardError, type Model } from './inference';
import { pinnedRows } from './influence';

export interface Prediction {
  estimate: number;
  lower: number;
  upper: number;
  predictionLower: number;
  predictionUpper: number;
}

/** With absorbed effects each interval takes a pass over the data, so a long list gets estimates only. */
const MOST_ABSORBED_WORK = 3e7;

export const meanWeight = once(({ design }: Fit) => (design.weights ? mean(design.weights) : 1));

export function matrixAt({ design }: Fit, known: Scope['known'], count: number): Vector[] {
  return buildMatrix(design.encoding, replayFrame(design.encoding, known), count);
}

export function rowOf(matrix: Vector[], row: number): Float64Array {
  return tabulate(matrix.length, (j) => valueAt(matrix[j], row));
}

/** Xβ, without any absorbed effects. */
export function linearPredictor({ solution }: Fit, matrix: Vector[], count: number): Float64Array {
  const columns = solution.kept.map((j) => ({ vector: matrix[j], shift: 0, scale: 1, precision: 'double' as const }));
  return combine(columns, solution.coefficients, count);
}

export function predictionFrom(
  model: Model,
  estimate: number,
  se: number,
  weight: number = meanWeight(model.fit),
): Prediction {
  const margin = criticalValue(model) * se;
  const wider = criticalValue(model) * Math.hypot(se, model.fit.sigma / Math.sqrt(weight));
  return {
    estimate,
    lower: estimate - margin,
    upper: estimate + margin,
    predictionLower: estimate - wider,
    predictionUpper: estimate + wider,
  };
}

const absorbedEffects = once((fit: Fit) =>
  fit.absorber!.effectsOf(plusMultiple(fit.design.y, -1, linearPredictor(fit, fit.design.X, fit.n))),
);

/** The a for which the prediction at design row x and the given absorbed levels is Σaᵢwᵢyᵢ. */
function predictionWeights(fit: Fit, x: Float64Array, levels: number[]): Float64Array {
  const { design, solution, n, absorber } = fit;
  const throughSlopes = (at: (column: number) => number): Float64Array =>
    fromCoordinates(solution.basis, toCoordinates(solution.basis, Float64Array.from(solution.kept, at)), n);
  if (!absorber) return throughSlopes((j) => x[j]);
  const throughEffects = absorber.spread(
    absorber.solve(absorber.effects.map((effect, i) => unitVector(effect.levels.length, levels[i]))),
  );
  const weighted = timesWeights(fit, throughEffects);
  return plusMultiple(
    throughEffects,
    1,
    throughSlopes((j) => x[j] - dot(weighted, materialize(design.X[j]))),
  );
}

function entryAt(values: Frame[number], row: number): number {
  const index = values.length > 1 ? row : 0;
  return isCodes(values) ? values[index] : valueAt(values, index);
}

/** Whether one row's prediction is the same whichever collinear columns or redundant effects are left out. */
export function isEstimable(fit: Fit, known: Scope['known']): boolean {
  const { design, solution, absorber } = fit;
  const effects = absorber?.effects ?? [];
  if (solution.dependencies.length === 0 && effects.length < 2) return true;
  const x = rowOf(matrixAt(fit, known, 1), 0);
  const levels = absorbedFrame(fit, known).map((codes) => entryAt(codes, 0));
  const shares = timesWeights(fit, predictionWeights(fit, x, levels));
  // If so, the weights that predict y also reproduce the row's own value of everything that was left out.
  const reproducesColumns = solution.dependencies.every(({ column }) => {
    const values = materialize(design.X[column]);
    return Math.abs(dot(shares, values) - x[column]) <= 1e-6 * norm(shares) * norm(values);
  });
  return (
    reproducesColumns &&
    effects.every((effect, i) =>
      sumByLevel(effect, shares, undefined).every((sum, level) => Math.abs(sum - Number(level === levels[i])) < 1e-6),
    )
  );
}

/** The variance of a weighted sum of y is a sandwich with the one column a. */
function absorbedError({ fit, covariance }: Model, x: Float64Array, levels: number[]): number {
  const { design, solution, sigma } = fit;
  const a = predictionWeights(fit, x, levels);
  const classical = sigma ** 2 * sumOfSquares(a, 0, design.weights);
  if (covariance.choice.kind === 'classical' || Number.isNaN(sigma)) return Math.sqrt(classical);
  const column = { ...scaleColumn(a, false), scale: 1 };
  const [[variance]] = robustMeat(fit, covariance.choice, {
    width: 1,
    forEach: (visit) => forEachBlock([column], solution.basis.rootWeights, visit),
  });
  return variance > 1e-13 * classical && pinnedRows(fit).every((i) => Math.abs(a[i]) < 1e-9)
    ? Math.sqrt(variance)
    : NaN;
}

/** Each absorbed effect's level on the new rows, in the absorber's order. */
function absorbedFrame({ design, absorber }: Fit, known: Scope['known']): Frame {
  return (absorber?.effects ?? []).map(({ name, levels }) => {
    const expression = design.spec.formula.absorbed.find((effect) => label(effect) === name)!;
    return encodeVariable(
      { expression, levels: [...levels] },
      evaluate(expression, { known, centres: design.encoding.centres }),
    );
  });
}

/** Predicts any of `rowCount` rows, of which `wanted` will be asked for. All NaN for a missing value or an unseen level. */
export function rowPredictor(
  model: Model,
  known: Scope['known'],
  rowCount: number,
  wanted: number,
  weight?: number,
): (row: number) => Prediction {
  const { fit } = model;
  const frame = replayFrame(fit.design.encoding, known);
  const effectFrame = absorbedFrame(fit, known);
  const needed = [...frame, ...effectFrame];
  const matrix = buildMatrix(fit.design.encoding, frame, rowCount);
  const affordable = wanted === 1 || wanted * fit.n <= MOST_ABSORBED_WORK;
  return (row) => {
    const at = (values: Frame[number]): number => entryAt(values, row);
    if (!needed.every((values) => (isCodes(values) ? at(values) >= 0 : Number.isFinite(at(values)))))
      return predictionFrom(model, NaN, NaN);
    const x = rowOf(matrix, row);
    if (!fit.absorber) return predictionFrom(model, pointEstimate(fit, x), standardError(model, x), weight);
    const levels = effectFrame.map(at);
    const estimate = levels.reduce((total, level, i) => total + absorbedEffects(fit)[i][level], pointEstimate(fit, x));
    return predictionFrom(model, estimate, affordable ? absorbedError(model, x, levels) : NaN, weight);
  };
}
