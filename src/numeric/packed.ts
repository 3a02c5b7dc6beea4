// A column in about as few bytes as its text. At eight a cell, ratings, zeros and gaps would take several times that.

import { enlarged, noteGarbage, release } from './release';
import { areConsecutive, compact, materialize, type LazyVector, type Vector } from './vector';

// Each value has a one-byte tag. From `LOWEST` up it is the value itself; below, it says how the value is kept.
const DOUBLE = -128;
const LONG = -127;
const SHORT = -126;
const TENTHS = -125;
const MISSING = -124;
const LOWEST = -123;

const BLOCK_BITS = 5;
const SAMPLE_SIZE = 500;

function tagOf(value: number): number {
  if (Number.isNaN(value)) return MISSING;
  const whole = value | 0;
  // Only a double keeps the sign of −0.
  if (1 / value === -Infinity) return DOUBLE;
  if (whole === value) return whole >= LOWEST && whole <= 127 ? whole : (whole << 16) >> 16 === whole ? SHORT : LONG;
  return (((10 * value) << 16) >> 16) / 10 === value ? TENTHS : DOUBLE;
}

function extraBytes(tag: number): number {
  return tag >= MISSING ? 0 : tag === DOUBLE ? 8 : tag === LONG ? 4 : 2;
}

interface Store {
  tags: Int8Array;
  /** The values that their tags cannot hold, in order. */
  extras: DataView;
  used: number;
  /** Where the extras of each block of rows start. */
  starts: Uint32Array;
}

const NO_EXTRAS = new DataView(new ArrayBuffer(0));
const NO_STARTS = new Uint32Array(0);
const blocksIn = (length: number): number => (length >> BLOCK_BITS) + 1;

/** Its methods are named after those of the array that it stands in for. */
export class Packed implements LazyVector {
  private constructor(
    private readonly store: Store,
    private readonly first: number,
    readonly length: number,
  ) {}

  static missing(length: number): Packed {
    return new Packed(
      { tags: new Int8Array(length).fill(MISSING), extras: NO_EXTRAS, used: 0, starts: NO_STARTS },
      0,
      length,
    );
  }

  get arrays(): ArrayBufferView[] {
    return [this.store.tags, this.store.extras, this.store.starts];
  }

  subarray(start: number, end: number): Packed {
    return new Packed(this.store, this.first + start, end - start);
  }

  /** The rows added are missing. */
  enlarged(length: number): Packed {
    return new Packed({ ...this.store, tags: enlarged(this.store.tags, length).fill(MISSING, this.length) }, 0, length);
  }

  /** Only for rows after those that were set before. */
  set(values: Float64Array, start: number): void {
    const { store } = this;
    const tags = store.tags.subarray(start, start + values.length);
    let needed = store.used;
    for (let i = 0; i < values.length; i++) needed += extraBytes((tags[i] = tagOf(values[i])));
    if (needed === store.used) return;
    this.makeRoom(needed, (start + values.length) / this.length);
    const { extras, starts } = store;
    let at = store.used;
    for (let i = 0; i < values.length; i++) {
      const tag = tags[i];
      if (tag >= MISSING) continue;
      // Plus one, so that zero can mean a block with no extras yet.
      starts[(start + i) >> BLOCK_BITS] ||= at + 1;
      if (tag === DOUBLE) extras.setFloat64(at, values[i], true);
      else if (tag === LONG) extras.setInt32(at, values[i], true);
      else extras.setInt16(at, tag === SHORT ? values[i] : 10 * values[i], true);
      at += extraBytes(tag);
    }
    store.used = at;
  }

  /** `share` is how much of the column those bytes are for. */
  private makeRoom(bytes: number, share: number): void {
    const { store } = this;
    if (store.starts.length < blocksIn(this.length)) store.starts = enlarged(store.starts, blocksIn(this.length));
    if (bytes <= store.extras.byteLength) return;
    const size = Math.ceil(Math.max(bytes / share, 1.5 * store.extras.byteLength));
    store.extras = new DataView(enlarged(new Uint8Array(store.extras.buffer), size).buffer);
  }

  private extrasStart(row: number): number {
    const { tags, starts } = this.store;
    let at = starts[row >> BLOCK_BITS] - 1;
    for (let before = (row >> BLOCK_BITS) << BLOCK_BITS; before < row; before++) at += extraBytes(tags[before]);
    return at;
  }

  fill(target: Float64Array, start: number): void {
    const { tags, extras } = this.store;
    const from = this.first + start;
    for (let i = 0, at = -1; i < target.length; i++) {
      const tag = tags[from + i];
      if (!(tag < MISSING)) {
        target[i] = tag === MISSING ? NaN : tag;
        continue;
      }
      if (at < 0) at = this.extrasStart(from + i);
      if (tag === DOUBLE) target[i] = extras.getFloat64(at, true);
      else if (tag === LONG) target[i] = extras.getInt32(at, true);
      else target[i] = tag === SHORT ? extras.getInt16(at, true) : extras.getInt16(at, true) / 10;
      at += extraBytes(tag);
    }
  }
}

export type Stored = Float64Array | Packed;

/** Whether a sample of the values would take at most half the memory. A smaller saving is not worth the slower reading. */
export function isWorthPacking(values: Float64Array): boolean {
  const size = Math.min(SAMPLE_SIZE, values.length);
  let bytes = 0;
  for (let i = 0; i < size; i++) {
    const tag = tagOf(values[Math.floor((i * values.length) / size)]);
    // Tenths count double: they are slow to read, and a column of little else has text enough to afford doubles.
    bytes += 1 + extraBytes(tag) * (tag === TENTHS ? 2 : 1);
  }
  return bytes <= 4 * size;
}

/** Uses up the array, unless it is what comes back. */
export function packed(values: Stored): Stored {
  if (values instanceof Packed || !isWorthPacking(values)) return values;
  const column = Packed.missing(values.length);
  column.set(values, 0);
  release([values]);
  return column;
}

/** Uses up a packed column. */
export function intoArray(stored: Stored): Float64Array {
  const values = materialize(stored);
  if (stored instanceof Packed) release(stored.arrays);
  return values;
}

/** The values at the ascending `rows`, which uses up the others. */
export function compactStored(values: Stored, rows: Int32Array): Stored {
  if (values instanceof Float64Array) return compact(values, rows);
  return areConsecutive(rows)
    ? values.subarray(rows[0], rows[0] + rows.length)
    : packed(compact(intoArray(values), rows));
}

/** As an array, for a moment's use: a copy is counted as garbage. */
export function unpacked(vector: Vector): Float64Array {
  const values = materialize(vector);
  if (values !== vector) noteGarbage(values.byteLength);
  return values;
}
