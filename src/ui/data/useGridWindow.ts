// Which rows and columns of the grid are in view. Browsers cap an element's height at some 17 million pixels, so
// the scroll position is read as a share of the rows and not as a distance.

import { useState, type RefObject } from 'react';
import { useSize } from '../controls/useSize';

const TALLEST_PIXELS = 8_000_000;
/** In rem, as data.css sets them. */
const [ROW_HEIGHT, COLUMN_WIDTH, GUTTER] = [1.75, 7.5, 5];

export interface GridWindow {
  rows: [number, number];
  columns: [number, number];
  /** The size of the content that the scrollbars stand for. */
  extent: { width: number; height: number };
  viewport: { width: number; height: number };
  /** A short table needs no more height than this. */
  tallest: number;
  onScroll(): void;
  reveal(row: number, column: number): void;
}

export function useGridWindow(
  scroller: RefObject<HTMLDivElement | null>,
  rowCount: number,
  columnCount: number,
): GridWindow {
  const viewport = useSize(scroller);
  const [scroll, setScroll] = useState({ top: 0, left: 0 });
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const fitting = {
    rows: Math.max(1, Math.floor(viewport.height / (ROW_HEIGHT * rem)) - 1),
    columns: Math.max(1, Math.floor((viewport.width - GUTTER * rem) / (COLUMN_WIDTH * rem))),
  };
  const hidden = { rows: Math.max(0, rowCount - fitting.rows), columns: Math.max(0, columnCount - fitting.columns) };
  const perRow = Math.min(ROW_HEIGHT * rem, TALLEST_PIXELS / (hidden.rows || 1));
  const firstRow = Math.min(hidden.rows, Math.round(scroll.top / perRow));
  const firstColumn = Math.min(hidden.columns, Math.round(scroll.left / (COLUMN_WIDTH * rem)));

  function reveal(row: number, column: number): void {
    const top = Math.min(row, Math.max(firstRow, row - fitting.rows + 1)) * perRow;
    const left = Math.min(column, Math.max(firstColumn, column - fitting.columns + 1)) * COLUMN_WIDTH * rem;
    scroller.current!.scrollTo(left, top);
    setScroll({ top, left });
  }

  return {
    rows: [firstRow, Math.min(rowCount, firstRow + fitting.rows + 1)],
    columns: [firstColumn, Math.min(columnCount, firstColumn + fitting.columns + 1)],
    extent: {
      width: viewport.width + hidden.columns * COLUMN_WIDTH * rem,
      height: viewport.height + hidden.rows * perRow,
    },
    viewport,
    tallest: (Math.max(rowCount, 6) + 2) * ROW_HEIGHT * rem,
    onScroll: () => setScroll({ top: scroller.current!.scrollTop, left: scroller.current!.scrollLeft }),
    reveal,
  };
}
