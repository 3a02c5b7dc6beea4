import { useEffect, useRef, useState, type ReactNode } from 'react';
import { closeWork, openFile } from '../../state/open';
import { useWork } from '../../state/work';
import { Boundary } from '../controls/Boundary';
import { Button } from '../controls/Button';
import { FilePicker } from '../controls/FilePicker';
import { Welcome } from '../welcome/Welcome';
import { DropTarget } from './DropTarget';
import { StatusBar } from './StatusBar';
import './shell.css';

type Screen = (props: { chooseFile(): void }) => ReactNode;

/** Fetched while the first screen is drawn. React.lazy would hold it back for 300 ms even once it is here. */
const workbench: Promise<{ Workbench: Screen }> = import('./Workbench').catch((error) => ({
  // So that the boundary can offer a reload.
  Workbench(): never {
    throw error;
  },
}));

export function App(): ReactNode {
  const sourceId = useWork(({ source }) => source?.id);
  const picker = useRef<HTMLInputElement>(null);
  const chooseFile = (): void => picker.current!.click();
  const [loaded, setLoaded] = useState<Awaited<typeof workbench>>();
  useEffect(() => void workbench.then(setLoaded), []);
  const escape = (
    <Button look="link" onClick={closeWork}>
      Back to the first screen
    </Button>
  );
  return (
    <>
      <Boundary key={sourceId} escape={escape}>
        {sourceId && loaded ? <loaded.Workbench chooseFile={chooseFile} /> : <Welcome chooseFile={chooseFile} />}
      </Boundary>
      <aside aria-label="Status">
        <FilePicker ref={picker} label="Open data file" onPick={openFile} />
        <DropTarget />
        <StatusBar />
      </aside>
    </>
  );
}
