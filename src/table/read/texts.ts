// A list of texts as UTF-8 in one buffer. Millions of strings would take several times the memory, and could neither be
// moved between threads nor released.

import { enlarged, noteGarbage } from '../../numeric/release';

export interface Texts {
  count: number;
  bytes: Uint8Array;
  /** Where each text starts in `bytes`, and after the last where it ends. */
  starts: Uint32Array;
  /** The run of texts that was read last. */
  decoded: { first: number; run: string[] };
}

/** Texts are mostly read in order, and decoding many takes hardly longer than one. */
const RUN = 64;
/** Above this length a call to the encoder or decoder for each text is the quicker way. */
const SHORT = 64;
const [NO_BYTES, NO_STARTS] = [new Uint8Array(0), new Uint32Array(1)];
const NOTHING_DECODED = { first: 0, run: [] };
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function noTexts(): Texts {
  return { count: 0, bytes: NO_BYTES, starts: NO_STARTS, decoded: NOTHING_DECODED };
}

/** For this many texts and bytes in all. Where it must move them, it makes room for `growth` times as many. */
function makeRoom(texts: Texts, count: number, byteCount: number, growth: number): void {
  if (count >= texts.starts.length) texts.starts = enlarged(texts.starts, Math.ceil(growth * count));
  if (byteCount > texts.bytes.length) texts.bytes = enlarged(texts.bytes, Math.ceil(growth * byteCount));
}

/** Gives the text's index. */
export function addText(texts: Texts, text: string): number {
  const start = texts.starts[texts.count];
  makeRoom(texts, texts.count + 1, start + 3 * text.length, 4);
  const { bytes } = texts;
  let length = 0;
  if (text.length <= SHORT)
    for (let code; length < text.length && (code = text.charCodeAt(length)) < 128; length++)
      bytes[start + length] = code;
  if (length < text.length) length = encoder.encodeInto(text, bytes.subarray(start)).written;
  texts.starts[texts.count + 1] = start + length;
  return texts.count++;
}

/** `share` is a guess at how much of the final list there will be after these, so that it need not be moved again. */
export function addTexts(texts: Texts, { count, bytes, starts }: Texts, share: number): void {
  const start = texts.starts[texts.count];
  makeRoom(texts, texts.count + count, start + starts[count], 1.25 / share);
  texts.bytes.set(bytes.subarray(0, starts[count]), start);
  for (let index = 1; index <= count; index++) texts.starts[++texts.count] = start + starts[index];
}

/** A byte that continues a character adds nothing, and one that starts four makes a surrogate pair. */
function lengthInUtf16(bytes: Uint8Array, start: number, end: number): number {
  let length = 0;
  for (let at = start; at < end; at++) length += Number((bytes[at] & 0xc0) !== 0x80) + Number(bytes[at] >= 0xf0);
  return length;
}

function decodeRun({ bytes, starts }: Texts, first: number, last: number): string[] {
  const joined = decoder.decode(bytes.subarray(starts[first], starts[last]));
  // A decoder's strings lie outside the heap, and wait for a full collection.
  noteGarbage(joined.length);
  if (last === first + 1) return [joined];
  const isAscii = joined.length === starts[last] - starts[first];
  const run: string[] = [];
  for (let index = first, at = 0; index < last; index++) {
    const length = isAscii ? starts[index + 1] - starts[index] : lengthInUtf16(bytes, starts[index], starts[index + 1]);
    run.push(joined.slice(at, (at += length)));
  }
  return run;
}

export function byteLengthOf({ starts }: Texts, index: number): number {
  return starts[index + 1] - starts[index];
}

export function textOf(texts: Texts, index: number): string {
  const { first, run } = texts.decoded;
  if (index >= first && index < first + run.length) return run[index - first];
  const inOrder = index === first + run.length && byteLengthOf(texts, index) <= SHORT;
  const last = inOrder ? Math.min(texts.count, index + RUN) : index + 1;
  texts.decoded = { first: index, run: decodeRun(texts, index, last) };
  return texts.decoded.run[0];
}

export function findText(texts: Texts, test: (text: string) => boolean): string | undefined {
  for (let index = 0; index < texts.count; index++) if (test(textOf(texts, index))) return textOf(texts, index);
  return undefined;
}
