// A local linear smoother with tricube weights over the nearest two thirds of the data: R's lowess(x, y, iter = 0).
// Beyond MAX_GROUPS points it works on the means of narrow slices of x, so its cost is one pass over the rows.

import { leastSquares } from './leastSquares';
import { evenlySpaced, lowerBound, ones, tabulate } from './vector';

const MAX_GROUPS = 256;
const SPAN = 2 / 3;

interface Group {
  x: number;
  y: number;
  count: number;
}

function groupByX(x: Float64Array, y: Float64Array): Group[] {
  const size = Math.min(x.length, MAX_GROUPS);
  const edges = tabulate(size, (i) => x[Math.floor((i * x.length) / size)]).sort();
  const groups = Array.from({ length: size + 1 }, () => ({ x: 0, y: 0, count: 0 }));
  for (let i = 0; i < x.length; i++) {
    if (!Number.isFinite(x[i] + y[i])) continue;
    const group = groups[lowerBound(edges, x[i])];
    group.x += x[i];
    group.y += y[i];
    group.count++;
  }
  return groups.filter(({ count }) => count > 0).map(({ x, y, count }) => ({ x: x / count, y: y / count, count }));
}

function localFit(groups: Group[], at: number, neighbours: number): number {
  const nearest = groups.toSorted((a, b) => Math.abs(a.x - at) - Math.abs(b.x - at));
  let covered = 0;
  const reach = Math.abs((nearest.find(({ count }) => (covered += count) >= neighbours) ?? nearest[0]).x - at);
  const near = nearest.filter((group) => Math.abs(group.x - at) < reach);
  if (near.length < 2) return nearest[0].y;
  const offsets = Float64Array.from(near, (group) => group.x - at);
  const weights = offsets.map((offset, i) => near[i].count * (1 - Math.abs(offset / reach) ** 3) ** 3);
  const values = Float64Array.from(near, (group) => group.y);
  const X = [ones(near.length), offsets];
  return leastSquares({ X, y: values, intercept: true, weights, rough: true }).coefficients[0];
}

/** No curve where x takes too few values for one to mean anything. */
export function smooth(x: Float64Array, y: Float64Array, points = 25): { x: number[]; y: number[] } {
  const groups = groupByX(x, y);
  const [first, last] = [groups[0]?.x, groups.at(-1)?.x ?? NaN];
  const distinct = groups.filter((group, i) => i === 0 || group.x - groups[i - 1].x > 1e-9 * (last - first));
  if (distinct.length < 5) return { x: [], y: [] };
  // Only where there are data, as in R: in a gap a local line would shoot off on the word of a few rows.
  const xs = distinct.map((group) => group.x);
  const nearest = (at: number): number =>
    xs.reduce((best, other) => (Math.abs(other - at) < Math.abs(best - at) ? other : best));
  const grid = [...new Set(evenlySpaced(first, last, points).map(nearest))];
  return { x: grid, y: grid.map((at) => localFit(groups, at, Math.floor(SPAN * x.length + 1e-7))) };
}
