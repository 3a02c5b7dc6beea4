// Small whole numbers at two bytes each. At eight, a file of ratings or counts would take four times its own size.

import { noteGarbage } from './release';
import { materialize, type LazyVector, type Vector } from './vector';

const MISSING = -32_768;

/** Whether two bytes hold the value exactly. */
export function isShort(value: number): boolean {
  return Object.is((value << 16) >> 16, value) && value !== MISSING;
}

class Packed implements LazyVector {
  constructor(private readonly shorts: Int16Array) {}

  get length(): number {
    return this.shorts.length;
  }

  fill(target: Float64Array, start: number): void {
    const { shorts } = this;
    for (let i = 0; i < target.length; i++) target[i] = shorts[start + i] === MISSING ? NaN : shorts[start + i];
  }
}

/** The same values in a quarter of the memory where all are short or NaN, and else the array itself. */
export function packed(values: Float64Array): Vector {
  for (let i = 0; i < values.length; i++) if (!isShort(values[i]) && !Number.isNaN(values[i])) return values;
  const shorts = new Int16Array(values.length);
  for (let i = 0; i < values.length; i++) shorts[i] = Number.isNaN(values[i]) ? MISSING : values[i];
  noteGarbage(values.byteLength);
  return new Packed(shorts);
}

/** As an array, for a moment's use: a copy is counted as garbage. */
export function unpacked(vector: Vector): Float64Array {
  const values = materialize(vector);
  if (values !== vector) noteGarbage(values.byteLength);
  return values;
}
