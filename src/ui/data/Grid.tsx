import { useId, useRef, useState, type ClipboardEvent, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { GridRow, GridSort } from '../../analysis/gridWindow';
import type { ColumnOutline } from '../../analysis/outline';
import { formatCount } from '../../report/format';
import { editCell } from '../../state/dataChanges';
import { openPasted } from '../../state/open';
import { toggleSelected, useSession } from '../../state/session';
import { useQuery } from '../../state/useQuery';
import { useWork } from '../../state/work';
import { useOutline } from '../context';
import { FailureLine } from '../controls/Notices';
import { GridHeader } from './GridHeader';
import { useGridWindow } from './useGridWindow';

/** Rows and columns are fetched in whole pages, with one to spare on each side. */
const [PAGE_ROWS, PAGE_COLUMNS] = [50, 10];
const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-12, 0],
  PageDown: [12, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

const paged = ([start, end]: [number, number], page: number): [number, number] => [
  Math.max(0, Math.floor(start / page) - 1) * page,
  (Math.ceil(end / page) + 1) * page,
];
const between = ([start, end]: [number, number]): number[] => Array.from({ length: end - start }, (_, i) => start + i);

/** Seven digits hide the noise of a stored float; editing shows them all. */
function shownText(text: string, { type }: ColumnOutline): string {
  if (type !== 'number') return text;
  return (
    text.length > 9 && text.includes('.') && Math.abs(Number(text)) < 1e7
      ? String(Number(Number(text).toPrecision(7)))
      : text
  ).replace('-', '−');
}

export function Grid(): ReactNode {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const { rowCount, columns } = useOutline();
  const { model, data } = useWork();
  const selected = new Set(useSession((session) => session.selected));
  const [sort, setSort] = useState<GridSort>();
  const [active, setActive] = useState({ position: 0, column: 0 });
  const [draft, setDraft] = useState<string>();
  // The last position is an empty row to type into, and typing can run ahead of the worker.
  const positions = Math.max(rowCount, active.position + Number(draft !== undefined)) + 1;
  const view = useGridWindow(scroller, positions, columns.length);
  const { value, args, failure, pending } = useQuery('grid', [
    paged(view.rows, PAGE_ROWS),
    paged(view.columns, PAGE_COLUMNS),
    sort,
    model,
  ]);

  const page = JSON.stringify(args?.[2]) === JSON.stringify(sort) ? value : undefined;
  // Unsorted, a position is its own row, so typing need not wait for the worker.
  const rowAt = (position: number): GridRow | undefined =>
    page?.rows[position - page.start] ??
    (sort && position < rowCount ? undefined : { row: position, cells: [], inModel: true });
  const textAt = (position: number, column: number): string | undefined =>
    rowAt(position)?.cells[column - (page?.firstColumn ?? 0)];
  const editable = !data.computed.some(({ name }) => name === columns[active.column]?.name);

  function moveTo(position: number, column: number): void {
    const next = {
      position: Math.max(0, Math.min(positions - 1, position)),
      column: Math.max(0, Math.min(columns.length - 1, column)),
    };
    setActive(next);
    view.reveal(next.position, next.column);
  }

  function edit(text: string): void {
    const row = rowAt(active.position)?.row;
    if (!editable || row === undefined) return;
    // The row would sort away from under the cursor, and the next thing typed would land in another.
    const unsorts = sort && (row >= rowCount || sort.column === columns[active.column].name);
    if (unsorts) setSort(undefined);
    moveTo(unsorts ? row : active.position, active.column);
    setDraft(text);
  }

  function commit(): void {
    const row = rowAt(active.position)?.row;
    if (draft !== undefined && row !== undefined && draft !== (textAt(active.position, active.column) ?? ''))
      void editCell({ row, column: columns[active.column].name, text: draft });
    setDraft(undefined);
  }

  function onEditorKey(event: KeyboardEvent): void {
    event.stopPropagation();
    if (!['Enter', 'Tab', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    // Leaving the editor commits it, so Escape first puts the old text back.
    if (event.key === 'Escape') flushSync(() => setDraft(textAt(active.position, active.column) ?? ''));
    scroller.current!.focus();
    const wraps = event.key === 'Tab' && !event.shiftKey && active.column === columns.length - data.computed.length - 1;
    if (event.key === 'Enter' || wraps) moveTo(active.position + 1, wraps ? 0 : active.column);
    else if (event.key === 'Tab') moveTo(active.position, active.column + (event.shiftKey ? -1 : 1));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    // Unknown while a sort is awaited, when the cursor can still move.
    const row = rowAt(active.position)?.row;
    if (event.target !== scroller.current || event.ctrlKey || event.metaKey) return;
    if (MOVES[key]) moveTo(active.position + MOVES[key][0], active.column + MOVES[key][1]);
    else if (row === undefined) return;
    else if (key === ' ' && row < rowCount) toggleSelected(row);
    else if (key === 'Enter' || key === 'F2') edit(textAt(active.position, active.column) ?? '');
    else if (key.length === 1 || key === 'Delete' || key === 'Backspace') edit(key.length === 1 ? key : '');
    else return;
    event.preventDefault();
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text/plain').trim();
    if (event.target !== scroller.current) return;
    if (text.includes('\n')) void openPasted(text);
    else edit(text);
    event.preventDefault();
  }

  function cell(position: number, column: number): ReactNode {
    const text = textAt(position, column);
    const isActive = position === active.position && column === active.column;
    const onClick = (): void => (isActive ? edit(draft ?? text ?? '') : setActive({ position, column }));
    return (
      <div
        key={column}
        id={isActive ? id : undefined}
        role="gridcell"
        aria-colindex={column + 2}
        className={`${columns[column].type} ${isActive ? 'active' : ''} ${text === '' ? 'missing' : ''}`}
        onClick={onClick}
      >
        {isActive && draft !== undefined ? (
          <input
            type="text"
            autoFocus
            aria-label={`${columns[column].name}, row ${(rowAt(position)?.row ?? position) + 1}`}
            value={draft}
            onChange={({ target }) => setDraft(target.value)}
            onKeyDown={onEditorKey}
            onBlur={commit}
          />
        ) : text === '' ? (
          'missing'
        ) : (
          shownText(text ?? '', columns[column])
        )}
      </div>
    );
  }

  const activeShown = between(view.rows).includes(active.position) && between(view.columns).includes(active.column);
  return (
    <>
      <div
        ref={scroller}
        className="grid"
        style={{ maxHeight: view.tallest }}
        role="grid"
        aria-label="Data"
        aria-rowcount={positions + 1}
        aria-colcount={columns.length + 1}
        aria-multiselectable
        aria-busy={pending}
        aria-activedescendant={activeShown ? id : undefined}
        tabIndex={0}
        onScroll={view.onScroll}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      >
        <div style={view.extent}>
          <div className="grid-view" style={view.viewport}>
            <GridHeader shown={between(view.columns)} sort={sort} onSort={setSort} />
            {between(view.rows).map((position) => {
              const { row = -1, inModel = true } = rowAt(position) ?? {};
              return (
                <div
                  key={position}
                  role="row"
                  aria-rowindex={position + 2}
                  aria-selected={selected.has(row)}
                  className={inModel ? undefined : 'outside'}
                >
                  <div role="rowheader" onClick={() => row >= 0 && row < rowCount && toggleSelected(row)}>
                    {position < rowCount ? (row < 0 ? '…' : formatCount(row + 1)) : 'new'}
                    {!inModel && <span className="unseen">, not in the model</span>}
                  </div>
                  {between(view.columns).map((column) => cell(position, column))}
                </div>
              );
            })}
          </div>
        </div>
      </div>
      {failure && <FailureLine failure={failure} />}
      <p className="quiet">
        Type in a cell to correct it. Click a row’s number, or press Space, to select the row. Struck-out numbers mark
        rows outside the model. Your file is never changed.
      </p>
    </>
  );
}
