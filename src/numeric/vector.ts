import type { Codes } from './codes';

/** A column that is computed a stretch at a time, so that dummies and products never take n doubles each. */
export interface LazyVector {
  readonly length: number;
  /** Fills all of `target` with the values from `start` on. */
  fill(target: Float64Array, start: number): void;
}

export type Vector = Float64Array | LazyVector;

/** A length of stretch that stays in the processor's cache. */
export const STRETCH = 1_024;

/** The values from `start` to `start + count`, valid until `scratch` is used again. */
export function stretch(vector: Vector, start: number, count: number, scratch: Float64Array): Float64Array {
  if (vector instanceof Float64Array) return vector.subarray(start, start + count);
  const target = scratch.subarray(0, count);
  vector.fill(target, start);
  return target;
}

/** Kept between calls, since a new one for each of thousands of columns adds up. */
const scratches: Float64Array[] = [];

/** Visits the stretches in order. Each is valid only during its visit. */
export function forEachStretch(vector: Vector, visit: (values: Float64Array, start: number) => void): void {
  const scratch = scratches.pop() ?? new Float64Array(STRETCH);
  for (let start = 0; start < vector.length; start += STRETCH)
    visit(stretch(vector, start, Math.min(STRETCH, vector.length - start), scratch), start);
  scratches.push(scratch);
}

export function materialize(vector: Vector): Float64Array {
  if (vector instanceof Float64Array) return vector;
  const values = new Float64Array(vector.length);
  vector.fill(values, 0);
  return values;
}

const oneValue = new Float64Array(1);

/** Not for use inside a `fill`, whose target may be this function's one cell. */
export function valueAt(vector: Vector, index: number): number {
  if (vector instanceof Float64Array) return vector[index];
  vector.fill(oneValue, index);
  return oneValue[0];
}

export function constant(length: number, value: number): LazyVector {
  return { length, fill: (target) => void target.fill(value) };
}

let lastOnes = constant(0, 1);

/** The same object from one model to the next, so that what was measured and factorised of it is found again. */
export function ones(length: number): LazyVector {
  if (lastOnes.length !== length) lastOnes = constant(length, 1);
  return lastOnes;
}

export function indicator(codes: Codes, level: number): LazyVector {
  return {
    length: codes.length,
    fill(target, start) {
      for (let i = 0; i < target.length; i++) target[i] = Number(codes[start + i] === level);
    },
  };
}

/** Each code's entry in `perLevel`, and NaN for a missing one. */
export function lookedUp(codes: Codes, perLevel: number[]): LazyVector {
  return {
    length: codes.length,
    fill(target, start) {
      for (let i = 0; i < target.length; i++) target[i] = codes[start + i] < 0 ? NaN : perLevel[codes[start + i]];
    },
  };
}

export function product(factors: Vector[]): Vector {
  if (factors.length === 1) return factors[0];
  let scratch = new Float64Array(0);
  return {
    length: factors[0].length,
    fill(target: Float64Array, start: number) {
      const count = target.length;
      if (scratch.length < count) scratch = new Float64Array(count);
      target.fill(1);
      for (const factor of factors) {
        const values = stretch(factor, start, count, scratch);
        for (let i = 0; i < count; i++) target[i] *= values[i];
      }
    },
  };
}

export function shifted(vector: Vector, by: number): LazyVector {
  return {
    length: vector.length,
    fill(target, start) {
      const values = stretch(vector, start, target.length, target);
      for (let i = 0; i < target.length; i++) target[i] = values[i] + by;
    },
  };
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** The Euclidean length, safe from overflow whatever the units. */
export function norm(values: Float64Array): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  if (largest === 0) return 0;
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += (values[i] / largest) ** 2;
  return largest * Math.sqrt(sum);
}

export function unitVector(length: number, index: number): Float64Array {
  const unit = new Float64Array(length);
  unit[index] = 1;
  return unit;
}

/** Like `Float64Array.from({ length }, at)`, which is several times slower. */
export function tabulate(length: number, at: (index: number) => number): Float64Array {
  const values = new Float64Array(length);
  for (let i = 0; i < length; i++) values[i] = at(i);
  return values;
}

/** a + factor × b */
export function plusMultiple(a: Float64Array, factor: number, b: Float64Array): Float64Array {
  const sum = new Float64Array(a.length);
  for (let i = 0; i < a.length; i++) sum[i] = a[i] + factor * b[i];
  return sum;
}

export function evenlySpaced(from: number, to: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => (i === count - 1 ? to : from + ((to - from) * i) / (count - 1)));
}

function pick(target: Float64Array, values: Float64Array, rows: Int32Array, start: number): void {
  for (let i = 0; i < target.length; i++) target[i] = values[rows[start + i]];
}

/** The values at ascending `rows`: the array itself when that is all of them. */
export function gather<T extends Float64Array | Codes>(values: T, rows: Int32Array): T {
  if (rows.length === values.length) return values;
  const picked = new (values.constructor as new (length: number) => T)(rows.length);
  for (let i = 0; i < rows.length; i++) picked[i] = values[rows[i]];
  return picked;
}

export function areConsecutive(rows: Int32Array): boolean {
  return rows.at(-1) === rows[0] + rows.length - 1;
}

/** The same in the array's own memory, which is left in disorder. */
export function compact<T extends Float64Array | Codes | Uint8Array>(values: T, rows: Int32Array): T {
  const first = rows[0] ?? 0;
  if (!areConsecutive(rows)) for (let i = 0; i < rows.length; i++) values[first + i] = values[rows[i]];
  return values.subarray(first, first + rows.length) as T;
}

/** The values at ascending `rows` without a copy, so that a model on some rows takes no more memory than one on all. */
export function subset(values: Vector, rows: Int32Array): Vector {
  if (rows.length === values.length) return values;
  if (values instanceof Float64Array)
    return { length: rows.length, fill: (target: Float64Array, start: number) => pick(target, values, rows, start) };
  const scratch = new Float64Array(Math.min(STRETCH, values.length));
  return {
    length: rows.length,
    fill(target: Float64Array, start: number) {
      const end = rows[start + target.length - 1] + 1;
      for (let i = 0; i < target.length;) {
        const first = rows[start + i];
        const near = stretch(values, first, Math.min(STRETCH, end - first), scratch);
        do target[i] = near[rows[start + i] - first];
        while (++i < target.length && rows[start + i] - first < near.length);
      }
    },
  };
}

export function someValue(vector: Vector, test: (value: number, index: number) => boolean): boolean {
  for (let i = 0; i < vector.length; i++) if (test(valueAt(vector, i), i)) return true;
  return false;
}

/** Where `value` stands in the ascending array, or would be inserted. */
export function lowerBound(sorted: ArrayLike<number>, value: number): number {
  let low = 0;
  // Arithmetic in place of a branch, which the processor would guess wrong half the time.
  for (let size = sorted.length; size > 1; size -= size >>> 1)
    low += (size >>> 1) & -Number(sorted[low + (size >>> 1) - 1] < value);
  return low + Number(sorted[low] < value);
}
