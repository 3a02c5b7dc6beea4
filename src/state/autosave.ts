// Saves every change, and remembers which saved work this tab is showing so that a reload comes back to it.

import { toSaved } from '../project/document';
import { uniqueId } from './engine';
import { useSession } from './session';
import { loadWork, storeWork, type StoredWork } from './storage';
import { tabMemory } from './tabMemory';
import { documentOf, hasChanges, savedSource, useWork, type Work } from './work';

/** Copying a file this large would slow its first fit, so its first save waits. */
const LARGE_BYTES = 20_000_000;
const LARGE_DELAY_MS = 2_000;

/** Where each opened source is being saved. */
const records = new Map<string, Pick<StoredWork, 'id' | 'revision'>>();
/** The newest unsaved state of each. */
const waiting = new Map<string, Work>();
let saving = Promise.resolve();

/** Carries on saving an opened source into the record that it came from. */
export function continueRecord(sourceId: string, { id, revision }: StoredWork): void {
  records.set(sourceId, { id, revision });
}

async function save(work: Work): Promise<void> {
  const source = work.source!;
  const { id, revision } = records.get(source.id) ?? { id: uniqueId(), revision: 0 };
  const saved = toSaved(savedSource(source), documentOf(work));
  const stored = {
    id,
    revision: revision + 1,
    savedAt: Date.now(),
    name: source.name,
    formula: work.model.formula,
    saved,
  };
  if (!(await storeWork(stored, source.file))) {
    // Another tab has changed this work, so this tab's version becomes a work of its own.
    records.delete(source.id);
    return save(work);
  }
  continueRecord(source.id, stored);
  if (useWork.getState().source?.id !== source.id) return;
  tabMemory.set('work', id);
  if (revision > 0 || !(source.file instanceof File)) return;
  // A File stops being readable when it changes on disk; the stored copy never does.
  const { file } = await loadWork(id);
  if (file && useWork.getState().source?.id === source.id) useWork.setState({ source: { ...source, file } });
}

async function saveWaiting(sourceId: string): Promise<void> {
  const size = waiting.get(sourceId)?.source?.file?.size ?? 0;
  if (size > LARGE_BYTES && !records.has(sourceId)) await new Promise((resolve) => setTimeout(resolve, LARGE_DELAY_MS));
  const work = waiting.get(sourceId);
  if (!work) return;
  waiting.delete(sourceId);
  try {
    await save(work);
    if (useSession.getState().unsaved) useSession.setState({ unsaved: undefined });
  } catch (error) {
    const cause =
      (error as Error | null)?.name === 'QuotaExceededError' ? 'storage is full' : 'storage is blocked or unavailable';
    useSession.setState({
      unsaved: `Autosave is off because this browser’s ${cause}. To keep your work, save a project file from Export.`,
    });
  }
}

/** Settles when everything changed so far has been saved. */
export function whenSaved(): Promise<void> {
  return saving;
}

useWork.subscribe((work, before) => {
  const { source, view } = work;
  // A page that embeds an analysis shows it afresh on every visit, and should leave nothing on the device.
  if (!source || view.embedded) return;
  const opened = source.id !== before.source?.id;
  const record = records.get(source.id);
  if (opened) tabMemory.set('work', record?.id);
  if (opened && record) return;
  waiting.set(source.id, work);
  saving = saving.then(() => saveWaiting(source.id));
});

/** Whether leaving now would lose changes. */
function hasUnsavedWork(): boolean {
  const { source, view } = useWork.getState();
  return !!source && hasChanges() && !view.embedded && (!!useSession.getState().unsaved || !records.has(source.id));
}

addEventListener('beforeunload', (event) => hasUnsavedWork() && event.preventDefault());
