// A Figure's axes and surroundings in plotly's terms.

import type { Config, Layout, LayoutAxis } from 'plotly.js';
import type { Axis, Figure } from '../../report/figure';
import { fitLabels, TICK_FONT_SIZE, TITLE_FONT_SIZE, type AxisLabels } from './margins';
import type { Palette } from './palette';
import { plain } from './traces';

export const CONFIG = {
  displayModeBar: false,
  showSendToCloud: false,
  showTips: false,
  doubleClick: false,
  showAxisDragHandles: false,
} as Partial<Config>;

/** A tick at the very top would otherwise ask for room that its label does not need. The types lack this flag. */
const LEFT_ONLY = 'left' as unknown as true;

function axisOf(
  { dates, categories, range }: Axis,
  { title, ticks }: AxisLabels,
  { colour, scale }: Palette,
): Partial<LayoutAxis> {
  return {
    type: dates ? 'date' : 'linear',
    // plotly makes room even for an empty text.
    title: {
      text: plain(title) || undefined,
      standoff: 6 * scale,
      font: { size: TITLE_FONT_SIZE * scale, color: colour('ink') },
    },
    range: range ?? (categories && [-0.5, categories.length - 0.5]),
    ...(typeof ticks === 'number'
      ? { nticks: ticks, tickangle: 0 }
      : { tickvals: ticks.positions, ticktext: ticks.texts?.map((text) => plain(text)), tickangle: ticks.angle }),
    hoverformat: dates || categories ? undefined : ',.5~r',
    showgrid: !categories,
    // Nearly clear, because it lies over the dots that dots.ts paints.
    gridcolor: colour('ink', 0.09),
    zeroline: false,
    ticks: 'outside',
    ticklen: 3,
    tickcolor: colour('surface'),
    separatethousands: !/year/i.test(title),
    exponentformat: 'power',
    minexponent: 6,
    // Checking whether labels overflow measures each one, which costs a third of a redraw.
    ticklabeloverflow: 'allow',
  } as Partial<LayoutAxis>;
}

export interface LayoutOptions {
  width: number;
  height: number;
  /** Keeps the plotting area in one place, for what is laid over it. */
  fixed?: boolean;
  lasso?: boolean;
  /** A saved image needs a background and a legend of its own. */
  standalone?: boolean;
}

export function layoutOf(
  figure: Figure,
  palette: Palette,
  { width, height, fixed, lasso, standalone }: LayoutOptions,
): Partial<Layout> {
  const { colour, scale, font } = palette;
  const { margins, x, y } = fitLabels(figure, palette, { width: width / scale, height: height / scale, fixed });
  const legend = standalone && figure.layers.some(({ name }) => name);
  return {
    width,
    height,
    margin: { l: margins.l * scale, r: margins.r * scale, t: (legend ? 28 : margins.t) * scale, b: margins.b * scale },
    font: { family: font, size: TICK_FONT_SIZE * scale, color: colour('muted') },
    paper_bgcolor: colour('surface', standalone ? 1 : 0),
    plot_bgcolor: colour('surface', 0),
    // plotly still makes more room where a guess falls short, as it can for dates and powers of ten.
    xaxis: { ...axisOf(figure.x, x, palette), automargin: !fixed && !!(figure.x.categories || figure.x.dates) },
    yaxis: { ...axisOf(figure.y, y, palette), automargin: !fixed && LEFT_ONLY },
    showlegend: !!legend,
    legend: {
      orientation: 'h',
      x: 0,
      y: 1,
      yanchor: 'bottom',
      itemclick: false,
      itemdoubleclick: false,
      bgcolor: colour('surface', 0),
      font: { color: colour('ink') },
    },
    hovermode: 'closest',
    hoverlabel: {
      bgcolor: colour('ink'),
      bordercolor: colour('ink'),
      font: { family: font, size: 12 * scale, color: colour('surface') },
    },
    dragmode: lasso ? 'lasso' : false,
  };
}
