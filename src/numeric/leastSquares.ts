// The one least-squares kernel: minimises Σw(y − Xβ)², as R's lm.wfit(X, y, w).

import { combine, toCoefficients, toCoordinates, type Basis } from './basis';
import { scaleColumn, type ScaledColumn } from './blocks';
import { sumOfSquares } from './descriptive';
import { factorize, factorizeAhead } from './factorize';
import type { Lane } from './foldInParallel';
import { once } from './once';
import { revealRank, type Dependency } from './rank';
import { refineBasis, refineSolution } from './refine';
import { conditionOf, invertUpper, timesUpper, type Triangle } from './triangular';
import { norm, ones, unitVector, type Vector } from './vector';

export interface LeastSquaresProblem {
  X: Vector[];
  y: Float64Array;
  /** Whether X[0] is a column of ones, which lets the others be centred. */
  intercept: boolean;
  weights?: Float64Array;
  /** Relative error in columns that are themselves computed, for telling collinear ones. */
  noise?: number;
  /** For a result that is only drawn, whose last digits are not worth refining. */
  rough?: boolean;
}

export interface LeastSquares {
  /** The columns of X that are not combinations of earlier ones. Everything below is over these. */
  kept: number[];
  dependencies: Dependency[];
  coefficients: Float64Array;
  /** y − Xβ, unweighted. */
  residuals: Float64Array;
  rss: number;
  /** Q'y: each square is the sum of squares that its column adds. The intercept's is meaningless. */
  effects: Float64Array;
  /** Whether the residuals are zero up to rounding. */
  exact: boolean;
  basis: Basis;
  /** The R factor of the scaled columns. */
  r: Triangle;
}

/** Below this many cells refinement takes too little time to notice, so it always runs. */
const CHEAP_CELLS = 20_000;
/** Larger problems are refined when the bound on their relative error is worse than this. */
const TOLERATED_ERROR = 1e-11;

const rootsOf = once((weights: Float64Array) => weights.map(Math.sqrt));

/** The first-order error bound of each coefficient (Wedin 1973), against its size or its standard error. */
function losesDigits({ basis, r, coefficients, effects, rss, residuals }: LeastSquares, condition: number): boolean {
  const explained = timesUpper(basis.transform, effects).reduce((sum, b, j) => sum + Math.abs(b) * norm(r[j]), 0);
  const disturbance = Number.EPSILON * (explained + condition * Math.sqrt(rss));
  const spread = Math.sqrt(rss / residuals.length);
  return coefficients.some((coefficient, j) => {
    const sensitivity = norm(toCoordinates(basis, unitVector(coefficients.length, j)));
    return sensitivity * disturbance > TOLERATED_ERROR * Math.max(Math.abs(coefficient), sensitivity * spread);
  });
}

function scaledColumns({ X, y, intercept }: LeastSquaresProblem): ScaledColumn[] {
  return [...X, y].map((vector, j) => scaleColumn(vector, intercept && j > 0));
}

/** Does the bulk of a large problem's work on several threads, so that `leastSquares` has little left to do. */
export function solveAhead(problem: LeastSquaresProblem, lanes: Lane[]): Promise<void> {
  return factorizeAhead(scaledColumns(problem), problem.weights && rootsOf(problem.weights), lanes);
}

export function leastSquares(problem: LeastSquaresProblem): LeastSquares {
  const { X, y, intercept, weights, noise, rough } = problem;
  const rootWeights = weights && rootsOf(weights);
  const columns = scaledColumns(problem);
  const response = columns[X.length];
  const {
    kept,
    dependencies,
    r,
    effects: scaledEffects,
    exact,
  } = revealRank(factorize(columns, rootWeights), columns, noise);
  const effects = scaledEffects.map((value) => value / response.scale);
  const basis = { columns: kept.map((j) => columns[j]), rootWeights, transform: invertUpper(r) };

  const coefficients = toCoefficients(basis, effects);
  if (intercept) coefficients[0] += response.shift;
  const factors = Float64Array.of(...timesUpper(basis.transform, effects).map((value) => -value), 1 / response.scale);
  const residuals = combine([...basis.columns, response], factors, y.length);
  const rss = sumOfSquares(residuals, 0, weights);
  const solution = { kept, dependencies, coefficients, residuals, rss, effects, exact, basis, r };
  if (rough || kept.length === 0) return solution;

  const condition = conditionOf(r, basis.transform);
  const cheap = y.length * kept.length <= CHEAP_CELLS;
  if (!cheap && !losesDigits(solution, condition)) return solution;
  const refinedBasis = condition > (cheap ? 1e2 : TOLERATED_ERROR / Number.EPSILON) ? refineBasis(basis) : basis;
  const refined = refineSolution(refinedBasis, y, coefficients);
  // Signs of R's rows are arbitrary, and the second factorisation may have turned some.
  const signs = kept.map((_, j) => Math.sign(refinedBasis.transform[j][j] * basis.transform[j][j]));
  const transform = refinedBasis.transform.map((column, j) => column.map((value) => value * signs[j]));
  return { ...solution, ...refined, basis: { ...basis, transform }, rss: sumOfSquares(refined.residuals, 0, weights) };
}

/** Regresses y on an intercept and the given columns. */
export function regressOn(predictors: Vector[], y: Float64Array, weights?: Float64Array): LeastSquares {
  return leastSquares({ X: [ones(y.length), ...predictors], y, intercept: true, weights });
}
