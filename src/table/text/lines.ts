// Finds line breaks of every kind: LF, CR, and any number of CRs before an LF.

import type { Encoding } from '../settings';

const LF = 10;
const CR = 13;

/** Just after the first line break at or after `from`, which in UTF-16 must be even. */
export function afterLineBreak(bytes: Uint8Array, from: number, encoding: Encoding): number | undefined {
  const unit = encoding.startsWith('utf-16') ? 2 : 1;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  for (let at = from, previous = 0; at + unit <= bytes.length; at += unit) {
    const code = unit === 1 ? bytes[at] : view.getUint16(at, encoding === 'utf-16le');
    if (code === LF) return at + unit;
    if (previous === CR && code !== CR) return at;
    previous = code;
  }
  return undefined;
}
