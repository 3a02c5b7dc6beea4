// plotly styles each marker as an element of its own, which is most of the time that a crowded chart takes to draw.
// On screen, such a layer is drawn as a few paths of round dots, and its trace stays only to be hovered and lassoed.

import type { Data, Layout, PlotData, PlotlyHTMLElement, Shape } from 'plotly.js';
import type { Figure } from '../../report/figure';

const FEWEST_DOTS = 600;
/** Dots of one path do not darken where they overlap, so there are several. */
const PATHS = 4;

export function withQuickDots(
  figure: Figure,
  data: Data[],
  layout: Partial<Layout>,
): { data: Data[]; layout: Partial<Layout> } {
  const shapes: Partial<Shape>[] = [];
  const traces = data.map((trace, index) => {
    const layer = figure.layers.at(index);
    if (layer?.kind !== 'points' || layer.x.length < FEWEST_DOTS || figure.x.dates || figure.y.dates) return trace;
    const { marker } = trace as PlotData;
    // Groups need their shapes, so that colour is not all that tells them apart.
    if (marker.symbol !== 'circle') return trace;
    const dots = layer.x.map((x, i) => (Number.isFinite(x + layer.y[i]) ? `M${x},${layer.y[i]}Z` : ''));
    for (let part = 0; part < PATHS; part++) {
      const path = dots.filter((_, i) => i % PATHS === part).join('');
      shapes.push({
        type: 'path',
        path,
        layer: 'between' as Shape['layer'],
        line: { color: marker.color as string, width: marker.size as number },
      });
    }
    return { ...trace, marker: { ...marker, maxdisplayed: 1, opacity: 0 } } as Data;
  });
  return { data: traces, layout: { ...layout, shapes } };
}

/** plotly replaces a shape in this layer by its number, and leaves those that an earlier figure had beyond that. */
export function clearOldDots(plot: PlotlyHTMLElement): void {
  for (const path of plot.querySelectorAll<SVGElement>('.shapelayer > [data-index]'))
    if (Number(path.dataset.index) >= (plot.layout.shapes?.length ?? 0)) path.remove();
}
