// The one sandwich routine. In the orthonormal coordinates Q = XW the bread is the identity, so a covariance is just
// its meat, Σ ss' over suitable sums s of the scores qᵢeᵢ. Matches sandwich's vcovHC(), vcovCL() and NeweyWest().

import type { Groups } from '../design/groups';
import { addCrossProducts, BLOCK_ROWS, type BlockVisitor } from '../numeric/blocks';
import { toCategories } from '../table/table';
import { tabulate } from '../numeric/vector';

/** Rows of a matrix with `width` columns, handed out a block at a time. */
export interface BlockSource {
  width: number;
  forEach(visit: BlockVisitor): void;
}

/** Each row times its multiplier. */
export function scores({ width, forEach }: BlockSource, multipliers: Float64Array): BlockSource {
  return {
    width,
    forEach: (visit) =>
      forEach((block, start, count) => {
        for (let j = 0; j < width; j++)
          for (let i = 0; i < count; i++) block[j * BLOCK_ROWS + i] *= multipliers[start + i];
        visit(block, start, count);
      }),
  };
}

/** One row per cluster: the sum of its rows. */
export function clusterSums({ width, forEach }: BlockSource, { codes, levels }: Groups): BlockSource {
  return {
    width,
    forEach(visit) {
      // Laid out as whole blocks, so that they can be handed on without a copy.
      const sums = new Float64Array(Math.ceil(levels.length / BLOCK_ROWS) * BLOCK_ROWS * width);
      forEach((block, start, count) => {
        for (let i = 0; i < count; i++) {
          const within = codes[start + i] % BLOCK_ROWS;
          const at = (codes[start + i] - within) * width + within;
          for (let j = 0; j < width * BLOCK_ROWS; j += BLOCK_ROWS) sums[at + j] += block[j + i];
        }
      });
      for (let start = 0; start < levels.length; start += BLOCK_ROWS) {
        visit(
          sums.subarray(start * width, (start + BLOCK_ROWS) * width),
          start,
          Math.min(BLOCK_ROWS, levels.length - start),
        );
      }
    },
  };
}

/** Sums over every window of `lags` + 1 rows. Two rows j apart share lags + 1 − j windows: Bartlett's weights. */
export function windowSums({ width, forEach }: BlockSource, lags: number): BlockSource {
  return {
    width,
    forEach(visit) {
      const recent = new Float64Array(width * (lags + 1));
      const running = new Float64Array(width);
      let seen = 0;
      const slide: BlockVisitor = (block, start, count) => {
        for (let i = 0; i < count; i++, seen++) {
          for (let j = 0, slot = (seen % (lags + 1)) * width; j < width; j++, slot++) {
            running[j] += block[j * BLOCK_ROWS + i] - recent[slot];
            recent[slot] = block[j * BLOCK_ROWS + i];
            block[j * BLOCK_ROWS + i] = running[j];
          }
        }
        visit(block, start, count);
      };
      forEach(slide);
      for (let left = lags; left > 0; left -= BLOCK_ROWS)
        slide(new Float64Array(BLOCK_ROWS * width), seen, Math.min(left, BLOCK_ROWS));
    },
  };
}

export function intersect(a: Groups, b: Groups): Groups {
  const pairs = tabulate(a.codes.length, (i) => a.codes[i] * b.levels.length + b.codes[i]);
  const { codes, levels } = toCategories({ type: 'number', values: pairs });
  return { name: `${a.name} × ${b.name}`, codes: new Int32Array(codes), levels };
}

/** The symmetric matrix Σ factor × S'S over the given sources S. */
export function meatOf(parts: [source: BlockSource, factor: number][]): Float64Array[] {
  const { width } = parts[0][0];
  const meat = Array.from({ length: width }, () => new Float64Array(width));
  for (const [source, factor] of parts) {
    const sums = new Float64Array(width * width);
    source.forEach((block) => addCrossProducts(sums, block, width));
    for (let j = 0; j < width; j++)
      for (let c = 0; c <= j; c++) meat[j][c] = meat[c][j] = meat[j][c] + factor * sums[j * width + c];
  }
  return meat;
}
