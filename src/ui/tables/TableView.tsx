import { useId, type CSSProperties, type ReactNode } from 'react';
import { once } from '../../numeric/once';
import { unbroken } from '../../report/format';
import { isNumeric, textOf, type NumberCell, type ResultRow, type ResultTable } from '../../report/resultTable';
import { Name } from '../controls/Name';
import './tables.css';

export interface TableViewProps {
  table: ResultTable;
  /** A control before each row's heading. */
  lead?(row: ResultRow): ReactNode;
  /** Replaces a cell's content. */
  custom?(row: ResultRow, column: number): ReactNode;
  /** Makes the cells that name a quantity into buttons. */
  onExplain?(quantity: string, row: ResultRow): void;
  litKeys?: number[];
  onPoint?(row: ResultRow | undefined): void;
  centred?: boolean;
}

/** The widths in ch before and after the decimal point. Digits are one ch, and a point or a space about half that. */
function widthsOf(text: string): [before: number, after: number] {
  const point = text.search(/\.\d|[)*]|$/);
  const width = (part: string): number =>
    [...part].reduce((sum, character) => sum + (/[\d*×−<]/.test(character) ? 1 : 0.45), 0);
  return [width(text.slice(0, point)), width(text.slice(point))];
}

const setInType = once((cell: NumberCell) => {
  const text = textOf(cell);
  return { text, widths: widthsOf(text) };
});

export function TableView({ table, lead, custom, onExplain, litKeys, onPoint, centred }: TableViewProps): ReactNode {
  const id = useId();
  const { title, columns, rows, notes } = table;
  const numeric = columns.map((_, j) => isNumeric(table, j));
  // Among models side by side only the estimates share a scale. The counts and measures below them are centred.
  const aligned = new Set(
    rows.filter(({ role }, i) => !table.mixedUnits && (!centred || [role, rows[i + 1]?.role].includes('continuation'))),
  );
  const widest = columns.map((_, j) => {
    const widths = [...aligned].flatMap(({ cells }) =>
      typeof cells[j] === 'object' ? [setInType(cells[j]).widths] : [],
    );
    return [0, 1].map((side) => Math.max(0, ...widths.map((width) => width[side])));
  });

  const longestText = (j: number): number =>
    Math.max(
      0,
      ...rows.map(({ cells, aside = '' }) => textOf(cells[j]).length + (j > 0 ? 0 : aside.length / 2 + (lead ? 3 : 0))),
    );

  function numberOf(cell: NumberCell, row: ResultRow, column: number): ReactNode {
    const { text, widths } = setInType(cell);
    const [before, after] = widths.map((width, side) => widest[column][side] - width);
    const explained = onExplain && cell.quantity && !Number.isNaN(cell.value);
    return (
      <span
        style={aligned.has(row) ? { paddingLeft: centred ? `${before}ch` : 0, paddingRight: `${after}ch` } : undefined}
      >
        {explained ? (
          <button
            type="button"
            className="explain"
            title="Show the working"
            aria-haspopup="dialog"
            onClick={() => onExplain(cell.quantity!, row)}
          >
            {text}
          </button>
        ) : (
          text
        )}
      </span>
    );
  }

  return (
    <>
      {/* A wide table scrolls sideways, which the keyboard can do only if it takes focus. */}
      <div className="table-scroll scrolls" tabIndex={0}>
        <table className={`result-table ${centred ? 'centred' : ''}`} aria-label={title} aria-describedby={id}>
          <thead>
            <tr>
              {columns.map((name, j) => (
                <th
                  key={j}
                  scope="col"
                  className={numeric[j] ? 'numeric' : 'text'}
                  style={numeric[j] ? undefined : ({ '--longest': longestText(j) } as CSSProperties)}
                >
                  <Name text={unbroken(name)} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody onPointerLeave={() => onPoint?.(undefined)}>
            {rows.map((row, i) => (
              <tr
                key={i}
                className={`${row.role ?? ''} ${litKeys?.includes(row.key!) ? 'lit' : ''}`}
                onPointerEnter={() => onPoint?.(row)}
                onFocus={() => onPoint?.(row)}
                onBlur={() => onPoint?.(undefined)}
              >
                {row.role !== 'continuation' && (
                  <th scope="row" rowSpan={rows[i + 1]?.role === 'continuation' ? 2 : undefined}>
                    {lead?.(row)}
                    <Name text={textOf(row.cells[0])} />
                    {row.aside && (
                      <>
                        {' '}
                        <span className="quiet aside">{row.aside}</span>
                      </>
                    )}
                    {row.explanation && <span className="quiet explanation">{row.explanation}</span>}
                  </th>
                )}
                {row.cells.slice(1).map((cell, j) => (
                  <td key={j} className={numeric[j + 1] ? 'numeric' : undefined}>
                    {custom?.(row, j + 1) ?? (typeof cell === 'string' ? cell : numberOf(cell, row, j + 1))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p id={id} className="quiet">
        {unbroken(notes.join(' '))}
      </p>
    </>
  );
}
