/** Smaller buffers are not worth a call. */
const LEAST_BYTES = 4_096;
const MOST_GARBAGE_BYTES = 10e6;
/** V8 starts a full collection after each 64 MiB of new buffers. */
const PROMPTING_BYTES = 70e6;

let garbageBytes = 0;

/**
 * Counts memory that has fallen out of use, and now and then prompts a full collection, for which there is no call.
 * Left to itself, each thread lets some 100 MB pile up.
 */
export function noteGarbage(bytes: number): void {
  garbageBytes += bytes;
  if (garbageBytes < MOST_GARBAGE_BYTES) return;
  garbageBytes = 0;
  // A buffer that is never written to takes no memory, but counts. The slice keeps the minifier from dropping it.
  new ArrayBuffer(PROMPTING_BYTES).slice(0, 0);
}

/** Each array's memory, for moving it. Small ones are left to be copied. */
export function buffersOf(arrays: ArrayBufferView[]): ArrayBuffer[] {
  return [...new Set(arrays.map(({ buffer }) => buffer as ArrayBuffer))].filter(
    ({ byteLength }) => byteLength >= LEAST_BYTES,
  );
}

/** Gives back the memory of arrays that nothing will read again, whoever still holds a view of them. */
export function release(arrays: ArrayBufferView[]): void {
  const transfer = buffersOf(arrays);
  const bytes = transfer.reduce((total, { byteLength }) => total + byteLength, 0);
  if (bytes > 0) structuredClone(transfer, { transfer });
  noteGarbage(bytes);
}

/** A longer copy. The part not yet written to takes no memory. */
export function enlarged<T extends Int8Array | Uint8Array | Uint32Array | Float64Array>(array: T, length: number): T {
  const larger = new (array.constructor as new (length: number) => T)(length);
  larger.set(array);
  noteGarbage(array.byteLength);
  return larger;
}
