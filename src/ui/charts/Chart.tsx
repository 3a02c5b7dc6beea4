// The one chart component. Points that stand for rows are linked: chosen here, they light up everywhere.

import type { PlotlyHTMLElement } from 'plotly.js';
import { useMemo, useRef, type ReactNode } from 'react';
import type { Figure } from '../../report/figure';
import { unbroken } from '../../report/format';
import { select, toggleSelected, useSession } from '../../state/session';
import { paintDots, takeDots } from './dots';
import { layoutOf } from './layout';
import { Legend } from './Legend';
import { leastSize } from './margins';
import { pointLayers, tracesOf } from './traces';
import { useKeyboardCursor } from './useKeyboardCursor';
import { usePlot, type Drawing } from './usePlot';
import './charts.css';

interface ChartProps {
  figure: Figure;
  /** Laid over the plotting area, which then keeps a fixed place. */
  overlay?: ReactNode;
  /** For small multiples, whose caption only screen readers get. */
  captionHidden?: boolean;
}

const NO_ROWS: number[] = [];

function listen(plot: PlotlyHTMLElement): void {
  const rowsOf = (points: { customdata?: unknown }[] = []): number[] =>
    points.map(({ customdata }) => customdata).filter((row) => typeof row === 'number');
  plot.on('plotly_click', ({ points }) => rowsOf(points).slice(0, 1).forEach(toggleSelected));
  plot.on('plotly_selected', (event) => void (event?.lassoPoints && select(rowsOf(event.points))));
}

export function Chart({ figure, overlay, captionHidden }: ChartProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const linked = pointLayers(figure).length > 0;
  const selected = useSession((session) => (linked ? session.selected : NO_ROWS));
  const { cursor, ...keys } = useKeyboardCursor(figure);
  const [fixed, cursorRow] = [!!overlay, cursor?.row];

  const drawing = useMemo(
    (): Drawing => ({
      load: () => import('./plotly'),
      listen,
      build(palette, size) {
        const lit = cursorRow === undefined ? selected : [...selected, cursorRow];
        const { data, dots } = takeDots(figure, tracesOf(figure, palette, lit));
        // On a touch screen a drag must scroll the page.
        const lasso = linked && matchMedia('(pointer: fine)').matches;
        const layout = layoutOf(figure, palette, { ...size, fixed, lasso });
        return { data, layout, finish: (plot) => paintDots(canvas.current!, plot, dots) };
      },
    }),
    [figure, selected, cursorRow, fixed, linked],
  );
  const drawn = usePlot(element, drawing);

  const help = 'Arrow keys move between points, Enter selects and Delete excludes.';
  const least = leastSize(figure);
  const frame = (
    <div
      className="plot-frame"
      style={{ minWidth: `${least.width}rem`, minHeight: `${least.height}rem` }}
      {...(linked && { tabIndex: 0, role: 'application', 'aria-label': `Points. ${help}`, ...keys })}
    >
      <canvas ref={canvas} className="plot-dots" width={0} height={0} aria-hidden="true" />
      <div ref={element} className="plot" aria-hidden="true" />
      {overlay && <div className="plot-overlay">{overlay}</div>}
      {linked && (
        <p className="plot-cursor" aria-live="polite">
          {cursor?.text ?? <span aria-hidden="true">{help}</span>}
        </p>
      )}
    </div>
  );
  return (
    <figure className="chart" aria-label={figure.title} data-drawn={drawn}>
      <Legend figure={figure} />
      {/* What may scroll sideways must take focus, for the keyboard's sake. */}
      {least.width > 0 ? (
        <div className="scrolls" tabIndex={0}>
          {frame}
        </div>
      ) : (
        frame
      )}
      <figcaption className={captionHidden ? 'unseen' : 'quiet'}>{unbroken(figure.caption)}</figcaption>
    </figure>
  );
}
