import type { ReactNode } from 'react';
import { useQuery } from '../../state/useQuery';
import { changeView, useWork } from '../../state/work';
import { useModel } from '../context';
import { Card } from '../controls/Card';
import { TextField } from '../controls/fields';
import { FailureLine } from '../controls/Notices';
import { TableMenu } from '../tables/TableCard';
import { TableView } from '../tables/TableView';

/** Appears only for a model in which some slope varies. */
export function Slopes(): ReactNode {
  const { spec } = useModel();
  const chosen = useWork(({ view }) => view.slopesAt) ?? [];
  const { value, pending } = useQuery('slopes', [spec, chosen], true);
  if (!value || value.table.value?.rows.length === 0) return null;
  const { value: table, failure } = value.table;
  return (
    <Card title="Slopes at chosen values" busy={pending} tools={table && <TableMenu table={table} />}>
      <div className="row">
        {value.variables.map(({ key, label, suggested }) => (
          <TextField
            key={key}
            label={`Values of ${label}`}
            value={chosen.find((entry) => entry.key === key)?.text || suggested}
            onCommit={(text) =>
              changeView({ slopesAt: [...chosen.filter((entry) => entry.key !== key), { key, text }] })
            }
          />
        ))}
      </div>
      {table ? <TableView table={table} /> : <FailureLine failure={failure!} />}
    </Card>
  );
}
