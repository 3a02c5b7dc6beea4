// Intervals and tests for linear combinations of coefficients, under whichever covariance the model has.

import type { Restriction } from '../formula/restrictions';
import { toCoordinates } from '../numeric/basis';
import { fTail, tCritical, tTail } from '../numeric/distributions';
import { once } from '../numeric/once';
import { cholesky, solveTransposed } from '../numeric/triangular';
import { dot, norm, plusMultiple, tabulate, unitVector } from '../numeric/vector';
import { Refusal } from '../table/notice';
import type { Covariance } from './covariance';
import type { Fit } from './fit';

export interface Model {
  fit: Fit;
  covariance: Covariance;
  /** The confidence level, such as 0.95. */
  level: number;
}

/** NaN marks what is undefined or withheld. */
export interface Estimate {
  estimate: number;
  se: number;
  t: number;
  p: number;
  lower: number;
  upper: number;
}

export interface FTest {
  f: number;
  df1: number;
  df2: number;
  p: number;
  /** Why f and p are NaN. */
  withheld?: string;
}

/** A robust variance this far below the classical one is rounding error. */
const ZERO_VARIANCE = 1e-13;

export const criticalValue = once(({ level, covariance }: Model) =>
  covariance.df > 0 ? tCritical(level, covariance.df) : NaN,
);

const negligibleVariance = once(
  ({ fit, covariance }: Model) =>
    ZERO_VARIANCE * Math.max(fit.sigma ** 2, ...(covariance.meat ?? []).map((row, j) => row[j])),
);

/** A combination in design order, cut down to the columns that were kept. */
function onKept({ solution }: Fit, combination: Float64Array): Float64Array {
  if (solution.dependencies.length === 0) return combination;
  return tabulate(solution.kept.length, (j) => combination[solution.kept[j]]);
}

function isBlind({ blindSpots }: Covariance, direction: Float64Array): boolean {
  return blindSpots.some((spot) => Math.abs(dot(spot, direction)) > 1e-7);
}

function timesMeat(meat: Float64Array[], direction: Float64Array): Float64Array {
  return tabulate(meat.length, (j) => dot(meat[j], direction));
}

export function standardError(model: Model, combination: Float64Array): number {
  const { fit, covariance } = model;
  const coordinates = toCoordinates(fit.solution.basis, onKept(fit, combination));
  const length = norm(coordinates);
  if (!covariance.meat || length === 0) return length * fit.sigma;
  const direction = coordinates.map((value) => value / length);
  const variance = dot(direction, timesMeat(covariance.meat, direction));
  return isBlind(covariance, direction) || variance <= negligibleVariance(model) ? NaN : length * Math.sqrt(variance);
}

export function pointEstimate(fit: Fit, combination: Float64Array): number {
  return dot(onKept(fit, combination), fit.solution.coefficients);
}

function withInterval(model: Model, estimate: number, se: number): Estimate {
  const t = estimate / se;
  const margin = criticalValue(model) * se;
  return {
    estimate,
    se,
    t,
    p: Number.isFinite(t) ? tTail(t, model.covariance.df) : NaN,
    lower: estimate - margin,
    upper: estimate + margin,
  };
}

export function estimateOf(model: Model, combination: Float64Array): Estimate {
  return withInterval(model, pointEstimate(model.fit, combination), standardError(model, combination));
}

export const coefficientEstimates = once((model: Model): Estimate[] => {
  const { coefficients } = model.fit;
  return Array.from(coefficients, (value, j) =>
    withInterval(model, value, Number.isNaN(value) ? NaN : standardError(model, unitVector(coefficients.length, j))),
  );
});

/** The one Wald test: F = d'(U'MU)⁻¹d/q, for orthonormal directions U whose estimates miss their nulls by d. */
function wald(model: Model, directions: Float64Array[], misses: Float64Array): FTest {
  const { fit, covariance } = model;
  const [df1, df2] = [directions.length, covariance.df];
  const withhold = (withheld: string): FTest => ({ f: NaN, df1, df2, p: NaN, withheld });
  if (df1 === 0) return withhold('there is nothing to test');
  if (Number.isNaN(fit.sigma)) return withhold('the fit is perfect');
  let standardized: Float64Array = misses.map((miss) => miss / fit.sigma);
  if (covariance.meat) {
    if (directions.some((direction) => isBlind(covariance, direction)))
      return withhold('it depends on a row with leverage 1');
    if (covariance.choice.kind === 'cluster' && df1 > df2)
      return withhold(`${df2 + 1} clusters allow at most ${df2} restrictions at once, not ${df1}`);
    const images = directions.map((direction) => timesMeat(covariance.meat!, direction));
    const { r, rank } = cholesky(
      images.map((image) => tabulate(df1, (i) => dot(directions[i], image))),
      () => 100 * negligibleVariance(model),
    );
    if (rank < df1) return withhold('the covariance of the restrictions is singular');
    standardized = solveTransposed(r, misses);
  }
  const f = dot(standardized, standardized) / df1;
  return { f, df1, df2, p: fTail(f, df1, df2) };
}

/** As car's linearHypothesis(). A restriction that follows from the others is not counted again. */
export function testRestrictions(model: Model, restrictions: Restriction[]): FTest {
  const { fit } = model;
  const directions: Float64Array[] = [];
  const misses: number[] = [];
  for (const { combination, value } of restrictions) {
    const dropped = combination.findIndex((multiple, j) => multiple !== 0 && Number.isNaN(fit.coefficients[j]));
    if (dropped >= 0)
      throw new Refusal(
        'not-estimated',
        `${fit.design.encoding.columns[dropped].label} was left out as collinear, so it cannot be tested.`,
      );
    let direction = toCoordinates(fit.solution.basis, onKept(fit, combination));
    const estimate = pointEstimate(fit, combination);
    const length = norm(direction);
    let miss = estimate - value;
    // Gram–Schmidt, twice over, since once loses orthogonality on nearly collinear columns.
    for (const i of [...directions.keys(), ...directions.keys()]) {
      const overlap = dot(direction, directions[i]);
      direction = plusMultiple(direction, -overlap, directions[i]);
      miss -= overlap * misses[i];
    }
    const rest = norm(direction);
    if (rest > 1e-13 * length) {
      directions.push(direction.map((entry) => entry / rest));
      misses.push(miss / rest);
    } else if (Math.abs(miss) > 1e-8 * (Math.abs(estimate) + Math.abs(value) + length * fit.sigma)) {
      throw new Refusal('contradiction', 'These restrictions contradict each other.');
    }
  }
  return wald(model, directions, Float64Array.from(misses));
}

/** That the given design columns' coefficients are all zero; collinear ones are passed over. */
export function testZero(model: Model, columns: number[]): FTest {
  const { kept, effects } = model.fit.solution;
  const tested = new Set(columns);
  const first = kept.findIndex((column) => tested.has(column));
  if (first >= 0 && kept.slice(first).every((column) => tested.has(column))) {
    // The last columns span the last directions of Q, which are orthonormal already.
    return wald(
      model,
      kept.slice(first).map((_, i) => unitVector(kept.length, first + i)),
      effects.slice(first),
    );
  }
  const width = model.fit.coefficients.length;
  return testRestrictions(
    model,
    kept.filter((column) => tested.has(column)).map((column) => ({ combination: unitVector(width, column), value: 0 })),
  );
}
