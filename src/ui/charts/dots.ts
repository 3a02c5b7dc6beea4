// plotly styles each marker as an element of its own, which is most of the time that a crowded chart takes to draw.
// On screen, such a layer is painted on a canvas behind the plot, and its trace stays only to be hovered and lassoed.

import type { Data, PlotData, PlotlyHTMLElement } from 'plotly.js';
import type { Figure } from '../../report/figure';

const FEWEST_DOTS = 600;

export interface Dots {
  x: number[];
  y: number[];
  colour: string;
  diameter: number;
}

/** plotly has no public way from a value to its pixel. */
interface DrawnAxis {
  l2p(value: number): number;
  _offset: number;
  _length: number;
}

/** The traces with their crowded markers hidden, and the dots to paint in their place. */
export function takeDots(figure: Figure, traces: Data[]): { data: Data[]; dots: Dots[] } {
  const dots: Dots[] = [];
  const data = traces.map((trace, index) => {
    const layer = figure.layers.at(index);
    if (layer?.kind !== 'points' || layer.x.length < FEWEST_DOTS || figure.x.dates || figure.y.dates) return trace;
    const { marker } = trace as PlotData;
    // Groups need their shapes, so that colour is not all that tells them apart.
    if (marker.symbol !== 'circle') return trace;
    dots.push({ x: layer.x, y: layer.y, colour: marker.color as string, diameter: marker.size as number });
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
  brush.scale(canvas.width / width, canvas.height / height);
  for (const { x, y, colour, diameter } of dots) {
    brush.fillStyle = colour;
    x.forEach((_, i) => {
      brush.beginPath();
      brush.arc(xaxis.l2p(x[i]), yaxis.l2p(y[i]), diameter / 2, 0, 2 * Math.PI);
      brush.fill();
    });
  }
}
