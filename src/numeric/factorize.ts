// The R factor of a set of columns. A model usually differs from the one before by a term or two, so a large
// factorisation is kept and updated: columns leave by reflections, and join by Gram–Schmidt done twice.

import { BLOCK_ROWS, combineColumns, forEachBlock, type ScaledColumn } from './blocks';
import { extentOf } from './extent';
import { foldInParallel, type Lane } from './foldInParallel';
import { columnProduct, emptyFactor, foldBlock, reflectInto } from './householder';
import { conditionOf, invertUpper, solveTransposed, solveUpper, type Triangle } from './triangular';
import { dot, plusMultiple, stretch, type Vector } from './vector';

/** Less arithmetic than this is quicker to do again than to keep. */
const WORTH_KEEPING = 2e7;
/** Less than this is over before another thread could help. */
const WORTH_SHARING = 1e8;
/** Joining one column costs about as much as factorising a design of this many. */
const JOINING_COST = 8;
/** Updating is as accurate as starting afresh only while the columns are far from collinear, and not for ever. */
const [WORST_CONDITION, MOST_UPDATES] = [1e3, 30];

interface Kept {
  /** Held weakly, so that a closed file's columns can be freed. */
  columns: { vector: WeakRef<Vector>; shift: number }[];
  rootWeights?: WeakRef<Float64Array>;
  factor: Float64Array[];
  updates: number;
}

let kept: Kept | undefined;

function keep(
  columns: ScaledColumn[],
  rootWeights: Float64Array | undefined,
  factor: Float64Array[],
  updates = 0,
): Float64Array[] {
  kept = {
    columns: columns.map(({ vector, shift }) => ({ vector: new WeakRef(vector), shift })),
    rootWeights: rootWeights && new WeakRef(rootWeights),
    factor,
    updates,
  };
  return factor;
}

/** A rebuilt design holds new arrays with the old values, such as its logs and dummies. */
function haveSameValues(a: Vector | undefined, b: Vector): boolean {
  if (a === b) return true;
  if (a?.length !== b.length || extentOf(a).mean !== extentOf(b).mean) return false;
  const scratch = [new Float64Array(BLOCK_ROWS), new Float64Array(BLOCK_ROWS)];
  for (let start = 0; start < a.length; start += BLOCK_ROWS) {
    const count = Math.min(BLOCK_ROWS, a.length - start);
    const [ours, theirs] = [stretch(a, start, count, scratch[0]), stretch(b, start, count, scratch[1])];
    for (let i = 0; i < count; i++) if (ours[i] !== theirs[i]) return false;
  }
  return true;
}

/** The coordinates of the last of `columns`, given the R factor of the others. */
function join(r: Triangle, columns: ScaledColumn[], rootWeights: Float64Array | undefined): Float64Array {
  const last = r.length;
  let coordinates: Float64Array = new Float64Array(last);
  let squaresLeft = 0;
  for (let pass = 0; pass < 2; pass++) {
    const removal = Float64Array.of(...solveUpper(r, coordinates).map((value) => -value), 1);
    const products = new Float64Array(last + 1);
    forEachBlock(columns, rootWeights, (block) => {
      if (pass > 0) combineColumns(block, removal, last);
      for (let j = 0; j <= last; j++) products[j] += columnProduct(block, j, last);
    });
    const correction = solveTransposed(r, products);
    coordinates = plusMultiple(coordinates, 1, correction);
    squaresLeft = products[last] - dot(correction, correction);
  }
  return Float64Array.of(...coordinates, Math.sqrt(squaresLeft));
}

/** Undefined where starting afresh would be quicker or more accurate. */
function update(columns: ScaledColumn[], rootWeights: Float64Array | undefined): Float64Array[] | undefined {
  if (!kept || !(rootWeights ? haveSameValues(kept.rootWeights?.deref(), rootWeights) : !kept.rootWeights))
    return undefined;
  const { columns: old, factor, updates } = kept;
  const found = columns.map(({ vector, shift }, j) => {
    const isSame = (other: Kept['columns'][number]): boolean =>
      other.shift === shift && haveSameValues(other.vector.deref(), vector);
    // Its own place first, since two columns may be equal.
    return j < old.length && isSame(old[j]) ? j : old.findIndex(isSame);
  });
  if (found.length === old.length && found.every((position, j) => position === j))
    return keep(columns, rootWeights, factor, updates);
  if (updates >= MOST_UPDATES) return undefined;
  const order = [...columns.keys()].sort((a, b) => Number(found[a] < 0) - Number(found[b] < 0));
  const staying = found.filter((position) => position >= 0);
  if ((columns.length - staying.length) * JOINING_COST > columns.length || staying.length > old.length)
    return undefined;

  const r: Triangle = staying.map((position) => factor[position].slice());
  for (let j = 0; j < r.length; j++) reflectInto(r, j, j);
  const wellConditioned = (): boolean =>
    r.every((column, j) => Math.abs(column[j]) > 0) && conditionOf(r, invertUpper(r)) < WORST_CONDITION;
  while (r.length < columns.length) {
    if (!wellConditioned()) return undefined;
    r.push(
      join(
        r,
        order.slice(0, r.length + 1).map((j) => columns[j]),
        rootWeights,
      ),
    );
  }
  if (!wellConditioned()) return undefined;
  const updated = emptyFactor(columns.length);
  order.forEach((j, position) => updated[j].set(r[position].subarray(0, position + 1)));
  return keep(columns, rootWeights, updated, updates + 1);
}

const workOf = (columns: ScaledColumn[]): number => columns[0].vector.length * columns.length ** 2;

/** Each column's coordinates in one orthonormal basis. */
export function factorize(columns: ScaledColumn[], rootWeights: Float64Array | undefined): Float64Array[] {
  const large = workOf(columns) >= WORTH_KEEPING;
  const updated = large && update(columns, rootWeights);
  if (updated) return updated;
  const factor = emptyFactor(columns.length);
  forEachBlock(columns, rootWeights, (block) => foldBlock(factor, block));
  return large ? keep(columns, rootWeights, factor) : factor;
}

/** Shares out a large factorisation, and keeps it for `factorize` to find. */
export async function factorizeAhead(
  columns: ScaledColumn[],
  rootWeights: Float64Array | undefined,
  lanes: Lane[],
): Promise<void> {
  if (lanes.length < 2 || workOf(columns) < WORTH_SHARING || update(columns, rootWeights)) return;
  keep(columns, rootWeights, await foldInParallel(columns, rootWeights, lanes));
}
