// Room for a figure's labels, worked out beforehand. plotly would find it too, but by drawing everything twice.

import type { Axis, Figure } from '../../report/figure';
import { abridge } from '../../table/wording';
import type { Palette } from './palette';

/** All lengths here are in pixels before the palette's scale. */
export interface Margins {
  l: number;
  r: number;
  t: number;
  b: number;
}

export interface CategoryTicks {
  positions: number[];
  texts: string[];
  /** In degrees. */
  angle: number;
}

export const TICK_FONT_SIZE = 11;
/** Enough for ordinary labels, so that a plot seldom shifts from one model to the next. */
export const USUAL_MARGINS: Margins = { l: 60, r: 12, t: 8, b: 44 };
const [TITLE_ROOM, TICK_ROOM, LINE_HEIGHT] = [22, 9, 15];
const SLANT = 40;

const ruler = document.createElement('canvas').getContext('2d')!;

function widest(texts: string[], { font }: Palette): number {
  ruler.font = `${TICK_FONT_SIZE}px ${font}`;
  return Math.ceil(Math.max(0, ...texts.map((text) => ruler.measureText(text).width)));
}

/** As many of the names as fit along `length`, each no longer than `depth` allows. */
function categoryTicks(categories: string[], length: number, depth: number, angle = 0): CategoryTicks {
  const every = Math.ceil((categories.length * TICK_FONT_SIZE) / length);
  const positions = [...categories.keys()].filter((i) => i % every === 0);
  return { positions, texts: positions.map((i) => abridge(categories[i], Math.floor(depth / 6))), angle };
}

function ticksAcross(categories: string[], width: number, height: number, palette: Palette): CategoryTicks {
  const spacing = width / categories.length;
  const level = categoryTicks(categories, width, Math.max(spacing, 72));
  if (widest(level.texts, palette) + 6 <= spacing) return level;
  return categoryTicks(categories, width, Math.min(110, 0.36 * height), spacing >= 20 ? -SLANT : -90);
}

/** Text about as wide as the axis's widest number. */
function longestNumber({ layers, ...axes }: Figure, side: 'x' | 'y'): string {
  const { range, dates } = axes[side];
  if (dates) return 'Mar 2000';
  const values = (range ?? layers.flatMap((layer) => layer[side])).filter(Number.isFinite);
  const [min, max] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b), values[0] ?? 0));
  const decimals = Math.max(0, Math.min(7, Math.ceil(-Math.log10((max - min || 1) / 5))));
  const size = Math.min(Math.max(-min, max), 1e6 - 1);
  return (
    (min < 0 ? '−' : '') +
    size
      .toFixed(decimals)
      .replace(/\B(?=(\d{3})+$)/g, ',')
      .replace(/\d/g, '0')
  );
}

const titleRoom = ({ title }: Axis): number => (title ? TITLE_ROOM : 0);

export function fitLabels(
  figure: Figure,
  palette: Palette,
  width: number,
  height: number,
): { margins: Margins; x?: CategoryTicks; y?: CategoryTicks } {
  const { l, r, t, b } = USUAL_MARGINS;
  const y = figure.y.categories && categoryTicks(figure.y.categories, height - t - b, Math.min(170, 0.38 * width));
  const beside = widest(y?.texts ?? [longestNumber(figure, 'y')], palette) + TICK_ROOM + titleRoom(figure.y);
  const left = Math.max(beside, l - TITLE_ROOM + titleRoom(figure.y));
  const x = figure.x.categories && ticksAcross(figure.x.categories, width - left - r, height, palette);
  const drop = x ? widest(x.texts, palette) * Math.sin((-x.angle * Math.PI) / 180) : 0;
  const below = drop + (x?.angle === -90 ? 0 : LINE_HEIGHT) + TICK_ROOM + titleRoom(figure.x);
  const overhang = x ? 0 : widest([longestNumber(figure, 'x')], palette) / 2;
  return { margins: { l: left, r: Math.max(r, overhang), t, b: below }, x, y };
}
