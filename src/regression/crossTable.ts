// The weighted counts linking the largest absorbed effect's groups to the levels of the others: N = D₁'WD₂.

import type { Groups } from '../design/groups';
import { countCodes } from '../numeric/codes';

/** Sparse by group: group g owns the entries from starts[g] to starts[g + 1]. */
export interface CrossTable {
  starts: Int32Array;
  /** The other effects' levels are numbered on from one effect to the next. */
  levels: Int32Array;
  totals: Float64Array;
  /** Row positions sorted by group; group g owns those from rowStarts[g] to rowStarts[g + 1]. */
  rowsByGroup: Int32Array;
  rowStarts: Int32Array;
}

export function crossTable(main: Groups, others: Groups[], offsets: number[], weights?: Float64Array): CrossTable {
  const [n, groups, width] = [main.codes.length, main.levels.length, offsets.at(-1)!];
  const rowStarts = new Int32Array(groups + 1);
  countCodes(main.codes, groups).forEach((size, group) => (rowStarts[group + 1] = rowStarts[group] + size));
  const rowsByGroup = new Int32Array(n);
  const next = rowStarts.slice();
  for (let row = 0; row < n; row++) rowsByGroup[next[main.codes[row]]++] = row;

  const capacity = Math.min(n * others.length, groups * width);
  const [starts, levels, totals] = [new Int32Array(groups + 1), new Int32Array(capacity), new Float64Array(capacity)];
  const entryOf = new Int32Array(width).fill(-1);
  let size = 0;
  for (let group = 0; group < groups; group++) {
    for (let effect = 0; effect < others.length; effect++) {
      const { codes } = others[effect];
      for (let at = rowStarts[group]; at < rowStarts[group + 1]; at++) {
        const row = rowsByGroup[at];
        const level = offsets[effect] + codes[row];
        if (entryOf[level] < starts[group]) levels[(entryOf[level] = size++)] = level;
        totals[entryOf[level]] += weights ? weights[row] : 1;
      }
    }
    starts[group + 1] = size;
  }
  return { starts, levels, totals, rowsByGroup, rowStarts };
}

/** Nv */
export function timesCross({ starts, levels, totals }: CrossTable, v: Float64Array): Float64Array {
  const result = new Float64Array(starts.length - 1);
  for (let group = 0; group < result.length; group++) {
    for (let at = starts[group]; at < starts[group + 1]; at++) result[group] += totals[at] * v[levels[at]];
  }
  return result;
}

/** N'v */
export function timesCrossTransposed(
  { starts, levels, totals }: CrossTable,
  v: Float64Array,
  width: number,
): Float64Array {
  const result = new Float64Array(width);
  for (let group = 0; group < v.length; group++) {
    for (let at = starts[group]; at < starts[group + 1]; at++) result[levels[at]] += totals[at] * v[group];
  }
  return result;
}

/** How many separate sets of levels there are, where two levels are joined if some group has both. */
export function countComponents(main: Groups, other: Groups): number {
  const parents = new Int32Array(other.levels.length).map((_, level) => level);
  const root = (level: number): number => {
    while (parents[level] !== level) level = parents[level] = parents[parents[level]];
    return level;
  };
  const firstLevel = new Int32Array(main.levels.length).fill(-1);
  main.codes.forEach((group, row) => {
    if (firstLevel[group] < 0) firstLevel[group] = other.codes[row];
    else parents[root(other.codes[row])] = root(firstLevel[group]);
  });
  return parents.filter((parent, level) => parent === level).length;
}
