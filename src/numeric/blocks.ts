import { extentOf, type Precision } from './extent';
import { reportProgress } from './progress';
import { stretch, type Vector } from './vector';

/** Rows per block: a block of a few dozen columns then stays in the processor's cache. */
export const BLOCK_ROWS = 256;

/** A column as the factorisation sees it: (value − shift) × scale. */
export interface ScaledColumn {
  vector: Vector;
  shift: number;
  /** A power of two, so scaling is exact. */
  scale: number;
  precision: Precision;
}

/** Column-major, with column j starting at j × BLOCK_ROWS. Rows from `count` on are zero. */
export type BlockVisitor = (block: Float64Array, start: number, count: number) => void;

export function scaleColumn(vector: Vector, centred: boolean): ScaledColumn {
  const { mean, min, max, precision } = extentOf(vector);
  const shift = centred ? mean : 0;
  const reach = Math.max(Math.abs(max - shift), Math.abs(min - shift));
  return { vector, shift, scale: reach > 0 ? 2 ** -Math.round(Math.log2(reach)) : 1, precision };
}

const scratch = new Float64Array(BLOCK_ROWS);

/** Writes the rows from `start` on into `block`, and returns how many there were. */
export function fillBlock(
  block: Float64Array,
  columns: ScaledColumn[],
  rootWeights: Float64Array | undefined,
  start: number,
): number {
  const count = Math.min(BLOCK_ROWS, columns[0].vector.length - start);
  if (count < BLOCK_ROWS) block.fill(0);
  for (let j = 0; j < columns.length; j++) {
    const { vector, shift, scale } = columns[j];
    const values = stretch(vector, start, count, scratch);
    const at = j * BLOCK_ROWS;
    for (let i = 0; i < count; i++) block[at + i] = (values[i] - shift) * scale;
    if (rootWeights) for (let i = 0; i < count; i++) block[at + i] *= rootWeights[start + i];
  }
  if (start % (64 * BLOCK_ROWS) === 0) reportProgress('Computing', start / columns[0].vector.length);
  return count;
}

export function forEachBlock(
  columns: ScaledColumn[],
  rootWeights: Float64Array | undefined,
  visit: BlockVisitor,
): void {
  const n = columns[0]?.vector.length ?? 0;
  const block = new Float64Array(BLOCK_ROWS * columns.length);
  for (let start = 0; start < n; start += BLOCK_ROWS)
    visit(block, start, fillBlock(block, columns, rootWeights, start));
}

/** Adds the block's cross-products to the lower triangle of the row-major `width` × `width` matrix. */
export function addCrossProducts(sums: Float64Array, block: Float64Array, width: number): void {
  for (let j = 0; j < width; j++) {
    const at = j * BLOCK_ROWS;
    let c = 0;
    for (; c + 3 <= j; c += 4) {
      const other = c * BLOCK_ROWS;
      let s0 = 0;
      let s1 = 0;
      let s2 = 0;
      let s3 = 0;
      for (let i = 0; i < BLOCK_ROWS; i++) {
        const value = block[at + i];
        s0 += value * block[other + i];
        s1 += value * block[other + BLOCK_ROWS + i];
        s2 += value * block[other + 2 * BLOCK_ROWS + i];
        s3 += value * block[other + 3 * BLOCK_ROWS + i];
      }
      sums[j * width + c] += s0;
      sums[j * width + c + 1] += s1;
      sums[j * width + c + 2] += s2;
      sums[j * width + c + 3] += s3;
    }
    for (; c <= j; c++) {
      const other = c * BLOCK_ROWS;
      let sum = 0;
      for (let i = 0; i < BLOCK_ROWS; i++) sum += block[at + i] * block[other + i];
      sums[j * width + c] += sum;
    }
  }
}

/** Replaces column `last` by a combination of it and the columns before it. */
export function combineColumns(block: Float64Array, factors: Float64Array, last: number): void {
  const at = last * BLOCK_ROWS;
  for (let i = 0; i < BLOCK_ROWS; i += 4) {
    let s0 = 0;
    let s1 = 0;
    let s2 = 0;
    let s3 = 0;
    for (let j = 0, from = i; j <= last; j++, from += BLOCK_ROWS) {
      const factor = factors[j];
      s0 += factor * block[from];
      s1 += factor * block[from + 1];
      s2 += factor * block[from + 2];
      s3 += factor * block[from + 3];
    }
    block[at + i] = s0;
    block[at + i + 1] = s1;
    block[at + i + 2] = s2;
    block[at + i + 3] = s3;
  }
}
