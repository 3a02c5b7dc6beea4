import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GridSort } from '../../analysis/gridWindow';
import type { ColumnOutline } from '../../analysis/outline';
import { useOutline } from '../context';

function SortButton({
  column,
  sort,
  onSort,
}: {
  column: ColumnOutline;
  sort?: GridSort;
  onSort(sort?: GridSort): void;
}): ReactNode {
  const { name, label, unit } = column;
  const own = sort?.column === name ? sort : undefined;
  return (
    <button
      type="button"
      title={label ? `${name}: ${label}` : name}
      onClick={() => onSort(own?.descending ? undefined : { column: name, descending: !!own })}
    >
      <span>{unit ? `${name} (${unit})` : name}</span>
      {own && (own.descending ? <ArrowDown /> : <ArrowUp />)}
    </button>
  );
}

export function GridHeader({
  shown,
  sort,
  onSort,
}: {
  shown: number[];
  sort?: GridSort;
  onSort(sort?: GridSort): void;
}): ReactNode {
  const { columns } = useOutline();
  return (
    <div role="row" aria-rowindex={1}>
      <div role="columnheader">Row</div>
      {shown.map((j) => (
        <div
          key={j}
          role="columnheader"
          aria-colindex={j + 2}
          className={columns[j].type}
          aria-sort={sort?.column === columns[j].name ? (sort.descending ? 'descending' : 'ascending') : undefined}
        >
          <SortButton column={columns[j]} sort={sort} onSort={onSort} />
        </div>
      ))}
    </div>
  );
}
