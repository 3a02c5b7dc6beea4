// Gzip, as streams, so that a large file is never held in one piece.

import { Gzip } from 'fflate';
import { reportProgress } from '../numeric/progress';
import { noteGarbage } from '../numeric/release';

type Bytes = Uint8Array<ArrayBuffer>;

/** The platform's own stream has no level to choose, and takes three times as long over a large file. */
export function compress(content: Blob, aim: 'small' | 'quick'): Promise<Blob> {
  const gzip = new Gzip({ level: aim === 'small' ? 9 : 1, mtime: 0 });
  let size = 0;
  const packing = new TransformStream<Bytes, Bytes>({
    start: (output) => void (gzip.ondata = (packed) => output.enqueue(packed as Bytes)),
    transform(chunk) {
      gzip.push(chunk);
      noteGarbage(chunk.length);
      reportProgress('Packing', (size += chunk.length) / content.size);
    },
    flush: () => gzip.push(new Uint8Array(), true),
  });
  return new Response(content.stream().pipeThrough(packing)).blob();
}

/** Rejects if the checksum is wrong. `check` sees the size so far, and can throw to stop a file that inflates hugely. */
export function decompress(content: Blob, check: (bytes: number) => void): Promise<Blob> {
  let size = 0;
  const meter = new TransformStream<Bytes, Bytes>({
    transform(chunk, output) {
      check((size += chunk.length));
      output.enqueue(chunk);
    },
  });
  return new Response(content.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(meter)).blob();
}
