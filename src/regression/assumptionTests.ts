// Tests of the classical assumptions, in their textbook forms whatever the model's standard errors.
// With weights they look at √w·e. Each refuses, with the reason, where it cannot be computed.

import { mean, sumOfSquares } from '../numeric/descriptive';
import { chiSquareTail, fTail } from '../numeric/distributions';
import { extentOf } from '../numeric/extent';
import { regressOn } from '../numeric/leastSquares';
import { shapiroWilk as shapiroWilkOf } from '../numeric/shapiroWilk';
import { dot, product, shifted, tabulate, type Vector } from '../numeric/vector';
import { attempt, Refusal } from '../table/notice';
import { count } from '../table/wording';
import { effectsOfAdding, fittedValues, weightedResiduals, type Fit } from './fit';
import { influenceOf } from './influence';

export interface TestResult {
  statistic: number;
  df?: number;
  df2?: number;
  p?: number;
}

/** About ten seconds of arithmetic. */
const MOST_WHITE_WORK = 2e10;

function cannot(reason: string): Refusal {
  return new Refusal('not-computable', reason);
}

export function residualsToTest(fit: Fit): Float64Array {
  if (Number.isNaN(fit.sigma)) throw cannot('The fit is perfect, so there are no residuals to examine.');
  return weightedResiduals(fit);
}

/** R's rstandard(), or residuals over s where leverage is out of reach. */
export function standardizedResiduals(fit: Fit): Float64Array {
  const residuals = residualsToTest(fit);
  return attempt(() => influenceOf(fit).standardized).value ?? residuals.map((residual) => residual / fit.sigma);
}

function regressors({ design, solution }: Fit): Vector[] {
  return solution.kept.slice(Number(design.intercept)).map((j) => design.X[j]);
}

function chiSquare(statistic: number, df: number): TestResult {
  return { statistic, df, p: chiSquareTail(statistic, df) };
}

/** Koenker's nR² from the squared residuals. */
function varianceTest(fit: Fit, columns: Vector[]): TestResult {
  const squares = residualsToTest(fit).map((residual) => (residual / fit.sigma) ** 2);
  const { kept, effects, rss } = regressOn(columns, squares);
  const explained = sumOfSquares(effects.subarray(1), 0);
  if (kept.length === 1) throw cannot('There is no independent variable for the variance to depend on.');
  if (kept.length >= fit.n)
    throw cannot(`It needs more rows than the ${count(columns.length + 1, 'term')} of its own regression.`);
  if (explained + rss < 1e-20) throw cannot('Every residual has the same size.');
  return chiSquare((fit.n * explained) / (explained + rss), kept.length - 1);
}

/** lmtest's bptest() */
export function breuschPagan(fit: Fit): TestResult {
  return varianceTest(fit, regressors(fit));
}

/** bptest() on all squares and cross-products, counted by rank. */
export function white(fit: Fit): TestResult {
  const columns = regressors(fit);
  const width = (columns.length * (columns.length + 3)) / 2;
  if (width > 1_500 || fit.n * width ** 2 > MOST_WHITE_WORK) {
    throw cannot(
      `It would need a regression on ${count(width, 'square or product', 'squares and products')}, which is too large. Breusch–Pagan tests the same assumption.`,
    );
  }
  // Centring spans the same space, and keeps the squares of years or timestamps from looking collinear.
  const centred = columns.map((column) => {
    const { min, max, mean: centre } = extentOf(column);
    return min <= 0 && max >= 0 ? column : shifted(column, -centre);
  });
  return varianceTest(fit, [...columns, ...centred.flatMap((a, i) => centred.slice(i).map((b) => product([a, b])))]);
}

/** The sum of squares that extra columns take from the residuals, and how many of them are independent. */
function gainFrom(fit: Fit, extra: Float64Array[]): { gain: number; df: number } {
  const added = effectsOfAdding(fit, extra);
  if (added.length >= fit.dfResidual) throw cannot('There are too few rows for it.');
  return { gain: dot(added, added), df: added.length };
}

/** lmtest's resettest() */
export function reset(fit: Fit): TestResult {
  residualsToTest(fit);
  const fitted = fittedValues(fit);
  const { min, max, mean: middle } = extentOf(fitted);
  const centre = fit.design.intercept || fit.absorber ? middle : 0;
  // The fitted values of a single dummy take two values up to rounding, and rounding must not pass for curvature.
  const groups = new Set<number>();
  for (let i = 0; i < fit.n && groups.size <= 3; i++)
    groups.add(Math.round((1e9 * (fitted[i] - min)) / Math.max(max - min, fit.sigma)));
  const powers = [2, 3].slice(0, Math.max(0, groups.size - 2));
  const { gain, df } = gainFrom(
    fit,
    powers.map((power) => tabulate(fit.n, (i) => ((fitted[i] - centre) / (max - min)) ** power)),
  );
  if (df === 0) throw cannot('The model already fits each group’s mean, so there is no curve to add.');
  const df2 = fit.dfResidual - df;
  const statistic = gain / df / (Math.max(fit.solution.rss - gain, 0) / df2);
  return { statistic, df, df2, p: fTail(statistic, df, df2) };
}

/** lmtest's dwtest(), without its p-value. */
export function durbinWatson(fit: Fit): TestResult {
  const residuals = residualsToTest(fit);
  let steps = 0;
  for (let i = 1; i < fit.n; i++) steps += (residuals[i] - residuals[i - 1]) ** 2;
  return { statistic: steps / fit.solution.rss };
}

/** lmtest's bgtest(), of order 1. */
export function breuschGodfrey(fit: Fit): TestResult {
  const residuals = residualsToTest(fit);
  const { rootWeights } = fit.solution.basis;
  const lagged = tabulate(fit.n, (i) => (i > 0 ? residuals[i - 1] / (rootWeights?.[i] ?? 1) : 0));
  return chiSquare((fit.n * gainFrom(fit, [lagged]).gain) / fit.solution.rss, 1);
}

/** R's acf(), from lag 1. */
export function autocorrelations(fit: Fit, lags: number): number[] {
  const residuals = residualsToTest(fit);
  const centre = mean(residuals);
  const deviations = tabulate(fit.n, (i) => residuals[i] - centre);
  const total = dot(deviations, deviations);
  return Array.from({ length: lags }, (_, i) => dot(deviations.subarray(i + 1), deviations) / total);
}

export function residualShape(fit: Fit): { skewness: number; kurtosis: number } {
  const residuals = residualsToTest(fit);
  const centre = mean(residuals);
  const spread = Math.sqrt(sumOfSquares(residuals, centre) / fit.n);
  let [third, fourth] = [0, 0];
  for (let i = 0; i < fit.n; i++) {
    const z = (residuals[i] - centre) / spread;
    third += z * z * z;
    fourth += z * z * z * z;
  }
  return { skewness: third / fit.n, kurtosis: fourth / fit.n };
}

export function jarqueBera(fit: Fit): TestResult {
  const { skewness, kurtosis } = residualShape(fit);
  return chiSquare((fit.n / 6) * (skewness ** 2 + (kurtosis - 3) ** 2 / 4), 2);
}

export function shapiroWilk(fit: Fit): TestResult {
  if (fit.n < 3 || fit.n > 5_000) throw cannot('It is defined for 3 to 5,000 rows.');
  return shapiroWilkOf(residualsToTest(fit));
}
