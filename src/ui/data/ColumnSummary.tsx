import { useRef, useState, type ReactNode } from 'react';
import { columnTable, DISTRIBUTION_COLUMN, TYPE_COLUMN } from '../../report/columnTable';
import type { ResultRow } from '../../report/resultTable';
import { changeImport } from '../../state/dataChanges';
import { useQuery } from '../../state/useQuery';
import { useWork } from '../../state/work';
import { useOutline, useWanted } from '../context';
import { Select } from '../controls/fields';
import { Sparkline } from '../controls/Sparkline';
import { TableCard } from '../tables/TableCard';

const PAGE = 40;
const TYPES = [
  ['number', 'Number'],
  ['category', 'Category'],
  ['date', 'Date'],
] as const;

export function ColumnSummary(): ReactNode {
  const { columns } = useOutline();
  const computed = useWork(({ data }) => data.computed);
  const place = useRef<HTMLDivElement>(null);
  const [chosenStart, setStart] = useState(0);
  const start = chosenStart < columns.length ? chosenStart : 0;
  const { value, pending } = useQuery('statistics', useWanted(place) ? [[start, start + PAGE]] : undefined);

  function custom({ key }: ResultRow, column: number): ReactNode {
    const { name, type, bars } = value![key!];
    if (column === DISTRIBUTION_COLUMN) return type === 'category' ? undefined : <Sparkline bars={bars} />;
    if (column !== TYPE_COLUMN || computed.some((step) => step.name === name)) return undefined;
    return (
      <Select
        label={`Type of ${name}`}
        layout="unlabelled"
        value={type}
        choices={TYPES}
        onChange={(chosen) => changeImport({ columns: [{ name, type: chosen }] })}
      />
    );
  }

  const starts = Array.from({ length: Math.ceil(columns.length / PAGE) }, (_, page) => page * PAGE);
  const pager = starts.length > 1 && (
    <Select
      label="Showing"
      layout="inline"
      value={String(start)}
      choices={starts.map((first) => [String(first), `${first + 1} to ${Math.min(columns.length, first + PAGE)}`])}
      onChange={(first) => setStart(Number(first))}
    />
  );
  return (
    <div ref={place} className="place column-summary">
      {value && <TableCard table={columnTable(value)} custom={custom} tools={pager} busy={pending} />}
    </div>
  );
}
