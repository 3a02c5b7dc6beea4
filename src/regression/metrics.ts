// Measures of fit, as R's summary.lm(), logLik(), AIC() and BIC().

import { mean, sum, sumOfSquares } from '../numeric/descriptive';
import { once } from '../numeric/once';
import { dot, tabulate } from '../numeric/vector';
import { Refusal } from '../table/notice';
import type { Fit } from './fit';
import { leverageOf } from './influence';

export interface Metrics {
  r2: number;
  adjR2: number;
  sigma: number;
  rss: number;
  mse: number;
  rmse: number;
  mae: number;
  logLik: number;
  aic: number;
  bic: number;
  withinR2?: number;
}

export interface SumsOfSquares {
  absorbed: number;
  model: number;
  residual: number;
  total: number;
  /** False with no intercept, where variation is measured about zero. */
  centred: boolean;
}

export const sumsOfSquares = once(({ design, solution, absorber }: Fit): SumsOfSquares => {
  const effects = solution.effects.subarray(Number(design.intercept));
  const model = dot(effects, effects);
  const total = absorber
    ? sumOfSquares(design.y, mean(design.y, design.weights), design.weights)
    : model + solution.rss;
  return {
    absorbed: absorber ? total - model - solution.rss : 0,
    model,
    residual: solution.rss,
    total,
    centred: design.intercept || !!absorber,
  };
});

/** With weights these are weighted means, so they stay in the response's units. */
function errorSizes(errors: Float64Array, weights?: Float64Array): Pick<Metrics, 'mse' | 'rmse' | 'mae'> {
  const totalWeight = weights ? sum(weights) : errors.length;
  let absolute = 0;
  for (let i = 0; i < errors.length; i++) absolute += Math.abs(errors[i]) * (weights ? weights[i] : 1);
  const mse = sumOfSquares(errors, 0, weights) / totalWeight;
  return { mse, rmse: Math.sqrt(mse), mae: absolute / totalWeight };
}

export const metricsOf = once((fit: Fit): Metrics => {
  const { n, k, dfResidual, sigma, design, solution } = fit;
  const { absorbed, model, residual: rss, total, centred } = sumsOfSquares(fit);
  const logWeights = design.weights ? sum(design.weights.map(Math.log)) : 0;
  const logLik = Number.isNaN(sigma) ? NaN : (logWeights - n * (Math.log((2 * Math.PI * rss) / n) + 1)) / 2;
  return {
    r2: (absorbed + model) / total,
    adjR2: dfResidual > 0 ? 1 - ((rss / total) * (n - Number(centred))) / dfResidual : NaN,
    sigma,
    rss,
    ...errorSizes(solution.residuals, design.weights),
    logLik,
    aic: 2 * (k + 1) - 2 * logLik,
    bic: Math.log(n) * (k + 1) - 2 * logLik,
    withinR2: fit.absorber && model / (model + rss),
  };
});

/** Leave-one-out errors, which for least squares are exactly e/(1 − h). */
export function crossValidate(fit: Fit): Pick<Metrics, 'rmse' | 'mae'> {
  const leverage = leverageOf(fit);
  if (leverage.includes(1)) {
    throw new Refusal(
      'not-computable',
      `Row ${fit.design.rows[leverage.indexOf(1)] + 1} has leverage 1, so it cannot be predicted from the other rows.`,
    );
  }
  return errorSizes(
    tabulate(fit.n, (i) => fit.solution.residuals[i] / (1 - leverage[i])),
    fit.design.weights,
  );
}
