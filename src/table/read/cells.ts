// A column of cells before its type is known. A plainly written number is held as its value and the form it was
// written in, which together give back its text; anything else goes into a dictionary. So a large file never
// exists as millions of strings, yet the type and number format can still be decided from every row.

import { compactStored, intoArray, type Stored } from '../../numeric/packed';
import { enlarged } from '../../numeric/release';
import { compact, valueAt } from '../../numeric/vector';
import { addText, noTexts, textOf, type Texts } from './texts';

export const EMPTY = 0;
export const TEXT = 1;
export const INTEGER = 2;
/** A number that no convention can change: it came from a typed cell. */
export const TYPED = 3;
/** A workbook's numbers, until it is known whether their column is in per cent. */
export const STORED = 4;
export const STORED_PERCENT = 5;
/** Add the count of decimals, or nothing for an exponent or more than 15 digits. */
export const POINT = 16;
export const COMMA = 32;

/** Where the values are packed, an empty cell's is NaN. */
export interface Cells<Values extends Stored = Float64Array> {
  forms: Uint8Array;
  /** The number with its mark read as decimal, or for TEXT an index into `texts`. */
  values: Values;
  texts: Texts;
}

/** A file's rows as they stand: titles, header, data and notes alike. */
export interface Grid<Values extends Stored = Stored> {
  rowCount: number;
  columns: Cells<Values>[];
}

export const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const LONG_NUMBER = /^-?(?:0|[1-9]\d*)(?:[.,]\d+(?:[eE][-+]?0?\d\d?)?|[eE][-+]0?\d\d?)$/;
/** After this many texts with no repeat only spot checks look for one, so `texts` may hold a text twice. */
const DISTINCT_RUN = 2_000;
/** Remembering more would take more memory than it saves. */
const MOST_KNOWN = 16_000;
// Character codes, written out so that the compiler can fold them into the hottest loop there is.
const COMMA_MARK = 44;
const MINUS = 45;
const POINT_MARK = 46;
const ZERO = 48;

export function emptyCells(length: number): Cells {
  return { forms: new Uint8Array(length), values: new Float64Array(length), texts: noTexts() };
}

/** Uses up packed values. */
export function cellsIntoArrays(cells: Cells<Stored>): Cells {
  return { ...cells, values: intoArray(cells.values) };
}

export function arraysOf({ forms, values, texts }: Cells): ArrayBufferView[] {
  return [forms, values, texts.bytes, texts.starts];
}

export class CellWriter {
  /** Made for the first text, since a wide file has thousands of writers for each piece. */
  private indices?: Map<string, number>;
  private repeated = false;

  /** The cells grow if there turn out to be more rows. */
  constructor(readonly cells: Cells) {}

  writeNumber(row: number, value: number, form: number = TYPED): void {
    if (row >= this.cells.forms.length) this.grow(2 * (row + 1));
    this.cells.values[row] = value;
    this.cells.forms[row] = form;
  }

  private grow(length: number): void {
    this.cells.forms = enlarged(this.cells.forms, length);
    this.cells.values = enlarged(this.cells.values, length);
  }

  write(row: number, text: string): void {
    const length = text.length;
    const first = Number(text.charCodeAt(0) === MINUS);
    let digits = 0;
    let markAt = -1;
    let at = first;
    for (; at < length; at++) {
      const code = text.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
      else if (markAt < 0 && (code === POINT_MARK || code === COMMA_MARK)) markAt = at;
      else break;
    }
    const wholeDigits = (markAt < 0 ? length : markAt) - first;
    const decimals = markAt < 0 ? 0 : length - markAt - 1;
    const plain = at === length && wholeDigits > 0 && markAt !== length - 1 && wholeDigits + decimals <= 15;
    if (!plain || (wholeDigits > 1 && text.charCodeAt(first) === ZERO)) return this.writeOther(row, text, at > first);
    // Both operands are exact, so the quotient is the correctly rounded number.
    const value = ((1 - 2 * first) * digits) / POWERS_OF_TEN[decimals];
    this.writeNumber(
      row,
      value,
      markAt < 0 ? INTEGER : (text.charCodeAt(markAt) === POINT_MARK ? POINT : COMMA) + decimals,
    );
  }

  private writeOther(row: number, text: string, startsAsNumber: boolean): void {
    const trimmed = text.trim();
    if (trimmed === '') return;
    if (trimmed !== text) return this.write(row, trimmed);
    if (startsAsNumber && text.length < 100 && LONG_NUMBER.test(text)) {
      if (text.includes(',')) return this.writeNumber(row, Number(text.replace(',', '.')), COMMA);
      return this.writeNumber(row, Number(text), text.includes('.') ? POINT : TYPED);
    }
    // Names and time stamps never repeat, and looking each one up would be most of the time that they take.
    const indices = (this.indices ??= new Map<string, number>());
    const looks = this.repeated || indices.size < DISTINCT_RUN;
    const known = looks || row % 64 === 0 ? indices.get(text) : undefined;
    const index = known ?? addText(this.cells.texts, text);
    if (known !== undefined) this.repeated = true;
    else if (looks && indices.size < MOST_KNOWN) indices.set(text, index);
    this.writeNumber(row, index, TEXT);
  }
}

export function cellsOf(texts: string[]): Cells {
  const writer = new CellWriter(emptyCells(texts.length));
  texts.forEach((text, row) => writer.write(row, text));
  return writer.cells;
}

export function textAt({ forms, values, texts }: Cells<Stored>, row: number): string {
  const form = forms[row];
  if (form === EMPTY) return '';
  const value = valueAt(values, row);
  if (form === TEXT) return textOf(texts, value);
  const decimals = form < POINT ? 0 : form % POINT;
  const text = decimals > 0 ? value.toFixed(decimals) : String(value);
  return form >= COMMA ? text.replace('.', ',') : text;
}

export function rowTexts({ columns }: Grid, row: number): string[] {
  return columns.map((cells) => textAt(cells, row));
}

/** Moves the cells at the ascending `rows` together, which uses up the others. */
export function compactCells({ forms, values, texts }: Cells<Stored>, rows: Int32Array): Cells<Stored> {
  return { forms: compact(forms, rows), values: compactStored(values, rows), texts };
}
