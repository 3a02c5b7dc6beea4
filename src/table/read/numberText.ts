import type { DecimalMark } from '../settings';
import { POWERS_OF_TEN } from './cells';

/** What a cell is worth under each decimal mark; NaN where it cannot be read that way. */
export interface NumberReading extends Record<DecimalMark, number> {
  unit: string;
}

/** No longer text is read as a number, a date or a missing value. */
export const LONGEST_VALUE = 60;

const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|(?:USD|EUR|GBP|CHF|JPY|CAD|AUD|INR|CNY|SEK|NOK|DKK|PLN|Rs\.?|kr\.?)`;
const UNIT = String.raw`(?:(?:sq|cu|fl|deg)\.? )?[\p{L}\p{Sc}%‰°"'″′][\p{L}\p{Sc}°/.·^]{0,13}[23]?`;
const DECORATED = new RegExp(
  String.raw`^(?<sign>[-+])? ?(?<currency>${CURRENCY})? ?(?<innerSign>[-+])?(?<digits>[.,]?\d(?:[\d.,' ]*\d)?\.?)` +
    String.raw`(?<exponent>[eE][-+]?\d+)?(?<lastSign>-)? ?(?<unit>${UNIT})?$`,
  'u',
);
/** Groups of three, or India's groups of two before the last three. */
const WRITTEN_WITH: Record<DecimalMark, RegExp> = {
  '.': /^(?:\d*|[1-9]\d{0,2}([,' ])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/,
  ',': /^(?:\d*|[1-9]\d{0,2}([.' ])\d{3}(?:\1\d{3})*)(?:,\d+)?$/,
};
const ACCOUNTING = /^([^(]{0,4})\((.+)\)(.{0,4})$/;
const ONLY_CURRENCY = new RegExp(`^(?:${CURRENCY})$`, 'u');
/** How a spreadsheet's accounting format shows zero. */
const CURRENCY_DASH = new RegExp(`^(?:(${CURRENCY}) *-|- *(${CURRENCY}))$`, 'u');
/** A power or a footnote mark, which NFKC would join to the digits. */
const RAISED_DIGIT = /\d[⁰¹²³⁴-⁹₀-₉]/;
const ORDINAL = /^(?:st|nd|rd|th)$/;

/** Most cells that are not plain numbers look like this, and need none of the slower steps. */
const COMMON = /^(-?)([$€£]?)(\d[\d.,]{0,13}\d) ?([%€]?)$/;
const NOT_ASCII = /[^ -~]/;
const DIGIT_OR_DASH = /[\d-]/;
const ZERO = '0'.charCodeAt(0);

function valueWith(mark: DecimalMark, digits: string, exponent = ''): number {
  if (!WRITTEN_WITH[mark].test(digits)) return NaN;
  if (exponent || digits.length > 15) {
    const value = Number(digits.replace(mark === '.' ? /[,' ]/g : /[.' ]/g, '').replace(',', '.') + exponent);
    return value === Infinity ? NaN : value;
  }
  let whole = 0;
  for (let at = 0; at < digits.length; at++) {
    const digit = digits.charCodeAt(at) - ZERO;
    if (digit >= 0) whole = whole * 10 + digit;
  }
  const markAt = digits.indexOf(mark);
  // Both operands are exact, so the quotient is the correctly rounded number.
  return whole / POWERS_OF_TEN[markAt < 0 ? 0 : digits.length - markAt - 1];
}

function bothReadings(sign: number, digits: string, unit: string, exponent?: string): NumberReading | undefined {
  const point = sign * valueWith('.', digits, exponent);
  const comma = sign * valueWith(',', digits, exponent);
  return Number.isNaN(point) && Number.isNaN(comma) ? undefined : { '.': point, ',': comma, unit };
}

/** NFKC turns no-break spaces and full-width digits into plain ones. */
function withPlainSigns(cell: string): string {
  return cell
    .normalize('NFKC')
    .replace(/[−‐-—]/g, '-')
    .replace(/’/g, "'")
    .replace(/\p{Cf}/gu, '');
}

export function readNumber(cell: string): NumberReading | undefined {
  const common = COMMON.exec(cell);
  if (common) return bothReadings(common[1] ? -1 : 1, common[3], common[2] + common[4]);
  if (cell.length > LONGEST_VALUE || cell.includes(':')) return undefined;
  const unusual = NOT_ASCII.test(cell);
  if (unusual ? RAISED_DIGIT.test(cell) : !DIGIT_OR_DASH.test(cell)) return undefined;
  const text = unusual ? withPlainSigns(cell) : cell;
  const zero = CURRENCY_DASH.exec(text);
  if (zero) return { '.': 0, ',': 0, unit: zero[1] ?? zero[2] };
  const bracketed = ACCOUNTING.exec(text);
  const parts = DECORATED.exec(bracketed ? bracketed.slice(1).join('').trim() : text)?.groups;
  if (!parts || ORDINAL.test(parts.unit)) return undefined;
  // The dash of 2-door and 5-Jan is a hyphen.
  if (parts.lastSign && parts.unit && parts.unit !== '%' && !isCurrency(parts.unit)) return undefined;
  const signs = [parts.sign, parts.innerSign, parts.lastSign, bracketed && '-'].filter(Boolean);
  if (signs.length > 1) return undefined;
  const unit = (parts.currency ?? '') + (parts.unit ?? '');
  return bothReadings(signs[0] === '-' ? -1 : 1, parts.digits, unit, parts.exponent);
}

export function isCurrency(unit: string): boolean {
  return ONLY_CURRENCY.test(unit);
}

/** For a number typed on its own: with a decimal point where that reading exists. NaN if it is no number. */
export function typedNumber(text: string): number {
  const reading = readNumber(text.trim());
  return reading ? reading[Number.isNaN(reading['.']) ? ',' : '.'] : NaN;
}
