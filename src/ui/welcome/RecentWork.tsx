import { Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { openStored } from '../../state/open';
import { sayError } from '../../state/session';
import { deleteWork, listWorks, type StoredWork } from '../../state/storage';
import { count } from '../../table/wording';
import { Button, IconButton } from '../controls/Button';
import { Dialog } from '../controls/Dialog';

const FIRST_SHOWN = 4;

export function RecentWork(): ReactNode {
  const [works, setWorks] = useState<StoredWork[]>([]);
  const [all, setAll] = useState(false);
  const [clearing, setClearing] = useState(false);
  // Where storage is blocked there is nothing to list, and autosave says so once there is work to save.
  useEffect(() => void listWorks().then(setWorks, () => {}), []);
  const remove = (id?: string): void =>
    void deleteWork(id)
      .then(listWorks)
      .then(setWorks, sayError)
      .then(() => setClearing(false));

  if (works.length === 0) return null;
  return (
    <section className="stack">
      <div className="row spread">
        <h2>Recent work</h2>
        <div className="row">
          {!all && works.length > FIRST_SHOWN && (
            <Button look="link" onClick={() => setAll(true)}>
              Show all {works.length}
            </Button>
          )}
          <Button look="link" onClick={() => setClearing(true)}>
            Clear this device
          </Button>
        </div>
      </div>
      <ul className="recent">
        {works.slice(0, all ? undefined : FIRST_SHOWN).map(({ id, name, formula, savedAt }) => (
          <li key={id}>
            <button type="button" onClick={() => openStored(id)}>
              <strong>{name}</strong>
              <code>{formula}</code>
              <span className="quiet">
                {new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
              </span>
            </button>
            <IconButton
              label={`Delete ${name}`}
              // The next entry slides under the pointer, so the second click of a double click must not count.
              onClick={({ detail }) => detail < 2 && remove(id)}
            >
              <Trash2 />
            </IconButton>
          </li>
        ))}
      </ul>
      {clearing && (
        <Dialog title="Clear this device" onClose={() => setClearing(false)}>
          <p>
            This deletes {count(works.length, 'saved analysis', 'saved analyses')}, with the data, from this browser.
            Your own files are not touched.
          </p>
          <Button look="primary" onClick={() => remove()}>
            Delete everything
          </Button>
        </Dialog>
      )}
    </section>
  );
}
