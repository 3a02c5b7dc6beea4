// Row-blocked Householder QR. Each block of rows is folded into the running R factor, so Q is never stored and
// memory is O(k²) whatever n. R matches R's qr.R(qr(X)) up to the signs of its rows.

import { BLOCK_ROWS } from './blocks';
import type { Triangle } from './triangular';
import { norm } from './vector';

/** Reflections are applied this many at a time, which spares most of the loads and stores. */
const PANEL = 4;

// The panel's reflections I + strength·vv', where v is `head` on R's diagonal row and the block's column below it.
// Their columns are copied here, since the compiler drops the bounds checks of an array whose length it knows.
const panel = new Float64Array(PANEL * BLOCK_ROWS);
const heads = new Float64Array(PANEL);
const strengths = new Float64Array(PANEL);
/** The inner products of their vectors, row-major. */
const overlaps = new Float64Array(PANEL * PANEL);
/** For two columns: their inner products with the vectors, and then how much of each vector to add. */
const shares = new Float64Array(2 * PANEL);

/** Its columns share one buffer, which can be handed to another thread. */
export function emptyFactor(width: number): Triangle {
  const entries = new Float64Array(width * width);
  return Array.from({ length: width }, (_, j) => entries.subarray(j * width, (j + 1) * width));
}

export function columnProduct(block: Float64Array, a: number, b: number): number {
  let even = 0;
  let odd = 0;
  for (let i = 0; i < BLOCK_ROWS; i += 2) {
    even += block[a * BLOCK_ROWS + i] * block[b * BLOCK_ROWS + i];
    odd += block[a * BLOCK_ROWS + i + 1] * block[b * BLOCK_ROWS + i + 1];
  }
  return even + odd;
}

/** Makes the reflection that clears column j of the block. */
function makeReflection(r: Triangle, block: Float64Array, j: number): void {
  const squares = columnProduct(block, j, j);
  const diagonal = r[j][j];
  // What rounding leaves of a collinear column can shrink until its square underflows.
  const negligible = squares < 1e-200;
  const reflected = negligible ? diagonal : (diagonal > 0 ? -1 : 1) * Math.sqrt(diagonal * diagonal + squares);
  heads[j % PANEL] = diagonal - reflected;
  strengths[j % PANEL] = negligible ? 0 : 1 / (reflected * (diagonal - reflected));
  r[j][j] = reflected;
}

function reflectColumn(r: Triangle, block: Float64Array, j: number, c: number): void {
  const share = (heads[j % PANEL] * r[c][j] + columnProduct(block, j, c)) * strengths[j % PANEL];
  r[c][j] += share * heads[j % PANEL];
  for (let i = 0; i < BLOCK_ROWS; i++) block[c * BLOCK_ROWS + i] += share * block[j * BLOCK_ROWS + i];
}

/** Applies the four reflections that start at column j to columns c and c + 1. */
function reflectPair(r: Triangle, block: Float64Array, j: number, c: number): void {
  const x = c * BLOCK_ROWS;
  // prettier-ignore
  let a0 = 0, a1 = 0, a2 = 0, a3 = 0, b0 = 0, b1 = 0, b2 = 0, b3 = 0;
  for (let i = 0; i < BLOCK_ROWS; i++) {
    const a = block[x + i];
    const b = block[x + i + BLOCK_ROWS];
    const v0 = panel[i];
    const v1 = panel[i + BLOCK_ROWS];
    const v2 = panel[i + 2 * BLOCK_ROWS];
    const v3 = panel[i + 3 * BLOCK_ROWS];
    a0 += v0 * a;
    a1 += v1 * a;
    a2 += v2 * a;
    a3 += v3 * a;
    b0 += v0 * b;
    b1 += v1 * b;
    b2 += v2 * b;
    b3 += v3 * b;
  }
  shares[0] = a0;
  shares[1] = a1;
  shares[2] = a2;
  shares[3] = a3;
  shares[4] = b0;
  shares[5] = b1;
  shares[6] = b2;
  shares[7] = b3;
  toShares(r[c], j, 0);
  toShares(r[c + 1], j, PANEL);
  // prettier-ignore
  const p0 = shares[0], p1 = shares[1], p2 = shares[2], p3 = shares[3], q0 = shares[4], q1 = shares[5], q2 = shares[6], q3 = shares[7];
  for (let i = 0; i < BLOCK_ROWS; i++) {
    const v0 = panel[i];
    const v1 = panel[i + BLOCK_ROWS];
    const v2 = panel[i + 2 * BLOCK_ROWS];
    const v3 = panel[i + 3 * BLOCK_ROWS];
    block[x + i] += p0 * v0 + p1 * v1 + (p2 * v2 + p3 * v3);
    block[x + i + BLOCK_ROWS] += q0 * v0 + q1 * v1 + (q2 * v2 + q3 * v3);
  }
}

/** Each reflection meets the column as the earlier ones have left it, which the overlaps account for. */
function toShares(column: Float64Array, j: number, at: number): void {
  for (let p = 0; p < PANEL; p++) {
    let product = shares[at + p] + heads[p] * column[j + p];
    for (let earlier = 0; earlier < p; earlier++) product += shares[at + earlier] * overlaps[p * PANEL + earlier];
    shares[at + p] = product * strengths[p];
    column[j + p] += shares[at + p] * heads[p];
  }
}

/** Replaces `r` by the R factor of `r` stacked on `block`, and destroys the block. */
export function foldBlock(r: Triangle, block: Float64Array): void {
  const width = r.length;
  for (let first = 0; first < width; first += PANEL) {
    // An odd column left over goes with the panel's own.
    const end = Math.min(width, first + PANEL);
    const paired = end + ((width - end) % 2);
    for (let j = first; j < end; j++) {
      makeReflection(r, block, j);
      for (let c = j + 1; c < paired; c++) reflectColumn(r, block, j, c);
      for (let earlier = first; earlier < j && paired < width; earlier++) {
        overlaps[(j - first) * PANEL + earlier - first] = columnProduct(block, j, earlier);
      }
    }
    if (paired === width || strengths.every((strength) => strength === 0)) continue;
    panel.set(block.subarray(first * BLOCK_ROWS, end * BLOCK_ROWS));
    for (let c = paired; c < width; c += 2) reflectPair(r, block, first, c);
  }
}

/** Zeroes `columns[j]` below `row` by a reflection, which the later columns share. */
export function reflectInto(columns: Float64Array[], j: number, row: number): void {
  const end = columns[j].findLastIndex((value) => value !== 0) + 1;
  if (end <= row + 1) return;
  const v = columns[j].slice(row, end);
  const reflected = (v[0] > 0 ? -1 : 1) * norm(v);
  v[0] -= reflected;
  columns[j].fill(0, row)[row] = reflected;
  for (const column of columns.slice(j + 1)) {
    let sum = 0;
    for (let i = 0; i < v.length; i++) sum += v[i] * column[row + i];
    sum /= reflected * v[0];
    for (let i = 0; i < v.length; i++) column[row + i] += sum * v[i];
  }
}
