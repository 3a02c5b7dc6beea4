// The one chart component. Points that stand for rows are linked: chosen here, they light up everywhere.

import type { PlotlyHTMLElement } from 'plotly.js';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Figure } from '../../report/figure';
import { formatShort, unbroken } from '../../report/format';
import { setExcluded } from '../../state/actions';
import { select, toggleSelected, useSession } from '../../state/session';
import { withQuickDots } from './dots';
import { layoutOf } from './layout';
import { Legend } from './Legend';
import { pointLayers, pointName, tracesOf } from './traces';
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

/** Left, Right, Home and End walk the points by x; Up, Down, Page Up and Page Down by y. */
function useKeyboardCursor(figure: Figure): {
  cursor?: { row: number; text: string };
  onKeyDown(event: KeyboardEvent): void;
  onBlur(): void;
} {
  const [row, setRow] = useState<number>();
  const points = (): { row: number; x: number; y: number; name: string }[] =>
    pointLayers(figure)
      .flatMap((layer) =>
        layer.rows!.map((own, i) => ({ row: own, x: layer.x[i], y: layer.y[i], name: pointName(layer, i) })),
      )
      .filter(({ x, y }) => Number.isFinite(x + y));
  const at = row === undefined ? undefined : points().find((point) => point.row === row);

  function onKeyDown(event: KeyboardEvent): void {
    const axis = event.key === 'ArrowUp' || event.key === 'ArrowDown' || event.key.startsWith('Page') ? 'y' : 'x';
    const ordered = points().sort((a, b) => a[axis] - b[axis]);
    const index = ordered.findIndex((point) => point.row === row);
    const last = ordered.length - 1;
    const target = {
      ArrowRight: index + 1,
      ArrowUp: index + 1,
      ArrowLeft: index - 1,
      ArrowDown: index - 1,
      Home: 0,
      PageDown: 0,
      End: last,
      PageUp: last,
    }[event.key];
    if (target !== undefined) setRow(ordered[Math.max(0, Math.min(last, target))]?.row);
    else if (at && (event.key === 'Enter' || event.key === ' ')) toggleSelected(at.row);
    else if (event.key === 'Delete' || event.key === 'Backspace')
      setExcluded([...useSession.getState().selected, ...(at ? [at.row] : [])], true);
    else return;
    event.preventDefault();
  }
  return {
    cursor: at && { row: at.row, text: `${at.name} (${formatShort(at.x)}, ${formatShort(at.y)})` },
    onKeyDown,
    onBlur: () => setRow(undefined),
  };
}

export function Chart({ figure, overlay, captionHidden }: ChartProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const linked = pointLayers(figure).length > 0;
  const selected = useSession((session) => (linked ? session.selected : NO_ROWS));
  const { cursor, ...keys } = useKeyboardCursor(figure);
  const [fixed, cursorRow] = [!!overlay, cursor?.row];

  const drawing = useMemo(
    (): Drawing => ({
      load: () => import('./plotly'),
      listen,
      build(palette, size) {
        const data = tracesOf(figure, palette, cursorRow === undefined ? selected : [...selected, cursorRow]);
        // On a touch screen a drag must scroll the page.
        const lasso = linked && matchMedia('(pointer: fine)').matches;
        return withQuickDots(figure, data, layoutOf(figure, palette, { ...size, fixed, lasso }));
      },
    }),
    [figure, selected, cursorRow, fixed, linked],
  );
  const drawn = usePlot(element, drawing);

  const help = 'Arrow keys move between points, Enter selects and Delete excludes.';
  return (
    <figure className="chart" aria-label={figure.title} data-drawn={drawn}>
      <Legend figure={figure} />
      <div
        className="plot-frame"
        {...(linked && { tabIndex: 0, role: 'application', 'aria-label': `Points. ${help}`, ...keys })}
      >
        <div ref={element} className="plot" aria-hidden="true" />
        {overlay && <div className="plot-overlay">{overlay}</div>}
        {linked && (
          <p className="plot-cursor" aria-live="polite">
            {cursor?.text ?? <span aria-hidden="true">{help}</span>}
          </p>
        )}
      </div>
      <figcaption className={captionHidden ? 'unseen' : 'quiet'}>{unbroken(figure.caption)}</figcaption>
    </figure>
  );
}
