// A project file is a signature line and one gzip stream: the length of the JSON, the JSON, and the data file as it was.

import { checkLimit } from '../table/limits';
import { compress, decompress } from './compression';
import { damaged, parseSaved, type Saved } from './document';

export const PROJECT_EXTENSION = '.leastwise';
const SIGNATURE = 'Leastwise project\n';
/** The JSON's length is written out in this many digits before it. */
const LENGTH_DIGITS = 10;

export async function isProjectFile(file: File): Promise<boolean> {
  return (
    file.name.toLowerCase().endsWith(PROJECT_EXTENSION) || (await file.slice(0, SIGNATURE.length).text()) === SIGNATURE
  );
}

/** `data` is absent for a table typed in from nothing. */
export async function writeProject(saved: Saved, data?: Blob): Promise<Blob> {
  const json = new Blob([JSON.stringify(saved)]);
  const content = new Blob([String(json.size).padStart(LENGTH_DIGITS, '0'), json, data ?? '']);
  return new Blob([SIGNATURE, await compress(content, 'quick')], { type: 'application/octet-stream' });
}

export async function readProject(file: Blob): Promise<{ saved: Saved; data?: Blob }> {
  let size = 0;
  let [json, data]: [unknown, Blob] = [undefined, file];
  try {
    const content = await decompress(file.slice(SIGNATURE.length), (bytes) => checkLimit('fileBytes', (size = bytes)));
    const end = LENGTH_DIGITS + Number(await content.slice(0, LENGTH_DIGITS).text());
    [json, data] = [JSON.parse(await content.slice(LENGTH_DIGITS, end).text()), content.slice(end)];
  } catch {
    // Browsers replace an error thrown inside a stream with their own, so the limit is checked again here.
    checkLimit('fileBytes', size);
    throw damaged('project file');
  }
  return { saved: parseSaved(json, 'project file'), data: data.size > 0 ? data : undefined };
}
