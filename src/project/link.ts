// A link carries its analysis in the fragment, which browsers never send to a server.

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { Refusal } from '../table/notice';
import { compress, decompress } from './compression';
import { damaged, LINK_PREFIX, parseSaved, type Saved } from './document';

/** Browsers take more, but mail programs and course pages often do not. */
const LONGEST_LINK = 32_000;
const MOST_JSON_BYTES = 4_000_000;

/** Undefined where the analysis is too large for a link. */
export async function toFragment(saved: Saved): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(saved)]);
  if (json.size > MOST_JSON_BYTES) return undefined;
  const fragment = LINK_PREFIX + toBase64url(new Uint8Array(await (await compress(json, 'small')).arrayBuffer()));
  return fragment.length <= LONGEST_LINK ? fragment : undefined;
}

export async function fromFragment(fragment: string): Promise<Saved> {
  let tooLarge = fragment.length > LONGEST_LINK;
  let content: unknown;
  try {
    const json = await decompress(
      new Blob([fromBase64url(fragment.slice(LINK_PREFIX.length, LONGEST_LINK))]),
      (bytes) => {
        if ((tooLarge ||= bytes > MOST_JSON_BYTES)) throw new RangeError('Too large');
      },
    );
    content = JSON.parse(await json.text());
  } catch {
    throw tooLarge
      ? new Refusal('limit', 'This link holds more than Leastwise ever puts in one, so it was not opened.')
      : damaged('link');
  }
  return parseSaved(content, 'link');
}
