import type { ReactNode } from 'react';
import type { ModelSpec } from '../../analysis/spec';
import type { Summary } from '../../analysis/summary';
import { useSession } from '../../state/session';
import type { Query } from '../../state/useQuery';
import { changeView, hasChanges, useWork } from '../../state/work';
import { count } from '../../table/wording';
import { useOutline } from '../context';
import { Button } from '../controls/Button';
import { Prompt } from '../controls/Card';
import { FailureLine, ImportNoticeLine, NoticeList } from '../controls/Notices';

function NoModel({ showBuilder }: { showBuilder(): void }): ReactNode {
  const { rowCount, columns, report } = useOutline();
  const lookAtData = (): void => changeView({ tab: 'data' });
  if (rowCount === 0) {
    return (
      <Prompt title="The table is empty">
        <Button onClick={lookAtData}>Type some rows</Button>
      </Prompt>
    );
  }
  return (
    <>
      <NoticeList
        lines={report.notices.map((notice) => (
          <ImportNoticeLine key={notice.message} notice={notice} />
        ))}
      />
      <Prompt title="Pick a dependent variable">
        <p>
          The table has {count(rowCount, 'row')} and {count(columns.length, 'column')}. Choose what you want to explain,
          then tick what might explain it. The results follow at once.
        </p>
        <div className="row">
          <Button look="primary" className="when-folded" onClick={showBuilder}>
            Pick variables
          </Button>
          <Button onClick={lookAtData}>Look at the data</Button>
        </div>
      </Prompt>
    </>
  );
}

interface ModelGateProps {
  query: Query<Summary, [ModelSpec]>;
  showBuilder(): void;
  children: ReactNode;
}

/** Shows its children for the last model that worked: dimmed, and named, whenever that is not the current one. */
export function ModelGate({
  query: { lastGood: value, failure, pending },
  showBuilder,
  children,
}: ModelGateProps): ReactNode {
  const hasFormula = useWork(({ model }) => model.formula !== '');
  const drafting = useSession((session) => session.drafting);
  if (!hasFormula) return <NoModel showBuilder={showBuilder} />;
  return (
    <>
      {failure && (
        <FailureLine failure={failure}>
          {hasChanges() && failure.code !== 'cancelled' && (
            <Button look="link" onClick={() => useWork.temporal.getState().undo()}>
              Undo
            </Button>
          )}
        </FailureLine>
      )}
      {failure && value && (
        <p className="quiet">
          Below is the last model that worked: <code>{value.formula}</code>
        </p>
      )}
      <div className="stack" aria-busy={pending || drafting || !!failure}>
        {value && children}
      </div>
    </>
  );
}
