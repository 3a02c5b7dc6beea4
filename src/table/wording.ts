export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')} ${amount === 1 ? singular : plural}`.trim();
}

/** "a, b and c", or "a, b and 7 more" when there are `total` items and only some are shown. */
export function list(items: string[], most = 8, total: number = items.length): string {
  const shown = items.slice(0, most);
  if (total > shown.length) shown.push(count(total - shown.length, 'more', 'more'));
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

export function shorten(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

export function quote(text: string): string {
  return `“${shorten(text, 60)}”`;
}

export const LISTED_ROWS = 8;

/** "row 3" or "rows 3, 8 and 9", from row indices. */
export function rowList(rows: number[], total: number = rows.length): string {
  const numbers = rows.slice(0, LISTED_ROWS).map((row) => String(row + 1));
  return `${total === 1 ? 'row' : 'rows'} ${list(numbers, LISTED_ROWS, total)}`;
}

/** Cuts from the middle, since long names often differ only at the end. */
export function abridge(text: string, most: number): string {
  const characters = [...text];
  const tail = Math.floor(most / 3);
  return characters.length > most
    ? `${characters.slice(0, most - tail - 1).join('')}…${characters.slice(characters.length - tail).join('')}`
    : text;
}

/** Cuts each text, but where two would then read alike, starts them from where they differ. */
export function abridgeApart(texts: string[], cut: (text: string) => string): string[] {
  const short = texts.map(cut);
  return texts.map((text, i) => {
    const twins = texts.filter((other, j) => short[j] === short[i] && other !== text);
    if (twins.length === 0) return short[i];
    const shared = Math.max(
      ...twins.map((twin) => text.split('').findIndex((character, at) => character !== twin[at])),
    );
    const wordStart = text.slice(0, shared).search(/[\p{L}\p{N}]{0,3}$/u);
    return shared > 0 ? cut(`…${text.slice(wordStart)}`) : short[i];
  });
}

const [LEVEL, RAISED] = ['-0123456789', '⁻⁰¹²³⁴⁵⁶⁷⁸⁹'];
export const SUPERSCRIPTS = new RegExp(`[${RAISED}]+`, 'g');

export const raised = (digits: string): string => digits.replace(/./g, (digit) => RAISED[LEVEL.indexOf(digit)]);
export const lowered = (digits: string): string => digits.replace(/./g, (digit) => LEVEL[RAISED.indexOf(digit)]);
