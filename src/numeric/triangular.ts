import { norm } from './vector';

/** An upper-triangular matrix as its columns; entries below the diagonal are ignored or absent. */
export type Triangle = Float64Array[];

/** Solves Rx = b, on the leading `size` rows and columns. Where R has a zero on its diagonal, x is 0. */
export function solveUpper(r: Triangle, b: Float64Array, size: number = r.length): Float64Array {
  const x = b.slice(0, size);
  for (let j = size - 1; j >= 0; j--) {
    const column = r[j];
    const value = (x[j] = column[j] === 0 ? 0 : x[j] / column[j]);
    for (let i = 0; i < j; i++) x[i] -= column[i] * value;
  }
  return x;
}

export function invertUpper(r: Triangle): Triangle {
  return r.map((_, j) => {
    const unit = new Float64Array(j + 1);
    unit[j] = 1;
    return solveUpper(r, unit, j + 1);
  });
}

/** Rx */
export function timesUpper(r: Triangle, x: Float64Array): Float64Array {
  const result = new Float64Array(x.length);
  for (let j = 0; j < x.length; j++) for (let i = 0; i <= j; i++) result[i] += r[j][i] * x[j];
  return result;
}

/** R'x, in place of x. The zeros at its ends cost nothing, since x is often a unit vector. */
export function timesTransposed(r: Triangle, x: Float64Array): Float64Array {
  let [first, last] = [0, x.length - 1];
  while (first < last && x[first] === 0) first++;
  while (last > first && x[last] === 0) last--;
  for (let j = r.length - 1; j >= first; j--) {
    const column = r[j];
    let sum = 0;
    for (let i = first; i <= j && i <= last; i++) sum += column[i] * x[i];
    x[j] = sum;
  }
  return x;
}

/** Solves R'x = b. Where R has a zero on its diagonal, x is 0. */
export function solveTransposed(r: Triangle, b: Float64Array): Float64Array {
  const x = new Float64Array(r.length);
  for (let j = 0; j < r.length; j++) {
    const column = r[j];
    let rest = b[j];
    for (let i = 0; i < j; i++) rest -= column[i] * x[i];
    x[j] = column[j] === 0 ? 0 : rest / column[j];
  }
  return x;
}

/** The R with R'R = S, for a symmetric S. A pivot no larger than its `negligible` becomes a zero row. */
export function cholesky(s: Float64Array[], negligible: (j: number) => number): { r: Triangle; rank: number } {
  const r: Triangle = [];
  let rank = 0;
  s.forEach((column, j) => {
    const above = solveTransposed(r, column);
    const pivot = above.reduce((rest, value) => rest - value * value, column[j]);
    const factor = new Float64Array(j + 1);
    factor.set(above);
    if (pivot > negligible(j)) {
      factor[j] = Math.sqrt(pivot);
      rank++;
    }
    r.push(factor);
  });
  return { r, rank };
}

/** An estimate of the condition number of R's columns, each scaled to length 1. */
export function conditionOf(r: Triangle, inverse: Triangle): number {
  const lengths = r.map(norm);
  return Math.max(1, ...inverse.map((column) => norm(column.map((value, i) => value * lengths[i]))));
}
