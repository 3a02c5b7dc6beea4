import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EXAMPLES } from '../../project/examples';
import { openExample } from '../../state/open';
import { Button } from '../controls/Button';
import { PasteDialog, TypeDialog } from './entryDialogs';
import { RecentWork } from './RecentWork';
import './welcome.css';

export function Welcome({ chooseFile }: { chooseFile(): void }): ReactNode {
  const [dialog, setDialog] = useState<'paste' | 'type'>();
  const close = (): void => setDialog(undefined);
  return (
    <main className="welcome">
      <section className="hero">
        <div className="stack">
          <h1 className="brand">
            <img src="icon.svg" alt="" />
            Leastwise
          </h1>
          <p className="tagline">Drop a file, pick variables, see the regression.</p>
          <p className="promise">
            <Lock /> Your data never leave this device.
          </p>
        </div>
        <div className="drop-zone">
          <h2>Drop a data file here</h2>
          <p className="quiet">CSV, Excel, Stata or a Leastwise project</p>
          <Button look="primary" onClick={chooseFile}>
            Choose a file
          </Button>
          <div className="row">
            <Button look="link" onClick={() => setDialog('paste')}>
              Paste cells
            </Button>
            <Button look="link" onClick={() => setDialog('type')}>
              Type a table
            </Button>
          </div>
        </div>
      </section>
      <RecentWork />
      <section className="stack">
        <h2>Or start from an example</h2>
        <ul className="examples">
          {EXAMPLES.map(({ id, title, topic, document }) => (
            <li key={id}>
              <button type="button" onClick={() => openExample(id)}>
                <span className="topic">{topic}</span>
                <strong>{title}</strong>
                <code>{document.model.formula}</code>
              </button>
            </li>
          ))}
        </ul>
      </section>
      {dialog === 'paste' && <PasteDialog onClose={close} />}
      {dialog === 'type' && <TypeDialog onClose={close} />}
    </main>
  );
}
