// The same factorisation on several threads. Each lane folds its share of the rows into an R factor of its own, and
// the factors, stacked, have the R factor of the whole.

import { BLOCK_ROWS, fillBlock, type ScaledColumn } from './blocks';
import { emptyFactor, foldBlock } from './householder';
import type { Triangle } from './triangular';

/** Passed back and forth, since fresh memory costs as much as the arithmetic. */
export interface Batch {
  factor: Triangle;
  /** Whole blocks, one after another. */
  blocks: Float64Array;
  blockCount: number;
}

/** Runs `foldBatch` on some thread. */
export type Lane = (batch: Batch) => Promise<Batch>;

const BATCH_CELLS = 1 << 18;

function blockOf({ factor, blocks }: Batch, index: number): Float64Array {
  const size = factor.length * BLOCK_ROWS;
  return blocks.subarray(index * size, (index + 1) * size);
}

export function foldBatch(batch: Batch): Batch {
  for (let index = 0; index < batch.blockCount; index++) foldBlock(batch.factor, blockOf(batch, index));
  return batch;
}

function merge(factor: Triangle, other: Triangle): Triangle {
  const block = new Float64Array(factor.length * BLOCK_ROWS);
  for (let start = 0; start < other.length; start += BLOCK_ROWS) {
    block.fill(0);
    other.forEach((column, j) => block.set(column.subarray(start, start + BLOCK_ROWS), j * BLOCK_ROWS));
    foldBlock(factor, block);
  }
  return factor;
}

export async function foldInParallel(
  columns: ScaledColumn[],
  rootWeights: Float64Array | undefined,
  lanes: Lane[],
): Promise<Triangle> {
  const [n, width] = [columns[0].vector.length, columns.length];
  const capacity = Math.ceil(BATCH_CELLS / BLOCK_ROWS / width);
  let start = 0;

  async function run(lane: Lane): Promise<Triangle> {
    const blocks = new Float64Array(capacity * width * BLOCK_ROWS);
    let batch: Batch = { factor: emptyFactor(width), blocks, blockCount: 0 };
    while (start < n) {
      for (batch.blockCount = 0; batch.blockCount < capacity && start < n; start += BLOCK_ROWS)
        fillBlock(blockOf(batch, batch.blockCount++), columns, rootWeights, start);
      batch = await lane(batch);
    }
    return batch.factor;
  }
  return (await Promise.all(lanes.map(run))).reduce(merge);
}
