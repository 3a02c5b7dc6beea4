import { asCategories, type Value } from '../formula/values';
import { gather } from '../numeric/vector';
import { levelAt, pickLevels, type Levels } from '../table/levels';
import { levelOrder } from '../table/table';

/** A category on a model's rows: no missing codes and no empty levels. */
export interface Groups {
  name: string;
  codes: Int32Array;
  levels: Levels;
}

/** Levels come in order of appearance, which is all that clusters and absorbed effects need. */
export function groupsOn(name: string, value: Value, rows: Int32Array): Groups & { sourceCodes: number[] } {
  const categories = asCategories(value);
  const source = gather(categories.codes, rows);
  const recode = new Int32Array(categories.levels.length).fill(-1);
  const sourceCodes: number[] = [];
  let renumbered = false;
  for (let i = 0; i < source.length; i++) {
    if (recode[source[i]] >= 0) continue;
    renumbered ||= source[i] !== sourceCodes.length;
    recode[source[i]] = sourceCodes.push(source[i]) - 1;
  }
  const codes = renumbered ? source.map((code) => recode[code]) : source;
  return { name, codes, levels: pickLevels(categories.levels, sourceCodes), sourceCodes };
}

/** The levels that occur on the rows, in natural order with any chosen reference first. */
export function sortedLevels(value: Value, rows: Int32Array): string[] {
  const categories = asCategories(value);
  const levels = groupsOn('', value, rows)
    .sourceCodes.sort(levelOrder(categories))
    .map((code) => levelAt(categories.levels, code));
  return levels.sort((a, b) => Number(b === categories.reference) - Number(a === categories.reference));
}
