import { intoArray, type Stored } from '../../numeric/packed';
import { typedNumber } from './numberText';

const MISSING_MARKS =
  /^(?:n\/a|n\.a\.?|<na>|\(null\)|\\n|-nan|\.{1,3}|…|:|[-–—−]{1,2}|#n\/[ad]|#n[av]|#{3,}|err:\d+)$/i;
/** #DIV/0! and #NAME?, in whatever language the spreadsheet speaks. */
const SPREADSHEET_ERROR = /^#[¡¿]?[\p{Lu}/0]{3,}[!?]$/u;
const MISSING_WORDS = /^(?:na|nan|null)$/i;
/** Sodium, or someone's name. */
const REAL_WORDS = new Set(['Na', 'Nan', 'Null']);

export function isMissingText(text: string): boolean {
  if (text.length > 16) return false;
  return text === '' || MISSING_WORDS.test(text) || MISSING_MARKS.test(text) || SPREADSHEET_ERROR.test(text);
}

export function isMissingLabel(text: string): boolean {
  return isMissingText(text) && !REAL_WORDS.has(text);
}

/** Matches the user's codes by value, so that -99 also blanks -99.0. Uses up `stored`. */
export function withoutCodes<Values extends Stored>(stored: Values, codes: string[]): Values | Float64Array {
  if (codes.length === 0) return stored;
  const values = intoArray(stored);
  for (const value of codes.map(typedNumber))
    for (let row = 0; row < values.length; row++) if (values[row] === value) values[row] = NaN;
  return values;
}
