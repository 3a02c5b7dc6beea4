// Turns the rows of a scatter into layers: every point while there are few, and a density with the rows that
// stand out once there are many. Nothing is sampled.

import { rowNamer } from '../../analysis/outline';
import { finiteValues, highest, range } from '../../numeric/descriptive';
import { once } from '../../numeric/once';
import { evenlySpaced, lowerBound } from '../../numeric/vector';
import type { Fit } from '../../regression/fit';
import { cooksDistanceAt } from '../../regression/influence';
import { attempt } from '../../table/notice';
import type { Table } from '../../table/table';
import { MOST_POINTS, type Layer, type Points, type Tone } from '../figure';
import { formatCount } from '../format';

const [COLUMNS, ROWS] = [72, 48];
const OUTLYING_POINTS = 200;
const INFLUENTIAL_POINTS = 20;

export interface Scatter {
  table: Table;
  /** The table row of each point, ascending. */
  rows: Int32Array;
  x: Float64Array;
  y: Float64Array;
  /** Each point's index into `names`. */
  groups?: { indices: Float64Array; names: string[] };
  /** Positions that must be drawn one by one. */
  notable?: () => number[];
  /** A smaller limit than MOST_POINTS, for small panels. */
  most?: number;
}

export interface Cloud {
  layers: Layer[];
  /** A sentence for the caption where density is drawn, else empty. */
  note: string;
}

export function pointsOf(
  table: Table,
  rows: number[],
  x: number[],
  y: number[],
  tone: Tone,
  extra?: Partial<Points>,
): Points {
  const nameOf = rowNamer(table);
  return { kind: 'points', x, y, rows, names: nameOf && rows.map(nameOf), tone, ...extra };
}

const influentialPositions = once((fit: Fit): number[] => {
  const distanceAt = attempt(() => cooksDistanceAt(fit)).value;
  return distanceAt ? highest(fit.n, INFLUENTIAL_POINTS, distanceAt) : [];
});

/** A scatter of a fit's rows, in which the influential and the `selected` ones always show. */
export function scatterOf(fit: Fit, x: Float64Array, y: Float64Array, selected: number[] = []): Scatter {
  const { table, rows } = fit.design;
  const chosen = (): number[] =>
    selected.map((row) => lowerBound(rows, row)).filter((position, i) => rows[position] === selected[i]);
  return { table, rows, x, y, notable: () => [...influentialPositions(fit), ...chosen()] };
}

function densityOf({ x, y }: Scatter): { layer: Layer; outlying: number[] } {
  const [[left, right], [bottom, top]] = [x, y].map((values) => range(finiteValues(values)));
  const [perX, perY] = [(COLUMNS - 1) / (right - left || 1), (ROWS - 1) / (top - bottom || 1)];
  const cells = new Int16Array(x.length).fill(-1);
  const counts = new Int32Array(COLUMNS * ROWS);
  for (let i = 0; i < x.length; i++) {
    if (!Number.isFinite(x[i] + y[i])) continue;
    cells[i] = (((y[i] - bottom) * perY + 0.5) | 0) * COLUMNS + (((x[i] - left) * perX + 0.5) | 0);
    counts[cells[i]]++;
  }

  // The emptiest cells give up their rows to be drawn singly, as far as the budget goes.
  const sparse = [...counts.keys()].filter((cell) => counts[cell] > 0);
  const distance = (cell: number): number =>
    Math.hypot((cell % COLUMNS) / COLUMNS - 0.5, Math.floor(cell / COLUMNS) / ROWS - 0.5);
  sparse.sort((a, b) => counts[a] - counts[b] || distance(b) - distance(a));
  const singly = new Uint8Array(counts.length);
  let budget = OUTLYING_POINTS;
  for (const cell of sparse) singly[cell] = Number((budget -= counts[cell]) >= 0);
  const outlying = [x.indexOf(left), x.indexOf(right), y.indexOf(bottom), y.indexOf(top)];
  for (let i = 0; i < x.length; i++) if (cells[i] >= 0 && singly[cells[i]]) outlying.push(i);

  const z = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (__, column) =>
      singly[row * COLUMNS + column] ? NaN : Math.log(counts[row * COLUMNS + column] || NaN),
    ),
  );
  const centres = {
    x: evenlySpaced(left, left + (COLUMNS - 1) / perX, COLUMNS),
    y: evenlySpaced(bottom, bottom + (ROWS - 1) / perY, ROWS),
  };
  return { layer: { kind: 'density', ...centres, z, tone: 'accent' }, outlying: outlying.filter((i) => i >= 0) };
}

export function cloud(scatter: Scatter): Cloud {
  const { table, rows, x, y, groups, notable, most = MOST_POINTS } = scatter;
  const density = rows.length > most ? densityOf(scatter) : undefined;
  const drawn = density ? [...new Set([...density.outlying, ...(notable?.() ?? [])])] : [...rows.keys()];
  const layerOf = (positions: number[], tone: Tone, name?: string): Points =>
    pointsOf(
      table,
      positions.map((i) => rows[i]),
      positions.map((i) => x[i]),
      positions.map((i) => y[i]),
      tone,
      { name },
    );
  const points = groups
    ? groups.names.map((name, group) =>
        layerOf(
          drawn.filter((i) => groups.indices[i] === group),
          group,
          name,
        ),
      )
    : [layerOf(drawn, 'accent')];
  if (!density) return { layers: points, note: '' };
  const note = ` Shading shows the density of all ${formatCount(rows.length)} rows; the ${drawn.length} most outlying${notable ? ' or influential' : ''} are drawn singly.`;
  return { layers: [density.layer, ...points], note };
}
