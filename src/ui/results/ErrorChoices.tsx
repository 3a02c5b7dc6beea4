import { useState, type ReactNode } from 'react';
import { errorComparisonTable } from '../../report/modelTables';
import { useQuery } from '../../state/useQuery';
import { useModel } from '../context';
import { Card } from '../controls/Card';
import { Check } from '../controls/fields';
import { FailureLine } from '../controls/Notices';
import { TableMenu } from '../tables/TableCard';
import { TableView } from '../tables/TableView';

/** Computed on request, since it takes a pass over the data for each choice. */
export function ErrorChoices(): ReactNode {
  const { spec, summary } = useModel();
  const [shown, setShown] = useState(false);
  const { value, failure, pending } = useQuery('errorChoices', shown ? [spec] : undefined);
  const table = shown && value && !pending ? errorComparisonTable(value, summary) : undefined;
  const tools = (
    <>
      <Check label="Show all choices" value={shown} onChange={setShown} />
      {table && <TableMenu table={table} />}
    </>
  );
  return (
    <Card title="Standard errors side by side" tools={tools} busy={pending}>
      {failure && <FailureLine failure={failure} />}
      {table && <TableView table={table} />}
    </Card>
  );
}
