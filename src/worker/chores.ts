// The work that threads share: splitting pieces of a text file, and folding rows into a factorisation.

import { transfer } from 'comlink';
import { foldBatch, type Batch } from '../numeric/foldInParallel';
import { buffersOf, noteGarbage } from '../numeric/release';
import { toFailure, type Outcome } from '../table/notice';
import { arraysOf } from '../table/read/cells';
import { tokenize, type Piece, type Tokenized } from '../table/text/tokenize';

/** Moves the batch's memory to the other thread, instead of copying it. */
export function handOver(batch: Batch): Batch {
  return transfer(batch, [batch.factor[0].buffer, batch.blocks.buffer] as ArrayBuffer[]);
}

const IDLE_MS = 100;
let idle: ReturnType<typeof setTimeout> | undefined;

export const chores = {
  ready: (): boolean => true,
  fold: (batch: Batch): Batch => handOver(foldBatch(batch)),

  async tokenize(piece: Piece): Promise<Outcome<Tokenized>> {
    try {
      const value = await tokenize(piece);
      return transfer({ value }, buffersOf([new Uint8Array(value.memory), ...value.grid.columns.flatMap(arraysOf)]));
    } catch (error) {
      return { failure: toFailure(error) };
    } finally {
      // An idle thread would never collect what is left of its last pieces.
      clearTimeout(idle);
      idle = setTimeout(noteGarbage, IDLE_MS, Infinity);
    }
  },
};
