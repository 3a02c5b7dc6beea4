import { useEffect, useState, type ReactNode } from 'react';
import { useQuery } from '../../state/useQuery';
import { useWork } from '../../state/work';
import { ModelBuilder } from '../builder/ModelBuilder';
import { OutlineContext } from '../context';
import { FailureLine } from '../controls/Notices';
import { Header } from './Header';
import { SelectionBar } from './SelectionBar';
import { TabBar } from './TabBar';
import { TabPanel } from './TabPanel';
import { useShortcuts } from './useShortcuts';

export function Workbench({ chooseFile }: { chooseFile(): void }): ReactNode {
  const presenter = useWork(({ view }) => !!view.presenter);
  const bare = useWork(({ view }) => !!view.embedded) || presenter;
  const [sheetOpen, setSheetOpen] = useState(false);
  const { lastGood: outline, failure } = useQuery('outline', []);
  useShortcuts();
  useEffect(() => {
    document.documentElement.toggleAttribute('data-presenter', presenter);
    return () => document.documentElement.removeAttribute('data-presenter');
  }, [presenter]);

  const showBuilder = (): void => setSheetOpen(true);
  const failureLine = failure && <FailureLine failure={failure} />;
  return (
    <div className={`workbench ${presenter ? 'presenting' : ''} ${bare ? 'bare' : ''}`}>
      <Header outline={outline} chooseFile={chooseFile} hidden={bare} />
      {outline ? (
        <OutlineContext value={outline}>
          <ModelBuilder open={sheetOpen} onClose={() => setSheetOpen(false)} />
          <main>
            <TabBar showBuilder={showBuilder} />
            <TabPanel showBuilder={showBuilder}>{failureLine}</TabPanel>
            <SelectionBar />
          </main>
        </OutlineContext>
      ) : (
        <main>{failureLine}</main>
      )}
    </div>
  );
}
