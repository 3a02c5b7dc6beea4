import type { Data, Layout, PlotlyHTMLElement } from 'plotly.js';
import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { shallow } from 'zustand/shallow';
import { useWork } from '../../state/work';
import { useOnScreen } from '../controls/useOnScreen';
import { sizeOf, useSize, type Size } from '../controls/useSize';
import { useTheme } from '../styles/theme';
import { CONFIG } from './layout';
import { screenPalette, type Palette } from './palette';

type Plotly = typeof import('plotly.js');

interface Built {
  data: Data[];
  layout: Partial<Layout>;
  /** Adds to the plot once plotly has drawn it. */
  finish?(plot: PlotlyHTMLElement): void;
}

export interface Drawing {
  load(): Promise<{ default: Plotly }>;
  build(palette: Palette, size: Size): Built;
  /** Called once, when the plot first exists. */
  listen?(plot: PlotlyHTMLElement): void;
}

interface Drawn {
  drawing: Drawing;
  look: string;
  size: Size;
  /** The last report of the element's size at the time, which may have been out of date. */
  reported: Size;
}

/** Charts that are out of view wait this long, so that a run of quick changes draws only those in view. */
const OFF_SCREEN_DELAY_MS = 700;

/** Charts that are ready together share a paint, but no task runs much longer than this. */
const TASK_MS = 40;

let turn: Promise<unknown> = Promise.resolve();
let waiting = 0;
let taskStart = 0;

/** Draws one chart after another, the first of them at once. */
function inTurn(draw: () => Promise<void>): Promise<void> {
  if (waiting++ === 0) taskStart = performance.now();
  const drawn = turn.then(async () => {
    if (performance.now() - taskStart > TASK_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      taskStart = performance.now();
    }
    return draw();
  });
  turn = drawn.catch(() => {}).then(() => waiting--);
  return drawn;
}

/** Keeps the element drawn as `drawing` says, at its size and in the current theme. Returns whether it is up to date. */
export function usePlot(element: RefObject<HTMLDivElement | null>, drawing: Drawing): boolean {
  const [drawn, setDrawn] = useState<Drawn>();
  const reported = useSize(element, drawn);
  const onScreen = useOnScreen(element);
  const look = `${useTheme()} ${useWork(({ view }) => view.presenter)}`;
  const [error, setError] = useState<unknown>();
  const library = useRef<Plotly>(undefined);
  const current =
    drawn?.drawing === drawing && drawn.look === look && (drawn.reported === reported || shallow(drawn.size, reported));
  if (error) throw error;

  // Before the paint, so that a chart changes in the same frame as the tables that it came with.
  useLayoutEffect(() => {
    if (current || reported.width === 0) return undefined;
    let wanted = true;
    async function draw(): Promise<void> {
      if (!wanted) return;
      // Even a loaded module takes another task to import.
      const Plotly = library.current ?? (await drawing.load()).default;
      if (!wanted) return;
      // A table that has grown by a row may just have changed it.
      const size = sizeOf(element.current!);
      const { data, layout, finish } = drawing.build(screenPalette(), size);
      const first = !library.current;
      library.current = Plotly;
      const plot = await Plotly.react(element.current!, data, layout, CONFIG);
      if (element.current) finish?.(plot);
      if (first) drawing.listen?.(plot);
      // At once, so that the chart and its state share a frame.
      if (wanted) flushSync(() => setDrawn({ drawing, look, size, reported }));
    }
    const queue = (): void => void inTurn(draw).catch((cause) => wanted && setError(cause));
    const timer = onScreen ? undefined : setTimeout(queue, OFF_SCREEN_DELAY_MS);
    if (onScreen) queue();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [element, drawing, look, reported, onScreen, current]);

  useEffect(() => {
    const plot = element.current!;
    return () => {
      library.current?.purge(plot);
      library.current = undefined;
    };
  }, [element]);
  return current;
}
