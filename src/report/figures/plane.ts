// The regression of y on two of the model's columns, as a plane.

import { slopeColumns } from '../../analysis/partialling';
import { spreadRows } from '../../analysis/sample';
import { label } from '../../formula/expression';
import { range } from '../../numeric/descriptive';
import { regressOn } from '../../numeric/leastSquares';
import { evenlySpaced, materialize } from '../../numeric/vector';
import type { Fit } from '../../regression/fit';
import { Refusal } from '../../table/notice';
import { padded, segments, type Figure, type Layer } from '../figure';
import { formatCount, formatNumber } from '../format';

export interface Plane {
  titles: [x: string, y: string, z: string];
  caption: string;
  x: number[];
  y: number[];
  z: number[];
  fitted: number[];
  /** Going round the plane's edge. */
  corners: [number, number, number][];
  /** The same plane seen from above. */
  contours: Figure;
  /** The names of the two columns. */
  names: string[];
}

const MOST_POINTS = 600;

export function planeOf(fit: Fit, wanted: (string | undefined)[]): Plane {
  const { design, n } = fit;
  const slopes = slopeColumns(fit);
  if (slopes.length < 2) throw new Refusal('no-predictor', 'A plane needs two independent variables. Tick another.');
  const pick = (name: string | undefined, among: number[]): number =>
    among.find((j) => design.encoding.columns[j].name === name) ?? among[0];
  const first = pick(wanted[0], slopes);
  const columns = [
    first,
    pick(
      wanted[1],
      slopes.filter((j) => j !== first),
    ),
  ];
  const [a, b] = columns.map((j) => materialize(design.X[j]));
  const [intercept, slopeA = 0, slopeB = 0] = regressOn([a, b], design.y, design.weights).coefficients;
  const heightAt = (u: number, v: number): number => intercept + slopeA * u + slopeB * v;

  const rows = [...spreadRows(n, MOST_POINTS)];
  const [x, y, z] = [a, b, design.y].map((values) => rows.map((i) => values[i]));
  const fitted = rows.map((i) => heightAt(a[i], b[i]));
  const [[left, right], [near, far]] = [padded(range(x)), padded(range(y))];
  const corners = [
    [left, near],
    [right, near],
    [right, far],
    [left, far],
  ].map(([u, v]): [number, number, number] => [u, v, heightAt(u, v)]);
  const titles: Plane['titles'] = [
    design.encoding.columns[columns[0]].label,
    design.encoding.columns[columns[1]].label,
    label(design.spec.formula.response),
  ];
  const caption = `The regression of ${titles[2]} on just these two has slope ${formatNumber(slopeA)} along ${titles[0]} and ${formatNumber(slopeB)} along ${titles[1]}.${n > rows.length ? ` It is fitted to all ${formatCount(n)} rows; an even spread of ${rows.length} is drawn.` : ''}`;

  const levels = evenlySpaced(...range(corners.map((corner) => corner[2])), 9).slice(1, -1);
  const crossings = levels.map((level) =>
    corners.flatMap(([u, v, from], i) => {
      const [nextU, nextV, to] = corners[(i + 1) % 4];
      const share = (level - from) / (to - from);
      return share >= 0 && share < 1 ? [[u + share * (nextU - u), v + share * (nextV - v)]] : [];
    }),
  );
  const drawn = crossings.flatMap((ends, i) =>
    ends.length === 2 ? [{ ends: ends.flat() as [number, number, number, number], level: levels[i] }] : [],
  );
  const side = (above: boolean): Layer => {
    const own = [...rows.keys()].filter((i) => z[i] >= fitted[i] === above);
    return {
      kind: 'points',
      x: own.map((i) => x[i]),
      y: own.map((i) => y[i]),
      tone: above ? 0 : 1,
      name: above ? 'Above the plane' : 'Below the plane',
    };
  };
  const contours: Figure = {
    title: 'The plane from above',
    caption: `Each line joins equal predictions. ${caption}`,
    x: { title: titles[0], range: [left, right] },
    y: { title: titles[1], range: [near, far] },
    layers: [
      segments(
        drawn.map(({ ends }) => ends),
        'muted',
        'thin',
      ),
      side(true),
      side(false),
      {
        kind: 'labels',
        x: drawn.map(({ ends }) => (ends[0] + ends[2]) / 2),
        y: drawn.map(({ ends }) => (ends[1] + ends[3]) / 2),
        texts: drawn.map(({ level }) => formatNumber(level)),
        tone: 'ink',
      },
    ],
  };
  return {
    titles,
    caption,
    x,
    y,
    z,
    fitted,
    corners,
    contours,
    names: columns.map((j) => design.encoding.columns[j].name),
  };
}
