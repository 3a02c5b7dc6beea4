import { memo, useLayoutEffect, useMemo, type ComponentType, type ReactNode } from 'react';
import type { Summary } from '../../analysis/summary';
import type { View } from '../../project/document';
import { formatCount, formatNumber } from '../../report/format';
import { useSession } from '../../state/session';
import { useQuery } from '../../state/useQuery';
import { useWork } from '../../state/work';
import { CompareTab } from '../compare/CompareTab';
import { ComingSpecContext, ModelContext } from '../context';
import { Boundary } from '../controls/Boundary';
import { NoticeLine } from '../controls/Notices';
import { DataTab } from '../data/DataTab';
import { DiagnosticsTab } from '../diagnostics/DiagnosticsTab';
import { LearnTab } from '../learn/LearnTab';
import { PredictTab } from '../predict/PredictTab';
import { ResultsTab } from '../results/ResultsTab';
import { ModelGate } from './ModelGate';
import { Questions } from './Questions';

export const PANEL_ID = 'tab-panel';

/** Memoised, so that a panel renders when its model arrives and not also when it is asked for. */
export const PANELS: Record<View['tab'], { name: string; Panel: ComponentType }> = {
  data: { name: 'Data', Panel: memo(DataTab) },
  results: { name: 'Results', Panel: memo(ResultsTab) },
  diagnostics: { name: 'Diagnostics', Panel: memo(DiagnosticsTab) },
  compare: { name: 'Compare', Panel: memo(CompareTab) },
  predict: { name: 'Predict', Panel: memo(PredictTab) },
  learn: { name: 'Learn', Panel: memo(LearnTab) },
};

function announcement({ formula, n, fit }: Summary): string {
  return `Fitted ${formula} to ${formatCount(n)} rows. R² is ${formatNumber(fit.r2)}.`;
}

/** Asks for the model and shows the chosen tab of it. react-aria's own panel forces a layout on every change inside. */
export function TabPanel({ showBuilder, children }: { showBuilder(): void; children: ReactNode }): ReactNode {
  const spec = useWork(({ model }) => model);
  const tab = useWork(({ view }) => view.tab);
  const unsaved = useSession((session) => session.unsaved);
  const fitted = useQuery('summary', spec.formula ? [spec] : undefined);
  const { lastGood: summary, args } = fitted;
  const shown = useMemo(() => summary && { spec: args![0], summary }, [summary, args]);
  useLayoutEffect(() => void scrollTo(0, 0), [tab]);

  const { name, Panel } = PANELS[tab];
  return (
    <ModelContext value={shown}>
      <div key={tab} id={PANEL_ID} role="tabpanel" aria-label={name} className="panel stack">
        {unsaved && <NoticeLine message={unsaved} danger />}
        {children}
        <Questions />
        <Boundary>
          {tab === 'data' ? (
            <Panel />
          ) : (
            <ModelGate query={fitted} showBuilder={showBuilder}>
              <ComingSpecContext value={fitted.failure ? shown?.spec : spec}>
                <Panel />
              </ComingSpecContext>
            </ModelGate>
          )}
        </Boundary>
      </div>
      <p className="unseen" role="status">
        {summary && !fitted.failure && announcement(summary)}
      </p>
    </ModelContext>
  );
}
