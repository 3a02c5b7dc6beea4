import { ChevronDown, Download, FolderOpen, Link, Redo2, Undo2 } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Outline } from '../../analysis/outline';
import { EXAMPLES } from '../../project/examples';
import { closeWork, openExample } from '../../state/open';
import { useWork } from '../../state/work';
import { count } from '../../table/wording';
import { Button, IconButton } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Action, Menu } from '../controls/Menu';

const SharePanel = lazy(() => import('../handin/SharePanel'));
const ExportPanel = lazy(() => import('../handin/ExportPanel'));

function UndoButtons(): ReactNode {
  const { pastStates, futureStates, undo, redo } = useStore(useWork.temporal);
  return (
    <>
      <IconButton label="Undo" disabled={pastStates.length === 0} onClick={() => undo()}>
        <Undo2 />
      </IconButton>
      <IconButton label="Redo" disabled={futureStates.length === 0} onClick={() => redo()}>
        <Redo2 />
      </IconButton>
    </>
  );
}

export function Header({
  outline,
  chooseFile,
  hidden,
}: {
  chooseFile(): void;
  outline?: Outline;
  hidden?: boolean;
}): ReactNode {
  const name = useWork(({ source }) => source?.name);
  const [dialog, setDialog] = useState<'Share' | 'Export'>();
  if (hidden)
    return (
      <header className="unseen">
        <h1>Leastwise: {name}</h1>
      </header>
    );
  return (
    <header className="header">
      <button
        type="button"
        className="brand"
        onClick={closeWork}
        title="Back to the first screen"
        aria-label="Leastwise: back to the first screen"
      >
        <img src="icon.svg" alt="" />
        <span>Leastwise</span>
      </button>
      <h1>
        {name}
        {outline && <span> · {count(outline.rowCount, 'row')}</span>}
      </h1>
      <Button look="plain" onClick={chooseFile}>
        <FolderOpen />
        <span>Open</span>
      </Button>
      <div className="when-roomy">
        <Menu
          label="Examples"
          face={
            <>
              Examples
              <ChevronDown />
            </>
          }
        >
          {EXAMPLES.map(({ id, title }) => (
            <Action key={id} text={title} run={() => openExample(id)} />
          ))}
        </Menu>
      </div>
      <UndoButtons />
      <Button look="plain" onClick={() => setDialog('Share')}>
        <Link />
        <span>Share</span>
      </Button>
      <Button look="plain" onClick={() => setDialog('Export')}>
        <Download />
        <span>Export</span>
      </Button>
      {dialog && (
        <Dialog title={dialog} onClose={() => setDialog(undefined)}>
          {dialog === 'Share' ? <SharePanel /> : <ExportPanel />}
        </Dialog>
      )}
    </header>
  );
}
