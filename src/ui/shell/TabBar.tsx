import type { ComponentProps, ReactNode } from 'react';
import { Tab, TabList, Tabs } from 'react-aria-components';
import { TABS, type View } from '../../project/document';
import { changeView, useWork } from '../../state/work';
import { PANEL_ID, PANELS } from './TabPanel';
import { ViewTools } from './ViewTools';

export function TabBar({ showBuilder }: { showBuilder(): void }): ReactNode {
  const tab = useWork(({ view }) => view.tab);
  return (
    <Tabs className="tab-bar" selectedKey={tab} onSelectionChange={(key) => changeView({ tab: key as View['tab'] })}>
      <TabList aria-label="Views">
        {TABS.map((id) => (
          <Tab
            key={id}
            id={id}
            render={(props) => <div {...(props as ComponentProps<'div'>)} aria-controls={PANEL_ID} />}
          >
            {PANELS[id].name}
          </Tab>
        ))}
      </TabList>
      <ViewTools showBuilder={showBuilder} />
    </Tabs>
  );
}
