// The level of each row, in as few bytes as the count of levels allows. −1 is missing.

export type Codes = Int8Array | Int16Array | Int32Array;

export function isCodes(values: object): values is Codes {
  return values instanceof Int8Array || values instanceof Int16Array || values instanceof Int32Array;
}

/** Codes that are all missing so far, with room for this many levels. */
export function noCodes(length: number, levels: number): Codes {
  const Type = levels <= 2 ** 7 ? Int8Array : levels <= 2 ** 15 ? Int16Array : Int32Array;
  return new Type(length).fill(-1);
}

/** Each code replaced by its entry in `recode`, which is below `levels`. */
export function recoded(codes: Codes, recode: ArrayLike<number>, levels: number): Codes {
  const result = noCodes(codes.length, levels);
  for (let i = 0; i < codes.length; i++) if (codes[i] >= 0) result[i] = recode[codes[i]];
  return result;
}

/** How many of `codes` take each value from 0 to `levels` − 1. */
export function countCodes(codes: Codes, levels: number): Int32Array {
  const counts = new Int32Array(levels);
  for (let i = 0; i < codes.length; i++) if (codes[i] >= 0) counts[codes[i]]++;
  return counts;
}
