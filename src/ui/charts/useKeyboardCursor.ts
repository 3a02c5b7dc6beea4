import { useState, type KeyboardEvent } from 'react';
import type { Axis, Figure } from '../../report/figure';
import { formatShort } from '../../report/format';
import { setExcluded } from '../../state/actions';
import { toggleSelected, useSession } from '../../state/session';
import { dateText } from '../../table/table';
import { pointLayers, pointName } from './traces';

function placeOn({ dates, categories }: Axis, value: number): string {
  return dates ? dateText(value) : (categories?.[Math.round(value)] ?? formatShort(value));
}

/** Left, Right, Home and End walk the points by x; Up, Down, Page Up and Page Down by y. */
export function useKeyboardCursor(figure: Figure): {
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
    cursor: at && { row: at.row, text: `${at.name} (${placeOn(figure.x, at.x)}, ${placeOn(figure.y, at.y)})` },
    onKeyDown,
    onBlur: () => setRow(undefined),
  };
}
