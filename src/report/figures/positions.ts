// Where a variable's values stand along an axis.

import type { Input } from '../../design/inputs';
import { seededRandom } from '../../numeric/random';
import type { Axis } from '../figure';

export function axisOf({ label: title, type, levels }: Input): Axis {
  return { title, dates: type === 'date' && !levels, categories: levels };
}

/** R's jitter(): up to a fifth of the smallest gap either way, though never too little to see. */
export function jittered(values: Float64Array, seed: number): Float64Array {
  const sorted = values.slice(0, 5_000).sort();
  const gap = sorted.reduce(
    (least, value, i) => (value > sorted[i - 1] ? Math.min(least, value - sorted[i - 1]) : least),
    Infinity,
  );
  const reach = Number.isFinite(gap) ? Math.max(gap / 5, (sorted[sorted.length - 1] - sorted[0]) / 100) : 0;
  const random = seededRandom(seed);
  return values.map((value) => value + reach * (2 * random.uniform() - 1));
}
