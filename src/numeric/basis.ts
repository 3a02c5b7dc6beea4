// The orthonormal basis Q = XW of a design's column space, held as X and the small triangle W = R⁻¹.
// Working in Q's coordinates keeps variances accurate when X has large offsets or is nearly collinear.

import { combineColumns, forEachBlock, type BlockVisitor, type ScaledColumn } from './blocks';
import { timesTransposed, timesUpper, type Triangle } from './triangular';
import { stretch, STRETCH, tabulate, valueAt } from './vector';

export interface Basis {
  /** If any column is shifted, column 0 is the intercept. */
  columns: ScaledColumn[];
  rootWeights?: Float64Array;
  transform: Triangle;
}

/** The u for which c'β = u'Q'y, so that c'(X'X)⁻¹c = u'u. */
export function toCoordinates({ columns, transform }: Basis, combination: Float64Array): Float64Array {
  const scaled = new Float64Array(combination.length);
  for (let j = 0; j < scaled.length; j++)
    scaled[j] = (combination[j] - columns[j].shift * combination[0]) * columns[j].scale;
  return timesTransposed(transform, scaled);
}

/** The β for which Xβ = Qu. */
export function toCoefficients({ columns, transform }: Basis, coordinates: Float64Array): Float64Array {
  const coefficients = timesUpper(transform, coordinates).map((value, j) => value * columns[j].scale);
  for (let j = 1; j < columns.length; j++) coefficients[0] -= columns[j].shift * coefficients[j];
  return coefficients;
}

/** One row of Q. */
export function orthonormalRow(basis: Basis, row: number): Float64Array {
  const x = tabulate(basis.columns.length, (j) => valueAt(basis.columns[j].vector, row));
  return toCoordinates(basis, x).map((value) => value * (basis.rootWeights?.[row] ?? 1));
}

export function forEachOrthonormalBlock({ columns, rootWeights, transform }: Basis, visit: BlockVisitor): void {
  forEachBlock(columns, rootWeights, (block, start, count) => {
    // Last to first, since column j needs the untouched columns before it.
    for (let j = columns.length - 1; j >= 0; j--) combineColumns(block, transform[j], j);
    visit(block, start, count);
  });
}

/** A combination of scaled columns, for every row. */
export function combine(columns: ScaledColumn[], factors: Float64Array, n: number): Float64Array {
  const sums = new Float64Array(n);
  const scratch = new Float64Array(STRETCH);
  for (let start = 0; start < n; start += STRETCH) {
    const target = sums.subarray(start, start + STRETCH);
    for (let j = 0; j < columns.length; j++) {
      const { vector, shift, scale } = columns[j];
      const [values, factor] = [stretch(vector, start, target.length, scratch), factors[j] * scale];
      for (let i = 0; i < target.length; i++) target[i] += factor * (values[i] - shift);
    }
  }
  return sums;
}

/** Qu, without the weights. */
export function fromCoordinates({ columns, transform }: Basis, coordinates: Float64Array, n: number): Float64Array {
  return combine(columns, timesUpper(transform, coordinates), n);
}
