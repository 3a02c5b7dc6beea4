import { lazy, useDeferredValue, useState, type ReactNode } from 'react';
import { anovaTable, fitTable } from '../../report/modelTables';
import { workingOf, type Working } from '../../report/working';
import { ModelFigure } from '../charts/FigureCard';
import { useModel } from '../context';
import { Dialog } from '../controls/Dialog';
import { TableCard } from '../tables/TableCard';
import { Coefficients } from './Coefficients';
import { Equation } from './Equation';
import { ErrorChoices } from './ErrorChoices';
import { FittedModel } from './FittedModel';
import { HypothesisTests } from './HypothesisTests';
import { ModelNotices } from './ModelNotices';
import { Readings } from './Readings';
import { Slopes } from './Slopes';
import './results.css';

const SHORT_TABLE_ROWS = 12;

const WorkingPanel = lazy(() => import('./WorkingPanel'));

export function ResultsTab(): ReactNode {
  const { summary } = useModel();
  const [working, setWorking] = useState<Working>();
  // What starts below the fold is mounted after the first paint.
  const firstScreenDone = useDeferredValue(true, false);
  const explain = (quantity: string, { key }: { key?: number }): void => setWorking(workingOf(summary, quantity, key));
  return (
    <>
      <Equation />
      <ModelNotices />
      <div className={`overview ${summary.coefficients.length > SHORT_TABLE_ROWS ? 'long' : ''}`}>
        <Coefficients onExplain={explain} />
        <TableCard table={fitTable(summary)} className="model-fit" onExplain={explain} />
        <div className="columns main-plots">
          <FittedModel />
          <ModelFigure name="residuals" title="Residuals against fitted values" />
        </div>
      </div>
      {firstScreenDone && (
        <>
          <Readings />
          <Slopes />
          <div className="columns trio">
            <ModelFigure name="observed" belowFold title="Observed against fitted values" />
            <ModelFigure name="quantiles" belowFold title="Normal Q-Q plot" />
            <ModelFigure name="histogram" belowFold title="Histogram of residuals" />
          </div>
          <TableCard table={anovaTable(summary)} onExplain={explain} />
          <HypothesisTests />
          <ErrorChoices />
        </>
      )}
      {working && (
        <Dialog title={working.title} onClose={() => setWorking(undefined)}>
          <WorkingPanel working={working} />
        </Dialog>
      )}
    </>
  );
}
