import type { ReactNode } from 'react';
import { useOutline } from '../context';
import { Card } from '../controls/Card';
import { ColumnSummary } from './ColumnSummary';
import { Grid } from './Grid';
import { ImportPanel } from './ImportPanel';
import { Relations } from './Relations';
import { Steps } from './Steps';
import './data.css';

export function DataTab(): ReactNode {
  const { report, rowCount } = useOutline();
  return (
    <>
      {report.format !== 'typed' && <ImportPanel />}
      <Card title="Rows">
        <Grid />
      </Card>
      <Steps />
      {rowCount > 0 && <ColumnSummary />}
      {rowCount > 0 && <Relations />}
    </>
  );
}
