// Room for a figure's labels, worked out beforehand. plotly would find it too, but by drawing everything twice.

import { range } from '../../numeric/descriptive';
import type { Axis, Figure } from '../../report/figure';
import { formatCount } from '../../report/format';
import { abridge, abridgeApart } from '../../table/wording';
import type { Palette } from './palette';

/** All lengths here are in pixels before the palette's scale. */
interface Margins {
  l: number;
  r: number;
  t: number;
  b: number;
}

interface Ticks {
  positions: number[];
  /** For categories. */
  texts?: string[];
  /** In degrees. */
  angle: number;
}

export interface AxisLabels {
  title: string;
  /** For numbers and dates, the most ticks that fit. */
  ticks: Ticks | number;
}

export const [TICK_FONT_SIZE, TITLE_FONT_SIZE] = [11, 12];
/** Enough for ordinary labels, so that a plot seldom shifts from one model to the next. */
const USUAL_MARGINS: Margins = { l: 60, r: 12, t: 8, b: 44 };
const [TITLE_ROOM, EDGE_ROOM, TICK_ROOM, LINE_HEIGHT] = [22, 5, 9, 15];
const SLANT = 40;

const ruler = document.createElement('canvas').getContext('2d')!;

const sine = (degrees: number): number => Math.sin((degrees * Math.PI) / 180);

function widest(texts: string[], { font }: Palette, size = TICK_FONT_SIZE): number {
  ruler.font = `${size}px ${font}`;
  // Hinting can make drawn text a little wider than measured text.
  return Math.ceil(1.05 * Math.max(0, ...texts.map((text) => ruler.measureText(text).width)));
}

function abridgedTo(room: number, text: string, palette: Palette, size?: number): string {
  let most = Math.min(text.length, 80);
  while (most > 4 && widest([abridge(text, most)], palette, size) > room) most--;
  return abridge(text, most);
}

/** As many of the names as fit along `length`, each no longer than `room`. */
function categoryTicks(
  categories: string[],
  length: number,
  room: number,
  palette: Palette,
  angle = 0,
): Required<Ticks> {
  const every = Math.ceil((categories.length * TICK_FONT_SIZE) / Math.max(1, length));
  const positions = [...categories.keys()].filter((i) => i % every === 0);
  const names = positions.map((i) => categories[i]);
  return { positions, texts: abridgeApart(names, (name) => abridgedTo(room, name, palette)), angle };
}

function ticksAcross(categories: string[], width: number, height: number, palette: Palette): Required<Ticks> {
  const spacing = width / categories.length - 6;
  const level = categoryTicks(categories, width, Math.max(spacing, 72), palette);
  if (widest(level.texts, palette) <= spacing) return level;
  const angle = spacing >= 14 ? SLANT : 90;
  return categoryTicks(categories, width, Math.min(140, (0.3 * height) / sine(angle)), palette, -angle);
}

function extentAlong(figure: Figure, side: 'x' | 'y'): [min: number, max: number] {
  const values = (figure[side].range ?? figure.layers.flatMap((layer) => layer[side])).filter(Number.isFinite);
  return values.length > 0 ? range(values) : [0, 0];
}

/** Text about as wide as the axis's widest number. */
function longestNumber(figure: Figure, side: 'x' | 'y'): string {
  if (figure[side].dates) return 'Mar 2000';
  const [min, max] = extentAlong(figure, side);
  const decimals = Math.max(0, Math.min(7, Math.ceil(-Math.log10((max - min || 1) / 5))));
  const size = Math.min(Math.max(-min, max), 1e7 - 1);
  const text = formatCount(Math.round(size)) + (decimals > 0 ? `.${'0'.repeat(decimals)}` : '');
  return (min < 0 ? '−' : '') + text.replace(/\d/g, '0');
}

const titleRoom = ({ title }: Axis): number => (title ? TITLE_ROOM : EDGE_ROOM);

/** How far the last tick's label, or a label beside a mark, can reach past the right edge. */
function overhang(figure: Figure, palette: Palette): number {
  const beside = figure.layers.flatMap((layer) =>
    layer.kind === 'labels' && layer.position === 'middle right' ? layer.texts : [],
  );
  return Math.max(widest(beside, palette), figure.x.categories ? 0 : widest([longestNumber(figure, 'x')], palette) / 2);
}

/** The most ticks that fit. Where plotly's rounding of their step would leave just one, and so no scale, two round values. */
function numberTicks(figure: Figure, side: 'x' | 'y', length: number, spacing: number): Ticks | number {
  const [min, max] = extentAlong(figure, side);
  const most = Math.max(2, Math.min(8, Math.floor(length / spacing + 0.25)));
  const rough = (1.12 * (max - min)) / most;
  const power = 10 ** Math.floor(Math.log10(rough));
  const steps = [10, 5, 2, 1, 0.5].map((multiple) => multiple * power);
  const ends = (step: number): number[] => [Math.ceil(min / step) * step, Math.floor(max / step) * step];
  const finest = steps.find((step) => ends(step)[0] < ends(step)[1]);
  const enough = figure[side].dates || !finest || finest >= steps.findLast((step) => step > rough)!;
  return enough ? most : { positions: ends(finest), angle: 0 };
}

/** `fixed` keeps the usual margins whatever the labels, for a chart with something laid over it. */
export function fitLabels(
  figure: Figure,
  palette: Palette,
  { width, height, fixed }: { width: number; height: number; fixed?: boolean },
): { margins: Margins; x: AxisLabels; y: AxisLabels } {
  const margins = { ...USUAL_MARGINS };
  const { t, b } = margins;
  const down =
    figure.y.categories && categoryTicks(figure.y.categories, height - t - b, Math.min(170, 0.38 * width), palette);
  if (!fixed) {
    const labels = widest(down?.texts ?? [longestNumber(figure, 'y')], palette) + TICK_ROOM;
    margins.l = Math.max(labels, margins.l - TITLE_ROOM) + titleRoom(figure.y);
    margins.r = Math.max(margins.r, overhang(figure, palette));
  }
  const length = width - margins.l - margins.r;
  const across = figure.x.categories && ticksAcross(figure.x.categories, length, height, palette);
  if (!fixed) {
    const drop = across ? widest(across.texts, palette) * sine(-across.angle) : 0;
    margins.b = drop + (across?.angle === -90 ? 0 : LINE_HEIGHT) + TICK_ROOM + titleRoom(figure.x);
  }
  const depth = height - t - margins.b;
  const spacing = figure.x.dates ? 90 : Math.max(36, widest([longestNumber(figure, 'x')], palette) + 5);
  const titleOf = ({ title }: Axis, room: number): string => abridgedTo(room, title, palette, TITLE_FONT_SIZE);
  return {
    margins,
    x: {
      title: titleOf(figure.x, length + 2 * margins.r),
      ticks: across ?? numberTicks(figure, 'x', length, spacing),
    },
    y: { title: titleOf(figure.y, depth + t), ticks: down ?? numberTicks(figure, 'y', depth, 21) },
  };
}

/** The least room, in rem, in which a figure's categories can be read. */
export function leastSize({ x, y }: Figure): { width: number; height: number } {
  const [across, down] = [x, y].map(({ categories = [] }) => Math.min(categories.length, 60));
  const slantedLabels = across > 6 || (x.categories ?? []).join('').length > 45 ? 5 : 0;
  return {
    width: across > 0 && down > 0 ? 9 + 2.1 * across : 0,
    height: down > 0 ? 4 + 1.25 * down + slantedLabels : slantedLabels && 14 + slantedLabels,
  };
}
