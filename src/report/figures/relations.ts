// How the model's variables relate to each other, before any fitting.

import { correlatable } from '../../analysis/profile';
import { correlation, finiteValues } from '../../numeric/descriptive';
import { unpacked } from '../../numeric/packed';
import type { Vector } from '../../numeric/vector';
import { allRows, type Table } from '../../table/table';
import { Refusal } from '../../table/notice';
import type { Figure } from '../figure';
import { formatCorrelation, formatNumber } from '../format';
import { cloud } from './cloud';
import { histogramBars } from './distribution';

const MOST_CORRELATED = 20;
const MOST_PANELS = 5;
const MOST_PANEL_POINTS = 600;

interface Series {
  name: string;
  values: Vector;
  dates: boolean;
}

function seriesOf(table: Table, names: string[]): Series[] {
  const series = names.flatMap((name) => {
    const column = table.columns.find((candidate) => candidate.name === name);
    const values = column && correlatable(column);
    return values ? [{ name, values, dates: column.type === 'date' }] : [];
  });
  if (series.length < 2)
    throw new Refusal('no-predictor', 'Put two numeric variables in the model to see how they relate.');
  return series;
}

const firstOf = (shown: number, total: number): string =>
  shown < total ? ` The first ${shown} of ${total} variables are shown.` : '';

export function correlationHeatmap(table: Table, names: string[]): Figure {
  const all = seriesOf(table, names);
  const series = all.slice(0, MOST_CORRELATED);
  const below = series.map((a, i) => series.slice(0, i).map((b) => correlation(a.values, b.values)));
  const z = series.map((_, i) => series.map((__, j) => (i === j ? 1 : below[Math.max(i, j)][Math.min(i, j)])));
  const positions = [...series.keys()];
  const [strongest] = below
    .flatMap((row, i) => row.map((r, j) => ({ r, i, j })))
    .sort((a, b) => Math.abs(b.r || 0) - Math.abs(a.r || 0));
  const categories = series.map(({ name }) => name);
  const texts = z.flat().map((r) => formatCorrelation(r, series.length > 12 ? 1 : 2));
  return {
    title: 'Correlations',
    caption: `Pearson’s r over the rows that have both values. The strongest is ${formatNumber(strongest.r, 2)}, between ${categories[strongest.j]} and ${categories[strongest.i]}.${firstOf(series.length, all.length)}`,
    x: { title: '', categories },
    y: { title: '', categories, range: [series.length - 0.5, -0.5] },
    layers: [
      { kind: 'correlations', x: positions, y: positions, z, tone: 'accent' },
      {
        kind: 'labels',
        x: positions.flatMap(() => positions),
        y: positions.flatMap((i) => positions.map(() => i)),
        texts,
        tone: 'ink',
        position: 'middle center',
      },
    ],
  };
}

/** The lower triangle, row by row, with histograms on the diagonal. */
export function scatterMatrix(table: Table, names: string[]): { panels: Figure[][]; caption: string } {
  const all = seriesOf(table, names);
  const series = all.slice(0, MOST_PANELS).map((one) => ({ ...one, values: unpacked(one.values) }));
  const rows = allRows(table.rowCount);
  const panels = series.map((down, i) =>
    series.slice(0, i + 1).map((across): Figure => {
      const diagonal = across === down;
      return {
        title: diagonal ? `Histogram of ${down.name}` : `${down.name} against ${across.name}`,
        caption: diagonal
          ? `How ${down.name} is distributed.`
          : `Their correlation is ${formatNumber(correlation(across.values, down.values), 2)}.`,
        x: { title: i === series.length - 1 ? across.name : '', dates: across.dates },
        y: { title: across === series[0] ? down.name : '', dates: down.dates && !diagonal },
        layers: diagonal
          ? [histogramBars(finiteValues(down.values), 'muted').bars]
          : cloud({ table, rows, x: across.values, y: down.values, most: MOST_PANEL_POINTS }).layers,
      };
    }),
  );
  const shading =
    table.rowCount > MOST_PANEL_POINTS ? ' Shading shows the density of all rows; outlying ones are drawn singly.' : '';
  return {
    panels,
    caption: `Each pair of variables, with histograms on the diagonal.${shading}${firstOf(series.length, all.length)}`,
  };
}
