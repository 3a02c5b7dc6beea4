import type { PlotlyHTMLElement } from 'plotly.js';
import { noteGarbage } from '../../numeric/release';
import type { Figure } from '../../report/figure';
import { layoutOf } from './layout';
import { paperPalette } from './palette';
import { tracesOf } from './traces';

export type ImageFormat = 'png' | 'svg';

const SIZE = { width: 720, height: 450 };
const PNG_SCALE = 2;
const PANEL_SIZE = { width: 300, height: 240 };

export async function imageOfPlot(
  plot: Pick<PlotlyHTMLElement, 'data'> & { layout: object },
  format: ImageFormat,
  size = SIZE,
): Promise<Blob> {
  const { default: Plotly } = await import('./plotly');
  const address = await Plotly.toImage(plot as PlotlyHTMLElement, {
    format,
    ...size,
    scale: format === 'png' ? PNG_SCALE : 1,
  });
  // The canvas and the picture drawn on it, at four bytes a pixel.
  if (format === 'png') noteGarbage(2 * 4 * size.width * size.height * PNG_SCALE ** 2);
  return (await fetch(address)).blob();
}

export function imageOf(figure: Figure, format: ImageFormat): Promise<Blob> {
  const palette = paperPalette();
  return imageOfPlot(
    { data: tracesOf(figure, palette), layout: layoutOf(figure, palette, { ...SIZE, standalone: true }) },
    format,
  );
}

/** Rows of panels as one image, each on axes of its own. */
export function imageOfMatrix(panels: Figure[][], format: ImageFormat): Promise<Blob> {
  const palette = paperPalette();
  const count = panels.length;
  const size = { width: PANEL_SIZE.width * count, height: PANEL_SIZE.height * count };
  const layout: Record<string, unknown> = { ...layoutOf(panels[count - 1][0], palette, { ...size, standalone: true }) };
  const domain = (index: number): number[] => [(index + 0.18) / count, (index + 1) / count];
  const data = panels.flatMap((row, i) =>
    row.flatMap((figure, j) => {
      const axis = i * count + j === 0 ? '' : i * count + j + 1;
      const { xaxis, yaxis } = layoutOf(figure, palette, PANEL_SIZE);
      layout[`xaxis${axis}`] = { ...xaxis, domain: domain(j), anchor: `y${axis}` };
      layout[`yaxis${axis}`] = { ...yaxis, domain: domain(count - 1 - i), anchor: `x${axis}` };
      return tracesOf(figure, palette).map((trace) => ({ ...trace, xaxis: `x${axis}`, yaxis: `y${axis}` }));
    }),
  );
  return imageOfPlot({ data, layout }, format, size);
}
