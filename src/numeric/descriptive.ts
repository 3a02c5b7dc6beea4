import quickselect from 'quickselect';
import { extentOf } from './extent';
import { forEachStretch, lowerBound, materialize, STRETCH, stretch, valueAt, type Vector } from './vector';

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

/** Summed about the first value, so that a large offset costs no digits. */
export function mean(values: Float64Array, weights?: Float64Array): number {
  const origin = values[0];
  let total = 0;
  if (weights) for (let i = 0; i < values.length; i++) total += weights[i] * (values[i] - origin);
  else for (let i = 0; i < values.length; i++) total += values[i] - origin;
  return origin + total / (weights ? sum(weights) : values.length);
}

/** Σw(value − centre)² */
export function sumOfSquares(values: Float64Array, centre: number, weights?: Float64Array): number {
  let total = 0;
  if (weights) for (let i = 0; i < values.length; i++) total += weights[i] * (values[i] - centre) ** 2;
  else for (let i = 0; i < values.length; i++) total += (values[i] - centre) ** 2;
  return total;
}

/** R's sd(). Weights are scaled to average 1. */
export function standardDeviation(values: Float64Array, weights?: Float64Array): number {
  const meanWeight = weights ? mean(weights) : 1;
  return Math.sqrt(sumOfSquares(values, mean(values, weights), weights) / meanWeight / (values.length - 1));
}

/** The array itself when every value is finite. */
export function finiteValues(values: Float64Array): Float64Array {
  let count = 0;
  for (let i = 0; i < values.length; i++) if (Number.isFinite(values[i])) count++;
  if (count === values.length) return values;
  const finite = new Float64Array(count);
  for (let i = 0, at = 0; i < values.length; i++) if (Number.isFinite(values[i])) finite[at++] = values[i];
  return finite;
}

export function range(values: ArrayLike<number>): [min: number, max: number] {
  let min = Infinity;
  let max = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < min) min = values[i];
    if (values[i] > max) max = values[i];
  }
  return [min, max];
}

let spare: WeakRef<Float64Array> | undefined;

/** Valid until the next call. A fresh copy of each column in turn would pile up faster than it is collected. */
function scratchCopy(values: Float64Array): Float64Array {
  let scratch = spare?.deref();
  if (!scratch || scratch.length < values.length) spare = new WeakRef((scratch = new Float64Array(values.length)));
  scratch.set(values);
  return scratch.subarray(0, values.length);
}

/** R's quantile(), type 7, for ascending probabilities. Selecting them is several times faster than sorting. */
export function quantiles(values: Float64Array, probabilities: number[]): number[] {
  if (values.length === 0) return probabilities.map(() => NaN);
  const working = scratchCopy(values);
  let settled = 0;
  const atRank = (rank: number): number => {
    if (rank >= settled) quickselect(working as unknown as number[], rank, settled);
    settled = Math.max(settled, rank + 1);
    return working[rank];
  };
  return probabilities.map((probability) => {
    const position = (values.length - 1) * probability;
    const below = atRank(Math.floor(position));
    return below + (position % 1) * (atRank(Math.ceil(position)) - below);
  });
}

const [scratchX, scratchY] = [new Float64Array(STRETCH), new Float64Array(STRETCH)];

/** R's cor(x, y, use = "complete.obs"); NaN where either is constant. */
export function correlation(x: Vector, y: Vector): number {
  // prettier-ignore
  let count = 0, sumX = 0, sumY = 0, xx = 0, yy = 0, xy = 0, first = 0;
  // Deviations from the first complete pair stand in for deviations from the mean, which saves a pass.
  while (first < x.length && !Number.isFinite(valueAt(x, first) + valueAt(y, first))) first++;
  const [originX, originY] = [valueAt(x, first), valueAt(y, first)];
  for (let start = first; start < x.length; start += STRETCH) {
    const length = Math.min(STRETCH, x.length - start);
    const [xs, ys] = [stretch(x, start, length, scratchX), stretch(y, start, length, scratchY)];
    for (let i = 0; i < length; i++) {
      const dx = xs[i] - originX;
      const dy = ys[i] - originY;
      if (!Number.isFinite(dx + dy)) continue;
      count++;
      sumX += dx;
      sumY += dy;
      xx += dx * dx;
      yy += dy * dy;
      xy += dx * dy;
    }
  }
  return (xy - (sumX * sumY) / count) / Math.sqrt(xx - sumX ** 2 / count) / Math.sqrt(yy - sumY ** 2 / count);
}

export interface Histogram {
  start: number;
  width: number;
  counts: number[];
}

/** Equal bins across the range of the finite values. */
export function histogram(values: Vector, bins: number): Histogram {
  const { min: start, max: end } = extentOf(values);
  if (start === -Infinity || end === Infinity) return histogram(finiteValues(materialize(values)), bins);
  const width = (end - start) / bins || 1;
  const perUnit = 1 / width;
  const counts = new Int32Array(bins);
  forEachStretch(values, (near) => {
    for (let i = 0; i < near.length; i++)
      if (!Number.isNaN(near[i])) counts[Math.min(bins - 1, ((near[i] - start) * perUnit) | 0)]++;
  });
  return { start, width, counts: [...counts] };
}

/** Indices of the `count` highest scores, highest first. NaN never counts. */
export function highest(length: number, count: number, score: (index: number) => number): number[] {
  const negated: number[] = [];
  const indices: number[] = [];
  for (let i = 0; i < length; i++) {
    const value = -score(i);
    if (!(value < (negated.length < count ? Infinity : negated[count - 1]))) continue;
    let at = lowerBound(negated, value);
    while (negated[at] === value) at++;
    negated.splice(at, 0, value);
    indices.splice(at, 0, i);
    if (negated.length > count) negated.length = indices.length = count;
  }
  return indices;
}
