import { asCategories, type Value } from '../formula/values';
import { levelAt, pickLevels, type Levels } from '../table/levels';
import { levelOrder, type Categories } from '../table/table';

/** A category on a model's rows: no missing codes and no empty levels. */
export interface Groups {
  name: string;
  /** Always of one width, which keeps the loops over them quick. */
  codes: Int32Array;
  levels: Levels;
}

/** The codes that occur on the rows, in order of appearance, and each code's place in that order. */
function codesOn({ codes, levels }: Categories, rows: Int32Array): { used: number[]; places: Int32Array } {
  const places = new Int32Array(levels.length).fill(-1);
  const used: number[] = [];
  for (let i = 0; i < rows.length && used.length < places.length; i++) {
    const code = codes[rows[i]];
    if (code >= 0 && places[code] < 0) places[code] = used.push(code) - 1;
  }
  return { used, places };
}

export function levelsOn(value: Value, rows: Int32Array): Levels {
  const categories = asCategories(value);
  return pickLevels(categories.levels, codesOn(categories, rows).used);
}

/** Levels come in order of appearance, which is all that clusters and absorbed effects need. */
export function groupsOn(name: string, value: Value, rows: Int32Array): Groups {
  const categories = asCategories(value);
  const { used, places } = codesOn(categories, rows);
  const [source, codes] = [categories.codes, new Int32Array(rows.length)];
  for (let i = 0; i < rows.length; i++) codes[i] = places[source[rows[i]]];
  return { name, codes, levels: pickLevels(categories.levels, used) };
}

/** The levels that occur on the rows, in natural order with any chosen reference first. */
export function sortedLevels(value: Value, rows: Int32Array): string[] {
  const categories = asCategories(value);
  const levels = codesOn(categories, rows)
    .used.sort(levelOrder(categories))
    .map((code) => levelAt(categories.levels, code));
  return levels.sort((a, b) => Number(b === categories.reference) - Number(a === categories.reference));
}
