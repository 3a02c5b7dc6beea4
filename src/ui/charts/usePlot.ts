import type { Data, Layout, PlotlyHTMLElement } from 'plotly.js';
import { useEffect, useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { useWork } from '../../state/work';
import { useOnScreen } from '../controls/useOnScreen';
import { useSize } from '../controls/useSize';
import { useTheme } from '../styles/theme';
import { clearOldDots } from './dots';
import { CONFIG } from './layout';
import { screenPalette, type Palette } from './palette';

type Plotly = typeof import('plotly.js');

export interface Drawing {
  load(): Promise<{ default: Plotly }>;
  build(palette: Palette, size: { width: number; height: number }): { data: Data[]; layout: Partial<Layout> };
  /** Called once, when the plot first exists. */
  listen?(plot: PlotlyHTMLElement): void;
}

/** Charts that are out of view wait this long, so that a run of quick changes draws only those in view. */
const OFF_SCREEN_DELAY_MS = 700;

/** Charts that are ready together share a paint, but no task runs much longer than this. */
const TASK_MS = 40;

let turn: Promise<unknown> = Promise.resolve();
let taskStart = -Infinity;

/** Draws one chart after another, in a later task than the tables, which therefore never wait. */
function inTurn(draw: () => Promise<void>): Promise<void> {
  const drawn = turn.then(async () => {
    if (performance.now() - taskStart > TASK_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      taskStart = performance.now();
    }
    return draw();
  });
  turn = drawn.catch(() => {});
  return drawn;
}

/** Keeps the element drawn as `drawing` says, at its size and in the current theme. Returns whether it is up to date. */
export function usePlot(element: RefObject<HTMLDivElement | null>, drawing: Drawing): boolean {
  const size = useSize(element);
  const onScreen = useOnScreen(element);
  const look = `${useTheme()} ${useWork(({ view }) => view.presenter)} ${size.width} ${size.height}`;
  const [drawn, setDrawn] = useState<{ drawing: Drawing; look: string }>();
  const [error, setError] = useState<unknown>();
  const library = useRef<Plotly>(undefined);
  const current = drawn?.drawing === drawing && drawn.look === look;
  if (error) throw error;

  useEffect(() => {
    if (current || size.width === 0) return undefined;
    let wanted = true;
    async function draw(): Promise<void> {
      if (!wanted) return;
      const { default: Plotly } = await drawing.load();
      if (!wanted) return;
      const { data, layout } = drawing.build(screenPalette(), size);
      const first = !library.current;
      library.current = Plotly;
      const plot = await Plotly.react(element.current!, data, layout, CONFIG);
      clearOldDots(plot);
      if (first) drawing.listen?.(plot);
      // At once, so that the chart and its state share a frame.
      if (wanted) flushSync(() => setDrawn({ drawing, look }));
    }
    const queue = (): void => void inTurn(draw).catch((cause) => wanted && setError(cause));
    const timer = onScreen ? undefined : setTimeout(queue, OFF_SCREEN_DELAY_MS);
    if (onScreen) queue();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [element, drawing, look, size, onScreen, current]);

  useEffect(() => {
    const plot = element.current!;
    return () => {
      library.current?.purge(plot);
      library.current = undefined;
    };
  }, [element]);
  return current;
}
