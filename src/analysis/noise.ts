import { noiseColumn } from '../numeric/random';
import { effectsOfAdding, type Fit } from '../regression/fit';
import { sumsOfSquares } from '../regression/metrics';

export interface NoisePath {
  /** Indexed by the number of noise predictors added. */
  r2: number[];
  adjR2: number[];
  /** How many draws each figure is the mean of. */
  draws: number;
}

/** R² and adjusted R² as columns of pure noise join the model. One factorisation gives a whole path. */
export function noisePath(fit: Fit, seed: number): NoisePath {
  const { n, dfResidual, solution } = fit;
  const { total, centred } = sumsOfSquares(fit);
  const most = Math.max(0, Math.min(n > 20_000 ? 10 : 30, Math.floor(dfResidual * 0.6)));
  const draws = Math.max(1, Math.min(40, Math.floor(1e8 / (n * (solution.kept.length + most) ** 2))));
  const rss = new Float64Array(most + 1).fill(solution.rss);
  for (let draw = 0; draw < draws && most > 0; draw++) {
    const noise = Array.from({ length: most }, (_, j) => noiseColumn(seed, draw * most + j, n));
    const effects = effectsOfAdding(fit, noise);
    for (let added = 1, explained = 0; added <= most; added++)
      rss[added] -= (explained += effects[added - 1] ** 2) / draws;
  }
  return {
    r2: Array.from(rss, (value) => 1 - value / total),
    adjR2: Array.from(rss, (value, added) => 1 - ((value / total) * (n - Number(centred))) / (dfResidual - added)),
    draws,
  };
}
