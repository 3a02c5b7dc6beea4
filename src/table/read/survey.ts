// Looks at every cell of a column and counts the evidence for its type and format. Nothing is decided here.

import { Packed, type Stored } from '../../numeric/packed';
import { release } from '../../numeric/release';
import { forEachStretch } from '../../numeric/vector';
import type { DateOrder, DecimalMark } from '../settings';
import { COMMA, EMPTY, INTEGER, POINT, TEXT, type Cells } from './cells';
import { isCurrency, type NumberReading } from './numberText';
import { Readings } from './readings';
import { textOf } from './texts';

export interface Survey {
  cells: Cells<Stored>;
  readings: Readings;
  /** Cells that are not missing. */
  filled: number;
  /** Whether every cell holds a plain number, or NaN, already. */
  allPlain: boolean;
  /** Numbers with the column's unit or none. */
  numbers: number;
  unit: string;
  /** Numbers that only this decimal mark explains. */
  needs: Record<DecimalMark, number>;
  /** Numbers like 1,234 or 1.234, by the mark in them. */
  ambiguous: Record<DecimalMark, number>;
  /** Numbers made of digits alone, and those of them that start with 0. */
  digitsOnly: number;
  zeroLed: number;
  dates: number;
  needsOrder: Record<DateOrder, number>;
  ambiguousDates: number;
}

/** Whether a plainly written number could equally be a whole number with a thousands mark. */
export function mayBeThousands(form: number, value: number): boolean {
  return (form === POINT + 3 || form === COMMA + 3) && Math.abs(value) >= 1 && Math.abs(value) < 1000;
}

/** "1 year" and "2 years" have one unit; m and ms do not. */
function singular(unit: string): string {
  return unit.length > 2 ? unit.replace(/s$/, '') : unit;
}

export function sameUnit(a: string, b: string): boolean {
  return a === b || singular(a) === singular(b);
}

export function hasUnitOf({ unit }: Survey, reading: NumberReading): boolean {
  // A bare 0.37 among percentages could mean either, so only zero may go without the sign.
  if (reading.unit === '') return unit !== '%' || reading['.'] === 0;
  return sameUnit(reading.unit, unit);
}

function commonestUnit(readings: Readings, uses: Int32Array, bare: number): string {
  const tally = new Map([['', { unit: '', total: bare }]]);
  for (let index = 0; index < uses.length; index++) {
    const reading = readings.number(index);
    if (!reading) continue;
    const key = singular(reading.unit);
    const entry = tally.get(key);
    if (entry) entry.total += uses[index];
    else tally.set(key, { unit: reading.unit, total: uses[index] });
  }
  // Accounts often put the currency sign on the first row only.
  const [, only, another] = tally.values();
  if (only && !another && isCurrency(only.unit)) return only.unit;
  return [...tally.values()].reduce((best, entry) => (entry.total > best.total ? entry : best)).unit;
}

function countPlainCells({ forms, values, texts }: Cells<Stored>): {
  byForm: Int32Array;
  thousands: Int32Array;
  uses: Int32Array;
} {
  const byForm = new Int32Array(COMMA + POINT);
  const thousands = new Int32Array(COMMA + POINT);
  const uses = new Int32Array(texts.count);
  for (let row = 0; row < forms.length; row++) byForm[forms[row]]++;
  if (byForm[TEXT] + byForm[POINT + 3] + byForm[COMMA + 3] > 0)
    forEachStretch(values, (near, start) => {
      for (let i = 0; i < near.length; i++) {
        const form = forms[start + i];
        if (form === TEXT) uses[near[i]]++;
        else if (mayBeThousands(form, near[i])) thousands[form]++;
      }
    });
  return { byForm, thousands, uses };
}

/** So that a code such as -99 is no evidence against a column of dates or percentages. */
function emptyCodedCells({ forms, values }: Cells<Stored>, missingCodes: string[]): void {
  for (const code of missingCodes.filter((text) => /^-?(?:0|[1-9]\d*)$/.test(text)).map(Number)) {
    forEachStretch(values, (near, start) => {
      for (let i = 0; i < near.length; i++)
        if (near[i] === code && forms[start + i] === INTEGER) forms[start + i] = EMPTY;
    });
  }
}

export function surveyCells(cells: Cells<Stored>, missingCodes: string[]): Survey {
  emptyCodedCells(cells, missingCodes);
  const { byForm, thousands, uses } = countPlainCells(cells);
  const written = (mark: number): number => byForm.subarray(mark, mark + POINT).reduce((a, b) => a + b);
  const plain = cells.forms.length - byForm[EMPTY] - byForm[TEXT];
  const readings = new Readings(cells.texts, uses, missingCodes);
  const survey: Survey = {
    cells,
    readings,
    filled: plain,
    allPlain:
      byForm[TEXT] === 0 && (byForm[EMPTY] === 0 || (cells.values instanceof Packed && missingCodes.length === 0)),
    numbers: plain,
    unit: commonestUnit(readings, uses, plain),
    needs: { '.': written(POINT) - thousands[POINT + 3], ',': written(COMMA) - thousands[COMMA + 3] },
    ambiguous: { '.': thousands[POINT + 3], ',': thousands[COMMA + 3] },
    digitsOnly: byForm[INTEGER],
    zeroLed: 0,
    dates: 0,
    needsOrder: { 'day-first': 0, 'month-first': 0 },
    ambiguousDates: 0,
  };
  for (let index = 0; index < uses.length; index++)
    if (!readings.isMissing(index)) countText(survey, index, uses[index]);
  release([uses]);
  return survey;
}

function countText(survey: Survey, index: number, times: number): void {
  const number = survey.readings.number(index);
  const date = survey.readings.date(index);
  survey.filled += times;
  if (number && hasUnitOf(survey, number)) {
    survey.numbers += times;
    if (Number.isNaN(number[','])) survey.needs['.'] += times;
    else if (Number.isNaN(number['.'])) survey.needs[','] += times;
    else if (number['.'] !== number[','])
      survey.ambiguous[Math.abs(number['.']) < Math.abs(number[',']) ? '.' : ','] += times;
    const text = number.unit ? '' : textOf(survey.cells.texts, index);
    if (!/^\d+$/.test(text)) return;
    survey.digitsOnly += times;
    if (text.startsWith('0')) survey.zeroLed += times;
  } else if (date) {
    survey.dates += times;
    if (Number.isNaN(date['month-first'])) survey.needsOrder['day-first'] += times;
    else if (Number.isNaN(date['day-first'])) survey.needsOrder['month-first'] += times;
    else if (date['day-first'] !== date['month-first']) survey.ambiguousDates += times;
  }
}
