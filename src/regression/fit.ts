import type { Design } from '../design/design';
import { leastSquares, type LeastSquares } from '../numeric/leastSquares';
import { once } from '../numeric/once';
import { materialize, plusMultiple, type Vector } from '../numeric/vector';
import { Refusal, type Notice } from '../table/notice';
import { count, list } from '../table/wording';
import { Absorber } from './absorb';

export interface Fit {
  design: Design;
  solution: LeastSquares;
  absorber?: Absorber;
  /** The columns and response that the kernel saw: with absorbed effects, what those leave of them. */
  X: Vector[];
  y: Float64Array;
  n: number;
  /** Estimated parameters, absorbed ones included. */
  k: number;
  dfResidual: number;
  /** NaN for a perfect fit, which withholds all inference. */
  sigma: number;
  /** In design order; NaN for a column left out as collinear. */
  coefficients: Float64Array;
  notices: Notice[];
}

const ABSORBING_NOISE = 1e-9;

/** A regression on the fit's rows, with its weights and its intercept or effects, which X and y must already reflect. */
export function auxiliaryFit(
  { design, absorber }: Pick<Fit, 'design' | 'absorber'>,
  X: Vector[],
  y: Float64Array,
): LeastSquares {
  return leastSquares({
    X,
    y,
    intercept: design.intercept,
    weights: design.weights,
    noise: absorber && ABSORBING_NOISE,
  });
}

/** What each of the `extra` columns, in turn, takes from the residuals: the roots of their sums of squares. */
export function effectsOfAdding(fit: Fit, extra: Vector[]): Float64Array {
  const X = fit.solution.kept.map((j) => fit.X[j]);
  const within = extra.map((column) => fit.absorber?.within(materialize(column)) ?? column);
  const { kept, effects } = auxiliaryFit(fit, [...X, ...within], fit.solution.residuals);
  return effects.filter((_, i) => kept[i] >= X.length);
}

function collinearityNotices({ encoding, absorbed }: Design, { dependencies }: LeastSquares): Notice[] {
  const labelOf = (column: number): string =>
    encoding.columns[column].term < 0 ? 'the intercept' : encoding.columns[column].label;
  const shown = dependencies.slice(0, 10).map(({ column, on }) => {
    const sources = [
      ...on.map(labelOf),
      ...(absorbed.length > 0 ? [`the effects of ${list(absorbed.map(({ name }) => name))}`] : []),
    ];
    const cause =
      sources.length > 0 ? `it is an exact linear function of ${list(sources)}` : 'it does not vary in the rows used';
    return {
      code: 'collinear',
      message: `${labelOf(column)} was left out as collinear: ${cause}, so its effect cannot be told apart.`,
    };
  });
  const rest = dependencies.slice(10).map(({ column }) => labelOf(column));
  return rest.length > 0
    ? [...shown, { code: 'collinear', message: `Also left out as collinear: ${list(rest)}.` }]
    : shown;
}

export function fitDesign(design: Design): Fit {
  const absorber = design.absorbed.length > 0 ? new Absorber(design.absorbed, design.weights) : undefined;
  const n = design.y.length;
  if (absorber && n < absorber.rank + design.X.length) {
    throw new Refusal(
      'too-few-rows',
      `With its absorbed effects the model has ${count(absorber.rank + design.X.length, 'parameter')} but only ${count(n, 'usable row')}.`,
    );
  }
  const X = absorber ? design.X.map((column) => absorber.within(materialize(column))) : design.X;
  const y = absorber ? absorber.within(design.y) : design.y;
  const solution = auxiliaryFit({ design, absorber }, X, y);
  const k = solution.kept.length + (absorber?.rank ?? 0);
  const coefficients = new Float64Array(X.length).fill(NaN);
  solution.kept.forEach((column, j) => (coefficients[column] = solution.coefficients[j]));

  const notices = collinearityNotices(design, solution);
  const perfect = solution.exact || n === k;
  if (perfect) {
    const cause =
      n === k ? `there are as many parameters as rows (${n})` : 'the terms determine the dependent variable exactly';
    notices.push({
      code: 'perfect-fit',
      message: `The fit is perfect: ${cause}. With no residual variation there are no standard errors, t or p.`,
    });
  }
  const sigma = perfect ? NaN : Math.sqrt(solution.rss / (n - k));
  return { design, solution, absorber, X, y, n, k, dfResidual: n - k, sigma, coefficients, notices };
}

export function timesWeights({ design: { weights } }: Fit, values: Float64Array): Float64Array {
  return weights ? values.map((value, i) => value * weights[i]) : values;
}

export const fittedValues = once(({ design, solution }: Fit) => plusMultiple(design.y, -1, solution.residuals));

/** √w·e, which have equal variance if the weights are right. */
export const weightedResiduals = once(({ solution: { residuals, basis } }: Fit) => {
  const { rootWeights } = basis;
  return rootWeights ? residuals.map((residual, i) => residual * rootWeights[i]) : residuals;
});
