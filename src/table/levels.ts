// A category's labels. A few are an array; a million names stay packed, and each becomes a string when it is asked for.

export interface Levels extends Iterable<string> {
  readonly length: number;
  /** Not for the code −1, which an array counts from its end. */
  at(code: number): string | undefined;
}

export const MOST_STRINGS = 50_000;

export function levelsFrom(length: number, at: (code: number) => string): Levels {
  if (length <= MOST_STRINGS) return Array.from({ length }, (_, code) => at(code));
  return {
    length,
    at,
    *[Symbol.iterator]() {
      for (let code = 0; code < length; code++) yield at(code);
    },
  };
}

/** Empty for a missing cell's code. */
export function levelAt(levels: Levels, code: number): string {
  return code < 0 ? '' : levels.at(code)!;
}

export function pickLevels(levels: Levels, codes: ArrayLike<number>): Levels {
  return levelsFrom(codes.length, (code) => levelAt(levels, codes[code]));
}

/** −1 where there is no such level. */
export function codeOfLevel(levels: Levels, wanted: string): number {
  for (let code = 0; code < levels.length; code++) if (levels.at(code) === wanted) return code;
  return -1;
}
