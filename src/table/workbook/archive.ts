// The zip archive that a workbook is. Its large parts are unpacked as streams, since a sheet is five times its file.

import { BlobReader, TextWriter, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { checkLimit } from '../limits';
import { Refusal } from '../notice';

/** By path, in lower case. */
export type Parts = Map<string, FileEntry>;

export const MAIN_PART = 'xl/workbook.xml';
const WORKBOOK_PARTS =
  /^xl\/(?:workbook|styles|sharedstrings|worksheets\/[^/]+)\.xml$|^xl\/_rels\/workbook\.xml\.rels$/;
const OTHER_ARCHIVES: [RegExp, string][] = [
  [/\.iwa$/, 'an Apple Numbers file. In Numbers choose File › Export To › CSV'],
  [/^content\.xml$/, 'an OpenDocument file. In LibreOffice choose File › Save As › Text CSV'],
  [/^word\//, 'a Word document. Copy the table and paste it here, or save it from a spreadsheet as CSV'],
  [/workbook\.bin$/, 'a binary Excel workbook (.xlsb). In Excel choose File › Save As › CSV UTF-8'],
];

/** Within the size limit, since zip.js never unpacks more than an entry declares. */
export async function openArchive(file: Blob): Promise<Parts> {
  const reader = new ZipReader(new BlobReader(file), { useWebWorkers: false, strictness: 'tolerant' });
  const parts: Parts = new Map();
  let [entries, size] = [0, 0];
  let other: string | undefined;
  for await (const entry of reader.getEntriesGenerator()) {
    // A damaged directory can claim billions of entries.
    if (++entries > 100_000) throw new RangeError('Too many entries');
    const path = entry.filename.toLowerCase();
    other ??= OTHER_ARCHIVES.find(([pattern]) => pattern.test(path))?.[1];
    if (entry.directory || !WORKBOOK_PARTS.test(path)) continue;
    checkLimit('workbookBytes', (size += entry.uncompressedSize), 'Save the sheet as CSV and open that.');
    parts.set(path, entry);
  }
  if (parts.has(MAIN_PART)) return parts;
  throw new Refusal(
    'other-format',
    `This is ${other ?? 'a zip archive. Unpack it and save the table as CSV'}, then open that.`,
  );
}

/** Empty for a part that the workbook lacks. */
export async function readPart(parts: Parts, path: string): Promise<string> {
  return (await parts.get(path)?.getData(new TextWriter())) ?? '';
}

export interface Batch {
  /** Whole elements, one after another. */
  xml: string;
  /** Roughly how much of the part has been read. */
  share: number;
}

/** Gives undefined at the end. */
async function* textOfPart(part: FileEntry): AsyncGenerator<string | undefined> {
  let fail: (error: unknown) => void;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start: (stream) => (fail = (error) => stream.error(error)),
  });
  part.getData(writable).catch((error: unknown) => fail(error));
  const [reader, decoder] = [readable.getReader(), new TextDecoder()];
  try {
    for (let chunk; !(chunk = await reader.read()).done;) yield decoder.decode(chunk.value, { stream: true });
    yield undefined;
  } finally {
    await reader.cancel();
  }
}

/** The `child` elements of the part's one `parent`, in batches of at least `length` characters. */
export async function* batchesOf(
  part: FileEntry,
  parent: string,
  child: string,
  length: number,
): AsyncGenerator<Batch> {
  const opening = new RegExp(String.raw`<(\w+:|)${child}[\s/>]`);
  const ending = new RegExp(String.raw`</(?:\w+:)?${parent}\s*>|<(?:\w+:)?${parent}\b[^<>]*/>`);
  let [waiting, read, due] = ['', 0, length];
  for await (const text of textOfPart(part)) {
    waiting += text ?? '';
    read += text?.length ?? 0;
    if (text !== undefined && waiting.length < due) continue;
    const end = waiting.includes(parent) ? waiting.search(ending) : -1;
    const first = opening.exec(waiting);
    const closing = `</${first?.[1]}${child}>`;
    const cut = end >= 0 ? end : waiting.includes(closing) ? waiting.lastIndexOf(closing) + closing.length : 0;
    if (first && first.index < cut)
      yield { xml: waiting.slice(first.index, cut), share: (read - waiting.length + cut) / part.uncompressedSize };
    if (end >= 0) return;
    waiting = waiting.slice(cut);
    // Doubling keeps the search quick where one element is very long.
    due = Math.max(length, 2 * waiting.length);
  }
  if (read > 0) throw new RangeError(`The part ends inside its ${parent}`);
}
