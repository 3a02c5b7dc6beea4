// What to make of rows of a text file that have more or fewer fields than its header.

import { unpacked, type Stored } from '../../numeric/packed';
import { Refusal } from '../notice';
import type { ImportNotice, Separator } from '../settings';
import { rowsWhere } from '../table';
import { count, LISTED_ROWS, quote, rowList } from '../wording';
import { EMPTY, INTEGER, TEXT, textAt, type Cells } from './cells';

/** R's write.table leaves the column of row names out of the header. */
function holdsRowNames({ forms, values: stored }: Cells<Stored>): boolean {
  const values = unpacked(stored);
  const numbered = forms.every((form, row) => form === INTEGER && (row === 0 || values[row] > values[row - 1]));
  return numbered || (forms.every((form) => form === TEXT) && new Set(values).size === values.length);
}

/** The header's names, lined up with the columns that are to be read. Unknown `headerWidth` means all of them. */
export function alignRows(
  names: string[],
  body: Cells<Stored>[],
  headerWidth = Infinity,
  separator?: Separator,
): { names: string[]; notices: ImportNotice[] } {
  const beyond = body.slice(headerWidth);
  const rowCount = body[0].forms.length;
  const long = beyond.length > 0 ? rowsWhere(rowCount, (row) => beyond.some(({ forms }) => forms[row] !== EMPTY)) : [];
  if (long.length === 0) return { names, notices: [] };

  const extra = beyond.map((cells) => textAt(cells, long[0])).find(Boolean)!;
  if (long.length * 2 <= rowCount) {
    const message = `${count(long.length, 'row has', 'rows have')} more cells than the header has names (${rowList(Array.from(long.slice(0, LISTED_ROWS)), long.length)}). The extra cells, such as ${quote(extra)}, were ignored; check that the others are in the right columns.`;
    return { names: names.slice(0, headerWidth), notices: [{ code: 'long-rows', message }] };
  }
  // A comma inside a number leaves digits on both sides of it.
  const splitNumbers =
    separator === ',' &&
    long.every((row) => /^\d+$/.test(textAt(beyond[0], row)) && /\d$/.test(textAt(body[headerWidth - 1], row)));
  if (beyond.length === 1 && !splitNumbers && holdsRowNames(body[0])) {
    const message = 'The header is one name short, so the first column was read as row names, as R writes them.';
    return { names: ['rownames', ...names.slice(0, headerWidth)], notices: [{ code: 'row-names', message }] };
  }
  if (separator === ' ' || splitNumbers) {
    const cause = separator === ' ' ? 'text with spaces in it' : 'numbers with decimal or thousands commas';
    throw new Refusal(
      'long-rows',
      `Most rows have more cells than the header’s ${count(headerWidth, 'name')}, starting with row ${long[0] + 1}. The likely cause is ${cause} and no quotes around it. Save the file with semicolons or tabs between the columns.`,
    );
  }
  return { names, notices: [] };
}
