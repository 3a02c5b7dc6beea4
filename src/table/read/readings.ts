// How each of a column's texts reads, kept in arrays so that a million time stamps are not a million objects.

import { readDate, type DateReading } from './dateText';
import { isMissingText } from './missing';
import { LONGEST_VALUE, readNumber, type NumberReading } from './numberText';
import { byteLengthOf, textOf, type Texts } from './texts';

// A text's flags. A number and a date each have two ways to be read; a word has no flag.
const MISSING = 1;
const NUMBER = 2;
const DATE = 4;
const FIRST_WAY = 8;
const SECOND_WAY = 16;
const AMBIGUOUS = 32;

export class Readings {
  private readonly flags: Uint8Array;
  private readonly values: Float64Array;
  // These two are seldom written to, and until then take no memory.
  private readonly secondValues: Float64Array;
  private readonly unitIndices: Int32Array;
  private readonly units: string[] = [];

  /** A text that no row uses, such as the header's, counts as missing. */
  constructor(texts: Texts, uses: Int32Array, missingCodes: string[]) {
    const { count } = texts;
    this.flags = new Uint8Array(count);
    this.values = new Float64Array(count);
    this.secondValues = new Float64Array(count);
    this.unitIndices = new Int32Array(count);
    const longest = 3 * Math.max(LONGEST_VALUE, ...missingCodes.map(({ length }) => length));
    for (let index = 0; index < count; index++) {
      // Prose is not worth decoding. A character takes at most three bytes.
      if (uses[index] > 0 && byteLengthOf(texts, index) > longest) continue;
      const text = uses[index] > 0 ? textOf(texts, index) : '';
      if (isMissingText(text) || missingCodes.includes(text)) this.flags[index] = MISSING;
      else this.read(index, text);
    }
  }

  private read(index: number, text: string): void {
    const number = readNumber(text);
    const date = number ? undefined : readDate(text);
    if (date) this.keep(index, DATE, date['day-first'], date['month-first']);
    if (!number) return;
    this.keep(index, NUMBER, number['.'], number[',']);
    if (number.unit === this.units[0]) return;
    // Most columns have one unit, so only the first and the last are compared.
    if (number.unit !== this.units.at(-1)) this.units.push(number.unit);
    this.unitIndices[index] = this.units.length - 1;
  }

  private keep(index: number, kind: number, first: number, second: number): void {
    const ways = (Number.isNaN(first) ? 0 : FIRST_WAY) | (Number.isNaN(second) ? 0 : SECOND_WAY);
    const ambiguous = ways === (FIRST_WAY | SECOND_WAY) && first !== second;
    this.flags[index] = kind | ways | (ambiguous ? AMBIGUOUS : 0);
    this.values[index] = ways & FIRST_WAY ? first : second;
    if (ambiguous) this.secondValues[index] = second;
  }

  private value(index: number, way: number): number {
    const flags = this.flags[index];
    if (!(flags & way)) return NaN;
    return way === SECOND_WAY && flags & AMBIGUOUS ? this.secondValues[index] : this.values[index];
  }

  isMissing(index: number): boolean {
    return this.flags[index] === MISSING;
  }

  number(index: number): NumberReading | undefined {
    if (!(this.flags[index] & NUMBER)) return undefined;
    const unit = this.units[this.unitIndices[index]];
    return { '.': this.value(index, FIRST_WAY), ',': this.value(index, SECOND_WAY), unit };
  }

  date(index: number): DateReading | undefined {
    if (!(this.flags[index] & DATE)) return undefined;
    return { 'day-first': this.value(index, FIRST_WAY), 'month-first': this.value(index, SECOND_WAY) };
  }

  get arrays(): ArrayBufferView[] {
    return [this.flags, this.values, this.secondValues, this.unitIndices];
  }
}
