// Translates a Figure's layers into plotly's traces. It chooses looks, and computes nothing.

import type { Data } from 'plotly.js';
import type { Axis, Cells, Figure, Layer, Points } from '../../report/figure';
import { valueText } from '../../table/table';
import { abridge } from '../../table/wording';
import type { Palette } from './palette';
import { symbolOf } from './symbols';

const MOST_LABELLED = 12;

/** plotly reads names as markup, templates and TeX. */
export function plain(text: string, most = 80): string {
  return abridge(text, most).replace(/[&<>$%]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function pointName({ rows, names }: Points, index: number): string {
  return `Row ${rows![index] + 1}${names?.[index] ? `: ${names[index]}` : ''}`;
}

function pointTrace(layer: Points, crowd: number, { colour, scale }: Palette): Data {
  const { tone, look, rows } = layer;
  const size = look === 'large' ? 11 : look === 'hollow' ? 9 : crowd > 1_200 ? 4 : crowd > 250 ? 5.5 : 7;
  const symbol = look === 'hollow' ? 'circle-open' : symbolOf(tone).name;
  const marker = {
    size: size * scale,
    symbol,
    color: colour(tone, look ? 1 : crowd > 250 ? 0.5 : 0.7),
    line: { width: look ? 1.5 : 0, color: colour(look === 'hollow' ? tone : 'surface') },
  };
  if (!rows) return { mode: 'markers', marker, hoverinfo: 'skip' };
  return {
    mode: 'markers',
    marker,
    customdata: rows,
    text: rows.map((_, i) => plain(pointName(layer, i))),
    hovertemplate: '<b>%{text}</b><br>%{x}, %{y}<extra></extra>',
  };
}

function cellTrace({ kind, z }: Cells, { colour }: Palette): Data {
  const shared = { type: 'heatmap', z, showscale: false, hoverinfo: 'skip' } as const;
  if (kind === 'density')
    return {
      ...shared,
      colorscale: [
        [0, colour('accent', 0.14)],
        [1, colour('accent', 0.8)],
      ],
    };
  return {
    ...shared,
    zmin: -1,
    zmax: 1,
    xgap: 2,
    ygap: 2,
    colorscale: [
      [0, colour('contrast', 0.55)],
      [0.4999, colour('contrast', 0.03)],
      [0.5, colour('accent', 0.03)],
      [1, colour('accent', 0.55)],
    ],
  };
}

function styleOf(layer: Layer, crowd: number, palette: Palette): Data {
  const { colour, scale } = palette;
  switch (layer.kind) {
    case 'points':
      return pointTrace(layer, crowd, palette);
    case 'line': {
      const { look, tone } = layer;
      const width = (look === undefined ? 2.25 : look === 'dashed' ? 1.5 : 1.1) * scale;
      return {
        mode: 'lines',
        hoverinfo: 'skip',
        line: { width, color: colour(tone, look === 'faint' ? 0.3 : 1), dash: look === 'dashed' ? 'dash' : 'solid' },
      };
    }
    case 'area':
      return {
        mode: 'lines',
        hoverinfo: 'skip',
        fill: 'toself',
        fillcolor: colour(layer.tone, layer.opacity),
        line: { width: 0 },
      };
    case 'labels':
      return {
        mode: 'text',
        hoverinfo: 'skip',
        text: layer.texts.map((text) => plain(text)),
        textposition: layer.position,
        textfont: { color: colour(layer.tone) },
        cliponaxis: false,
      };
    default:
      return cellTrace(layer, palette);
  }
}

export function pointLayers({ layers }: Figure): Points[] {
  return layers.filter((layer): layer is Points => layer.kind === 'points' && !!layer.rows);
}

function selectionTrace(
  figure: Figure,
  selected: number[],
  { colour, scale }: Palette,
): (Data & { x: number[]; y: number[] })[] {
  const chosen = new Set(selected);
  const points = pointLayers(figure).flatMap(({ rows, names, x, y }) =>
    rows!.flatMap((row, i) => (chosen.has(row) ? [{ x: x[i], y: y[i], name: names?.[i] || `Row ${row + 1}` }] : [])),
  );
  if (points.length === 0) return [];
  const all = pointLayers(figure).flatMap(({ x }) => x.filter(Number.isFinite));
  const middle = (Math.min(...all) + Math.max(...all)) / 2;
  return [
    {
      x: points.map(({ x }) => x),
      y: points.map(({ y }) => y),
      mode: points.length <= MOST_LABELLED ? 'text+markers' : 'markers',
      text: points.map(({ name }) => plain(name, 24)),
      textposition: points.map(({ x }) => (x > middle ? 'middle left' : 'middle right')) as never,
      textfont: {
        color: colour('ink'),
        weight: 600,
        shadow: `0 0 3px ${colour('surface')}, 0 0 3px ${colour('surface')}`,
      },
      marker: { size: 12 * scale, color: colour('contrast', 0.55), line: { width: 2, color: colour('ink') } },
      hoverinfo: 'skip',
      cliponaxis: false,
      showlegend: false,
    },
  ];
}

export function tracesOf(figure: Figure, palette: Palette, selected: number[] = []): Data[] {
  const crowd = figure.layers.reduce(
    (total, layer) => total + (layer.kind === 'points' ? layer.x.length : layer.kind === 'density' ? 500 : 0),
    0,
  );
  // plotly reads a bare number on a date axis in local time, and a string as it stands.
  const onAxis = (values: unknown, { dates }: Axis): unknown =>
    dates ? (values as number[]).map((days) => valueText('date', days) || null) : values;
  const layers = figure.layers.map((layer) => ({
    x: layer.x,
    y: layer.y,
    name: plain(layer.name ?? '', 28),
    showlegend: !!layer.name,
    ...styleOf(layer, crowd, palette),
  }));
  return [...layers, ...selectionTrace(figure, selected, palette)].map(
    (trace) => ({ type: 'scatter', ...trace, x: onAxis(trace.x, figure.x), y: onAxis(trace.y, figure.y) }) as Data,
  );
}
