import type { ReactNode } from 'react';
import { columnsOf } from '../../formula/formula';
import { changeModel, pin, setExcluded } from '../../state/actions';
import { changeView } from '../../state/work';
import { useFormula, useModel, useOutline } from '../context';
import { Button } from '../controls/Button';
import { ImportNoticeLine, NoticeLine, NoticeList } from '../controls/Notices';

/** What was left out of the model, and how the columns that it uses were read. */
export function ModelNotices(): ReactNode {
  const { spec, summary } = useModel();
  const { report } = useOutline();
  const formula = useFormula();
  const used = [...(formula ? columnsOf(formula) : []), spec.weights, ...spec.clusters];

  function showBoth(): void {
    pin({ name: 'All rows', model: { ...spec, excluded: [] } }, { name: 'Rows excluded', model: spec });
    changeView({ tab: 'compare' });
  }
  const actions: Record<string, [string, () => void][]> = {
    excluded: [
      ['Compare both fits', showBoth],
      ['Put them back', () => setExcluded(spec.excluded, false)],
    ],
    filtered: [['Remove the filter', () => changeModel({ filter: '' })]],
  };

  const ofModel = summary.notices.map(({ code, message }) => (
    <NoticeLine key={message} message={message}>
      {actions[code]?.map(([text, run]) => (
        <Button key={text} look="link" onClick={run}>
          {text}
        </Button>
      ))}
    </NoticeLine>
  ));
  const ofFile = report.notices
    .filter(({ column }) => column === undefined || used.includes(column))
    .map((notice) => <ImportNoticeLine key={notice.message} notice={notice} />);
  return <NoticeList lines={[...ofModel, ...ofFile]} />;
}
