// Takes a fit as the truth and draws new responses for its rows, with one assumption broken or none.

import type { Design } from '../design/design';
import { mean, standardDeviation } from '../numeric/descriptive';
import { reportProgress } from '../numeric/progress';
import { seededRandom, type Random } from '../numeric/random';
import { ones, plusMultiple, tabulate, unitVector, valueAt } from '../numeric/vector';
import { covarianceOf } from '../regression/covariance';
import type { ErrorChoice } from '../regression/errorKinds';
import { fitDesign, type Fit } from '../regression/fit';
import { standardError } from '../regression/inference';
import { tCritical } from '../numeric/distributions';
import { Refusal } from '../table/notice';
import { addedVariable } from './partialling';
import { spreadRows } from './sample';
import type { Scenario } from './scenarios';

interface Draw {
  estimate: number;
  /** Half the width of each interval. */
  classical: number;
  robust: number;
}

export interface Simulation {
  truth: number;
  n: number;
  robustName: string;
  draws: Draw[];
  /** The variable with the others taken out, and the last draw's response likewise. */
  x: Float64Array;
  y: Float64Array;
}

const MOST_ROWS = 500;
const MOST_COLUMNS = 100;
const ERROR_CORRELATION = 0.8;
const TWIN_CORRELATION = 0.95;
const OMITTED_CORRELATION = 0.4;

/** Errors of variance about 1. `z` is the standardised part of the variable that the others do not explain. */
function drawErrors(scenario: Scenario, z: Float64Array, random: Random): Float64Array {
  const errors = tabulate(z.length, () =>
    scenario === 'heavy-tails' ? random.studentT(3) / Math.sqrt(3) : random.normal(),
  );
  if (scenario === 'unequal-variance') return errors.map((error, i) => error * z[i]);
  if (scenario === 'omitted-variable')
    return errors.map((error, i) => Math.sqrt(1 - OMITTED_CORRELATION ** 2) * error + OMITTED_CORRELATION * z[i]);
  for (let at = 1; scenario === 'correlated-errors' && at < errors.length; at++) {
    errors[at] = ERROR_CORRELATION * errors[at - 1] + Math.sqrt(1 - ERROR_CORRELATION ** 2) * errors[at];
  }
  return errors;
}

/** The fit's own rows, or an even spread of them, with the variable last. Absorbed effects stay taken out. */
function templateOf(fit: Fit, column: number): Fit {
  const { design, solution } = fit;
  if (Number.isNaN(fit.sigma)) throw new Refusal('not-computable', 'The fit is perfect, so there is no noise to draw.');
  if (solution.kept.length > MOST_COLUMNS)
    throw new Refusal('not-computable', `Sampling takes models of up to ${MOST_COLUMNS} coefficients.`);
  const positions = spreadRows(fit.n, MOST_ROWS);
  const columns = [...solution.kept.filter((j) => j !== column), column];
  const X = columns.map((j) =>
    j === 0 && design.intercept
      ? ones(positions.length)
      : tabulate(positions.length, (i) => valueAt(fit.X[j], positions[i])),
  );
  const y = tabulate(positions.length, (i) => fit.y[positions[i]] - solution.residuals[positions[i]]);
  const encoding = { ...design.encoding, columns: columns.map((j) => design.encoding.columns[j]) };
  const template = fitDesign({
    ...design,
    X,
    y,
    encoding,
    rows: positions,
    weights: undefined,
    absorbed: [],
    clusters: [],
  });
  if (Number.isNaN(template.coefficients[X.length - 1]) || template.dfResidual < 3)
    throw new Refusal('not-computable', 'There are too few distinct rows to sample this coefficient.');
  return template;
}

function reordered(design: Design, order: number[]): Design {
  const pick = (column: Design['X'][number]): Float64Array => tabulate(order.length, (i) => valueAt(column, order[i]));
  return { ...design, X: design.X.map(pick), y: pick(design.y) };
}

/** An endless, seeded series of samples; `take` returns the first so many. */
export function simulator(
  fit: Fit,
  column: number,
  scenario: Scenario,
  seed: number,
  level: number,
): { take(count: number): Simulation } {
  const random = seededRandom(seed);
  const template = templateOf(fit, column);
  const target = template.X.length - 1;
  // Rows go in order of the variable, which is where correlated errors do their harm.
  const unsorted = addedVariable(template, target).x;
  const order = [...unsorted.keys()].sort((a, b) => unsorted[a] - unsorted[b]);
  const x = Float64Array.from(order, (i) => unsorted[i]);
  const spread = standardDeviation(x);
  const z = x.map((value) => value / spread);
  const design = reordered(template.design, order);
  if (scenario === 'collinearity') {
    design.X.push(z.map((value) => TWIN_CORRELATION * value + Math.sqrt(1 - TWIN_CORRELATION ** 2) * random.normal()));
    design.encoding = { ...design.encoding, columns: [...design.encoding.columns, design.encoding.columns[target]] };
  }
  const robust: ErrorChoice =
    scenario === 'correlated-errors' ? { kind: 'HAC', lags: Math.round(1.5 * Math.sqrt(x.length)) } : { kind: 'HC3' };
  const noise = fit.sigma / Math.sqrt(fit.design.weights ? mean(fit.design.weights) : 1);
  const truth = fit.coefficients[column];
  const draws: (Draw & { errors: Float64Array })[] = [];
  const critical = tCritical(level, template.dfResidual - (design.X.length - template.X.length));
  let robustName = '';

  function draw(): void {
    const errors = drawErrors(scenario, z, random).map((error) => error * noise);
    const sample = fitDesign({ ...design, y: plusMultiple(design.y, 1, errors) });
    const [classicalMargin, robustMargin] = [{ kind: 'classical' } as const, robust].map((choice) => {
      const covariance = covarianceOf(sample, choice);
      robustName = covariance.name;
      return critical * standardError({ fit: sample, covariance, level }, unitVector(design.X.length, target));
    });
    draws.push({ estimate: sample.coefficients[target], classical: classicalMargin, robust: robustMargin, errors });
  }

  return {
    take(count) {
      while (draws.length < count) {
        draw();
        reportProgress('Drawing samples', draws.length / count);
      }
      return {
        truth,
        n: x.length,
        robustName,
        draws: draws.slice(0, count),
        x,
        y: plusMultiple(draws[count - 1].errors, truth, x),
      };
    },
  };
}

/** The share of intervals that contain the truth. */
export function coverage({ draws, truth }: Simulation, kind: 'classical' | 'robust'): number {
  return (
    draws.filter((draw) => Math.abs(draw.estimate - truth) <= draw[kind]).length /
    (draws.filter((draw) => !Number.isNaN(draw[kind])).length || NaN)
  );
}
