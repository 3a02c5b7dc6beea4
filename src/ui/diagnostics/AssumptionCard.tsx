import { Children, useRef, type ReactNode } from 'react';
import type { Assumption } from '../../report/assumptions';
import { unbroken } from '../../report/format';
import type { ResultRow } from '../../report/resultTable';
import { toggleSelected, useSession } from '../../state/session';
import { useQuery } from '../../state/useQuery';
import { useModel, useWanted } from '../context';
import { Card } from '../controls/Card';
import { FailureLine } from '../controls/Notices';
import { TableCard } from '../tables/TableCard';
import { Remedies } from './Remedies';

interface AssumptionCardProps {
  assumption: Assumption;
  title: string;
  tools?: ReactNode;
  /** The column whose square is on offer. */
  curved?: string;
  /** Its plots. */
  children?: ReactNode;
}

export function AssumptionCard({ assumption, title, tools, curved, children }: AssumptionCardProps): ReactNode {
  const { spec } = useModel();
  const place = useRef<HTMLDivElement>(null);
  const selected = useSession((session) => session.selected);
  const { value: shown, failure, pending } = useQuery('assessment', useWanted(place) ? [spec, assumption] : undefined);
  const selectBox = ({ key }: ResultRow): ReactNode => (
    <input
      type="checkbox"
      aria-label={`Select row ${key! + 1}`}
      checked={selected.includes(key!)}
      onChange={() => toggleSelected(key!)}
    />
  );

  const finding = (
    <div className={`stack ${shown || failure ? '' : 'awaited'}`} aria-busy={pending}>
      {failure && <FailureLine failure={failure} />}
      <p className="prose">{shown && unbroken(shown.finding)}</p>
      {shown && <Remedies remedies={shown.remedies} curved={curved} />}
    </div>
  );
  const table = shown && shown.table.rows.length > 0 && (
    <TableCard
      table={shown.table}
      busy={pending}
      nested
      className="capped"
      lead={assumption === 'influence' ? selectBox : undefined}
      litKeys={selected}
    />
  );
  const plots = Children.toArray(children).length;
  return (
    <div ref={place} className="place">
      <Card title={title} tools={tools}>
        {plots > 1 && <div className="columns apart">{children}</div>}
        <div className={assumption === 'influence' ? 'stack' : 'columns apart'}>
          {plots === 1 && children}
          {plots === 1 ? (
            <div className="stack">
              {finding}
              {table}
            </div>
          ) : (
            <>
              {finding}
              {table}
            </>
          )}
        </div>
      </Card>
    </div>
  );
}
