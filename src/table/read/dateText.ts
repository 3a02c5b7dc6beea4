import type { DateOrder } from '../settings';
import { DAY_MS } from '../table';

/** Days since 1970-01-01 under each order; NaN where the cell cannot be read that way. */
export type DateReading = Record<DateOrder, number>;

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const ODD_SPACES = /\s{2,}|[^\S ]/g;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME = /(?:t|,? )(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?(am|pm)? ?(?:z|utc|gmt|([-+])(\d\d):?(\d\d)?)?$/;
/** Time stamps are all distinct, so their usual spelling is read without the general steps. */
const ISO = /^(\d{4})-(\d\d)-(\d\d)(?:[T ]([01]\d|2[0-3]):([0-5]\d):([0-5]\d(?:\.\d+)?)Z?)?$/;
const MAY_BE_DATE = /^(?:\d|jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)/i;
const SPELLINGS = [
  /^(?<year>\d{4})([-/.])(?<month>\d\d?)\2(?<day>\d\d?)$/,
  /^(?<year>\d{4})年(?<month>\d\d?)月(?<day>\d\d?)日$/,
  /^(?<first>\d\d?)([-/.]) ?(?<second>\d\d?)\2 ?(?<year>\d{4}|\d\d)$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?(?: of |[-/ ])?(?<month>[a-z]{3,9})\.?,?[-/ ]?(?<year>\d{4}|\d\d)$/,
  /^(?<month>[a-z]{3,9})\.?[-/ ](?<day>\d\d?)(?:st|nd|rd|th)?,?[-/ ](?<year>\d{4}|\d\d)$/,
  /^(?<year>\d{4})[-/ ](?<month>[a-z]{3,9})(?:[-/ ](?<day>\d\d?))?$/,
  /^(?<month>[a-z]{3,9})(?:\.?,? (?=\d{4})|-)(?<year>\d{4}|\d\d)$/,
  /^(?<year>[12]\d{3})[-/](?<month>\d\d)$/,
  /^(?<month>\d\d?)\/(?<year>[12]\d{3})$/,
];

function daysOf(yearText: string, monthText: string, dayText = '1'): number {
  // POSIX's rule for two-digit years, which R follows too.
  const year = Number(yearText) + (yearText.length > 2 ? 0 : Number(yearText) < 69 ? 2000 : 1900);
  const month = Number(monthText) || MONTHS.findIndex((name) => name.startsWith(monthText)) + 1;
  const day = Number(dayText);
  if (year < 100 || month < 1 || month > 12 || day < 1) return NaN;
  const time = Date.UTC(year, month - 1, day);
  return day <= 28 || time < Date.UTC(year, month, 1) ? time / DAY_MS : NaN;
}

function fractionOfDay(time: string[]): number {
  const [hour, minute, second, half] = [Number(time[1]), Number(time[2]), Number(time[3] ?? 0), time[4]];
  if (hour > 24 || minute > 59) return NaN;
  const hours = half ? (hour % 12) + (half === 'pm' ? 12 : 0) : hour;
  const offset = time[5] ? (time[5] === '-' ? -1 : 1) * (Number(time[6]) * 60 + Number(time[7] ?? 0)) : 0;
  return ((hours * 60 + minute - offset) * 60 + second) / 86_400;
}

function readDay(date: string): DateReading | undefined {
  for (const spelling of SPELLINGS) {
    const parts = spelling.exec(date)?.groups;
    if (!parts) continue;
    const { year, month, day, first, second } = parts;
    const dayFirst = daysOf(year, month ?? second, day ?? first);
    const monthFirst = first ? daysOf(year, first, second) : dayFirst;
    if (!Number.isNaN(dayFirst) || !Number.isNaN(monthFirst))
      return { 'day-first': dayFirst, 'month-first': monthFirst };
  }
  return undefined;
}

/** A million time stamps fall on a few thousand days. */
const knownDays = new Map<string, DateReading>();
const MOST_KNOWN_DAYS = 20_000;

export function readDate(cell: string): DateReading | undefined {
  if (cell.length < 6 || cell.length > 50 || !MAY_BE_DATE.test(cell)) return undefined;
  const iso = ISO.exec(cell);
  if (iso) {
    const seconds = iso[4] ? (Number(iso[4]) * 60 + Number(iso[5])) * 60 + Number(iso[6]) : 0;
    const days = daysOf(iso[1], iso[2], iso[3]) + seconds / 86_400;
    return Number.isNaN(days) ? undefined : { 'day-first': days, 'month-first': days };
  }
  const text = cell.toLowerCase().replace(ODD_SPACES, ' ').replace(WEEKDAY, '');
  const time = TIME.exec(text);
  if (!time) return readDay(text);
  const date = text.slice(0, time.index);
  const known = knownDays.get(date);
  const [day, fraction] = [known ?? readDay(date), fractionOfDay(time)];
  if (!day || Number.isNaN(fraction)) return undefined;
  if (!known && knownDays.size < MOST_KNOWN_DAYS) knownDays.set(date, day);
  return { 'day-first': day['day-first'] + fraction, 'month-first': day['month-first'] + fraction };
}

/** For a date typed on its own, with no column to tell the order; NaN if it could be two days. */
export function unambiguousDate(text: string): number {
  const days = new Set(Object.values(readDate(text) ?? {}).filter((day) => !Number.isNaN(day)));
  return days.size === 1 ? [...days][0] : NaN;
}
