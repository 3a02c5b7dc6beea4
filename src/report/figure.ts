// A figure is plain data, small whatever the number of rows. The chart component only draws it.

/** Above this many rows a scatter is drawn as a density. */
export const MOST_POINTS = 3_000;

/** A colour by its job, or an index into the palette for groups. */
export type Tone = 'accent' | 'ink' | 'muted' | 'contrast' | number;

export interface Axis {
  title: string;
  /** Values are days since 1970-01-01. */
  dates?: boolean;
  /** Names for the positions 0, 1, 2 … */
  categories?: string[];
  range?: [number, number];
}

interface Marks {
  x: number[];
  y: number[];
  tone: Tone;
  /** Its entry in the legend, if it has one. */
  name?: string;
}

export interface Points extends Marks {
  kind: 'points';
  /** The table row behind each point, which makes it selectable. */
  rows?: number[];
  names?: string[];
  look?: 'hollow' | 'large';
}

/** NaN breaks the line. */
export interface Line extends Marks {
  kind: 'line';
  look?: 'dashed' | 'thin' | 'faint';
}

/** NaN separates polygons. */
export interface Area extends Marks {
  kind: 'area';
  opacity: number;
}

interface Labels extends Marks {
  kind: 'labels';
  texts: string[];
  position?: 'top center' | 'middle right' | 'middle left' | 'middle center';
}

/** `x` and `y` are the centres of the cells. */
export interface Cells extends Marks {
  kind: 'density' | 'correlations';
  z: number[][];
}

export type Layer = Points | Line | Area | Labels | Cells;

export interface Figure {
  title: string;
  /** Says in words what the figure shows, for everyone. */
  caption: string;
  x: Axis;
  y: Axis;
  layers: Layer[];
}

export function line(x: number[], y: number[], tone: Tone, look?: Line['look'], name?: string): Line {
  return { kind: 'line', x, y, tone, look, name };
}

export function segments(
  ends: [x0: number, y0: number, x1: number, y1: number][],
  tone: Tone,
  look?: Line['look'],
  name?: string,
): Line {
  return line(
    ends.flatMap(([x0, , x1]) => [x0, x1, NaN]),
    ends.flatMap(([, y0, , y1]) => [y0, y1, NaN]),
    tone,
    look,
    name,
  );
}

export function rectangles(
  corners: [x0: number, y0: number, x1: number, y1: number][],
  tone: Tone,
  opacity: number,
  name?: string,
): Area {
  // All are traced the same way round, or two that overlap would cancel out.
  const upright = corners.map(([x0, y0, x1, y1]) => [
    Math.min(x0, x1),
    Math.min(y0, y1),
    Math.max(x0, x1),
    Math.max(y0, y1),
  ]);
  const x = upright.flatMap(([x0, , x1]) => [x0, x1, x1, x0, x0, NaN]);
  return { kind: 'area', x, y: upright.flatMap(([, y0, , y1]) => [y0, y0, y1, y1, y0, NaN]), tone, opacity, name };
}

export function band(x: number[], lower: number[], upper: number[], tone: Tone, opacity: number): Area {
  const known = [...x.keys()].filter((i) => Number.isFinite(lower[i] + upper[i]));
  const back = known.toReversed();
  return {
    kind: 'area',
    x: [...known, ...back].map((i) => x[i]),
    y: [...known.map((i) => lower[i]), ...back.map((i) => upper[i])],
    tone,
    opacity,
  };
}

export function padded([min, max]: [number, number], share = 0.06): [number, number] {
  const margin = (max - min) * share || Math.abs(min) * share || 1;
  return [min - margin, max + margin];
}
