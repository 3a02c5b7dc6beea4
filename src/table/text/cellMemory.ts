import { emptyCells, type Cells } from '../read/cells';
import { noTexts } from '../read/texts';

/** A value and a form, for a count of rows that keeps the values aligned. */
const bytesFor = (rows: number): number => 9 * 8 * Math.ceil(rows / 8);

/** One buffer for the cells of a piece. A later piece uses it again, so that reading leaves little garbage. */
export class CellMemory {
  private used = 0;

  constructor(public buffer: ArrayBuffer = new ArrayBuffer(0)) {
    new Uint8Array(buffer).fill(0);
  }

  /** Empty cells for one of about this many columns. */
  take(rows: number, columns: number): Cells {
    const bytes = bytesFor(rows);
    if (this.used === 0 && bytes * columns > this.buffer.byteLength)
      this.buffer = new ArrayBuffer(Math.ceil(1.1 * bytes * columns));
    if (this.used + bytes > this.buffer.byteLength) return emptyCells(rows);
    const start = this.used;
    this.used += bytes;
    return {
      values: new Float64Array(this.buffer, start, rows),
      forms: new Uint8Array(this.buffer, start + 8 * rows, rows),
      texts: noTexts(),
    };
  }
}
