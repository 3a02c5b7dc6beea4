// plotly styles each marker as an element of its own, which is most of the time that a crowded chart takes to draw.
// On screen, such a layer is painted on a canvas behind the plot, and its trace stays only to be hovered and lassoed.

import type { Data, PlotData, PlotlyHTMLElement } from 'plotly.js';
import type { Axis, Figure, Layer, Points } from '../../report/figure';
import { DAY_MS } from '../../table/table';
import { OUTLINE_SIZE, symbolOf } from './symbols';

const FEWEST_DOTS = 100;

export interface Dots {
  /** As plotly counts them: dates in milliseconds. */
  x: number[];
  y: number[];
  colour: string;
  size: number;
  outline: string;
}

/** plotly has no public way from a value to its pixel. */
interface DrawnAxis {
  l2p(value: number): number;
  _offset: number;
  _length: number;
}

const isPlainPoints = (layer: Layer | undefined): layer is Points => layer?.kind === 'points' && !layer.look;
const along = ({ dates }: Axis, values: number[]): number[] => (dates ? values.map((days) => days * DAY_MS) : values);

/** The traces with their crowded markers hidden, and the dots to paint in their place. */
export function takeDots(figure: Figure, traces: Data[]): { data: Data[]; dots: Dots[] } {
  const { layers } = figure;
  const dots: Dots[] = [];
  const crowd = layers.filter(isPlainPoints).reduce((total, { x }) => total + x.length, 0);
  // A density would cover the canvas.
  if (crowd < FEWEST_DOTS || layers.some(({ kind }) => kind === 'density')) return { data: traces, dots };
  const data = traces.map((trace, index) => {
    const layer = layers.at(index);
    if (!isPlainPoints(layer)) return trace;
    const { marker } = trace as PlotData;
    dots.push({
      x: along(figure.x, layer.x),
      y: along(figure.y, layer.y),
      colour: marker.color as string,
      size: marker.size as number,
      outline: symbolOf(layer.tone).outline,
    });
    return { ...trace, marker: { ...marker, maxdisplayed: 1, opacity: 0 } } as Data;
  });
  return { data, dots };
}

export function paintDots(canvas: HTMLCanvasElement, plot: PlotlyHTMLElement, dots: Dots[]): void {
  const { xaxis, yaxis } = (plot as unknown as { _fullLayout: Record<'xaxis' | 'yaxis', DrawnAxis> })._fullLayout;
  // The canvas covers just the plotting area, which clips the dots. Giving it a size also clears it.
  const [width, height] = dots.length > 0 ? [xaxis._length, yaxis._length] : [0, 0];
  canvas.style.cssText = `left: ${xaxis._offset}px; top: ${yaxis._offset}px; width: ${width}px; height: ${height}px`;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  if (dots.length === 0) return;
  // The option keeps the picture out of graphics memory, which the browser may wipe.
  const brush = canvas.getContext('2d', { willReadFrequently: true })!;
  const [across, down] = [canvas.width / width, canvas.height / height];
  for (const { x, y, colour, size, outline } of dots) {
    const [symbol, zoom] = [new Path2D(outline), (across * size) / OUTLINE_SIZE];
    brush.fillStyle = colour;
    for (let i = 0; i < x.length; i++) {
      if (!Number.isFinite(x[i] + y[i])) continue;
      brush.setTransform(zoom, 0, 0, zoom, across * xaxis.l2p(x[i]), down * yaxis.l2p(y[i]));
      brush.fill(symbol);
    }
  }
}
