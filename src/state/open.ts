// Every way into an analysis. Each reads the data in the worker first, so a failure leaves the open work alone.

import type { Outline } from '../analysis/outline';
import { isSameModel, UNTOUCHED_DATA, type ModelSpec } from '../analysis/spec';
import type { Summary } from '../analysis/summary';
import { parseSaved, toSaved, type Document, type Saved } from '../project/document';
import { EXAMPLES } from '../project/examples';
import { isProjectFile, readProject } from '../project/projectFile';
import { Refusal } from '../table/notice';
import { namesOf } from '../table/table';
import { continueRecord, whenSaved } from './autosave';
import { ask, uniqueId } from './engine';
import { say, sayError, useSession } from './session';
import { loadWork } from './storage';
import { tabMemory } from './tabMemory';
import { foretell } from './useQuery';
import { hasChanges, namesRows, NEW_DOCUMENT, setWork, useWork, type Source } from './work';

interface Candidate {
  source: Source;
  document: Document;
  /** Said once it is open. */
  note?: string;
  keepsModel?: boolean;
  fromLink?: boolean;
}

type Read = (candidate: Candidate) => Promise<Outline>;

const FEW_CELLS = 50_000;

let latest: AbortController | undefined;

/** Leaving loses nothing while autosave works. Where it does not, changes are given up only with consent. */
function mayLeave(): boolean {
  return (
    !hasChanges() ||
    !useSession.getState().unsaved ||
    confirm('Your changes could not be saved. Leave them all the same?')
  );
}

/** A link left in the address would take over every reload. */
function forgetLink(): void {
  if (location.hash) history.replaceState(null, '', location.pathname + location.search);
}

/** A small table's model is fitted beforehand, so that the workbench is laid out once and not twice. */
async function fitAhead({ source, document }: Candidate, outline: Outline): Promise<Summary | undefined> {
  const { data, model } = document;
  if (!model.formula || outline.rowCount * outline.columns.length > FEW_CELLS) return undefined;
  return (await ask({ source, data }, 'summary', [model])).value;
}

/** If a second thing is opened before the first has finished, the second wins. */
async function open(name: string, prepare: (read: Read) => Promise<Candidate>): Promise<boolean> {
  latest?.abort();
  const { signal } = (latest = new AbortController());
  const read: Read = async ({ source, document }) => {
    const { value, failure } = await ask({ source, data: document.data }, 'outline', [], signal);
    if (failure) throw new Refusal(failure.code, failure.message);
    return value;
  };
  useSession.setState({ opening: name });
  try {
    const candidate = await prepare(read);
    const outline = await read(candidate);
    const summary = await fitAhead(candidate, outline);
    if (signal.aborted || !(candidate.keepsModel || mayLeave())) return false;
    if (!candidate.fromLink) forgetLink();
    setWork(candidate.source, candidate.document);
    foretell('outline', [], outline);
    if (summary) foretell('summary', [candidate.document.model], summary);
    if (candidate.note) say(candidate.note);
    return true;
  } catch (error) {
    if (signal.aborted || (error instanceof Refusal && error.code === 'cancelled')) return false;
    sayError(error instanceof Refusal ? new Error(`Could not open ${name}. ${error.message}`) : error);
    return false;
  } finally {
    if (!signal.aborted) useSession.setState({ opening: undefined });
  }
}

/** The open analysis for a file with the same columns. What names rows or the old file's layout stays behind. */
function carriedOver(): Document {
  const { data, model, pinned, tests, view } = useWork.getState();
  const onAllRows = (spec: ModelSpec): ModelSpec => ({ ...spec, excluded: [] });
  const { missingCodes, columns } = data.settings;
  const typesOnly = columns?.map(({ name, type, keepMissingWords, letterCase }) => ({
    name,
    type,
    keepMissingWords,
    letterCase,
  }));
  return {
    data: {
      ...UNTOUCHED_DATA,
      settings: { missingCodes, columns: typesOnly?.length ? typesOnly : undefined },
      computed: data.computed,
    },
    model: onAllRows(model),
    pinned: pinned
      .filter(
        (entry) =>
          entry.model.excluded.length === 0 ||
          !pinned.some((other) => isSameModel(other.model, onAllRows(entry.model))),
      )
      .map((entry) => ({ ...entry, model: onAllRows(entry.model) })),
    tests,
    view,
  };
}

function fromSaved({ source: { name, example }, document }: Saved, file: Blob | undefined): Candidate {
  return { source: { id: uniqueId(), name, example, file }, document };
}

export function openFile(file: File): Promise<boolean> {
  return open(file.name, async (read) => {
    if (await isProjectFile(file)) {
      const { saved, data } = await readProject(file);
      return fromSaved(saved, data);
    }
    const fresh = { source: { id: uniqueId(), name: file.name, file }, document: NEW_DOCUMENT };
    const { source, data, model } = useWork.getState();
    if (!source || !model.formula) return fresh;
    const made = [...data.addedColumns, ...data.computed.map(({ name }) => name)];
    const before = (await ask({ source, data }, 'outline', [])).value?.columns.filter(
      ({ name }) => !made.includes(name),
    );
    const names = new Set(namesOf((await read(fresh)).columns));
    if (!before?.length || !before.every(({ name }) => names.has(name))) return fresh;
    const dropped = namesRows(useWork.getState())
      ? ' Corrections and exclusions belong to the old rows, so they were not.'
      : '';
    return {
      ...fresh,
      document: carriedOver(),
      keepsModel: true,
      note: `${file.name} has the same columns, so the model was kept.${dropped}`,
    };
  });
}

export function openPasted(text: string): Promise<boolean> {
  return openFile(new File([text], 'Pasted cells'));
}

export function openBlank(columns: string[]): Promise<boolean> {
  const document: Document = {
    ...NEW_DOCUMENT,
    data: { ...UNTOUCHED_DATA, addedColumns: columns },
    view: { tab: 'data' },
  };
  return open('a new table', async () => ({ source: { id: uniqueId(), name: 'Typed table' }, document }));
}

/** Only the listed examples are ever requested, whatever name a link gives. */
async function fetchExample(id: string): Promise<Blob> {
  const example = EXAMPLES.find((candidate) => candidate.id === id);
  const response = example && (await fetch(`examples/${example.id}.csv`));
  if (!response?.ok) throw new Refusal('no-example', 'This copy of Leastwise does not have that example.');
  return response.blob();
}

export function openExample(id: string): Promise<boolean> {
  const { title, document } = EXAMPLES.find((example) => example.id === id)!;
  return open(title, async () =>
    fromSaved(parseSaved(toSaved({ name: title, example: id }, document), 'example'), await fetchExample(id)),
  );
}

export async function openLink(fragment: string): Promise<void> {
  const opened = await open('the link', async () => {
    const saved = await (await import('../project/link')).fromFragment(fragment);
    const { example, csv } = saved.source;
    return {
      ...fromSaved(saved, example === undefined ? new Blob([csv ?? '']) : await fetchExample(example)),
      fromLink: true,
    };
  });
  if (!opened || useWork.getState().view.embedded) return;
  // From here on a reload should return to the user's own changes, once they have somewhere to be.
  await whenSaved();
  if (!useSession.getState().unsaved) forgetLink();
}

export function openStored(id: string): Promise<boolean> {
  return open('the saved work', async () => {
    await whenSaved();
    const { work, file } = await loadWork(id);
    if (!work) throw new Refusal('deleted', 'It has been deleted from this device.');
    const candidate = fromSaved(parseSaved(work.saved, 'saved work'), file);
    continueRecord(candidate.source.id, work);
    return candidate;
  });
}

export async function closeWork(): Promise<void> {
  await whenSaved();
  if (!mayLeave()) return;
  forgetLink();
  tabMemory.set('work', undefined);
  setWork(undefined);
}
