// Decides what a surveyed column holds and converts it, reusing the cells' memory for numbers and dates.

import { remember } from '../../numeric/once';
import { packed, type Stored } from '../../numeric/packed';
import { release } from '../../numeric/release';
import { valueAt } from '../../numeric/vector';
import {
  columnFix,
  columnSettings,
  type ColumnSettings,
  type DateOrder,
  type DecimalMark,
  type ImportNotice,
  type ImportSettings,
  type Separator,
} from '../settings';
import type { Column, ColumnType } from '../table';
import { count, list, quote } from '../wording';
import { arraysOf, COMMA, EMPTY, POINT, TEXT, textAt, cellsIntoArrays, type Cells } from './cells';
import {
  decideDateOrder,
  decideDecimal,
  fileConventions,
  otherMark,
  speaksForItself,
  type FileConventions,
} from './conventions';
import { readLabels } from './labels';
import { withoutCodes } from './missing';
import type { NumberReading } from './numberText';
import { hasUnitOf, mayBeThousands, surveyCells, type Survey } from './survey';
import { findText, type Texts } from './texts';

export interface TypedColumn {
  column: Column;
  notices: ImportNotice[];
}

interface Converted {
  values: Stored;
  /** How many cells could not be converted, and the first of them. */
  odd: number;
  quoted: string[];
}

const QUOTED_CELLS = 10;

/** Whether long identifiers that differ would round to one number. */
function wouldCollide(texts: Texts): boolean {
  const firstByValue = new Map<number, string>();
  const collides = (text: string): boolean =>
    /^\d{16,}$/.test(text) && remember(firstByValue, Number(text), () => text) !== text;
  return findText(texts, collides) !== undefined;
}

function areCodes({ zeroLed, digitsOnly, numbers, cells }: Survey): boolean {
  if (digitsOnly < numbers) return false;
  if (zeroLed === 0) return wouldCollide(cells.texts);
  // A lone 07 among 5 and 112 is a slip of the finger; where no value is shorter it is a code.
  const length = findText(cells.texts, (text) => /^0\d+$/.test(text))!.length;
  const padded = cells.forms.every((form, row) => form <= TEXT || String(valueAt(cells.values, row)).length >= length);
  return padded || zeroLed * 10 >= numbers;
}

function inferType(survey: Survey): ColumnType {
  const mostly = (part: number): boolean => part * 10 >= survey.filled * 9;
  if (mostly(survey.numbers)) return areCodes(survey) ? 'category' : 'number';
  return mostly(survey.dates) ? 'date' : 'category';
}

/** Uses up the cells' values. `plain` reads a plainly written number, and NaN from it or from `byText` marks an odd cell. */
function convert(
  survey: Survey,
  byText: (index: number) => number,
  plain: (form: number, value: number) => number,
): Converted {
  const { readings } = survey;
  const cells = cellsIntoArrays(survey.cells);
  const { forms, values } = cells;
  const quoted: string[] = [];
  let odd = 0;
  for (let row = 0; row < forms.length; row++) {
    const form = forms[row];
    const value = form === EMPTY ? NaN : form === TEXT ? byText(values[row]) : plain(form, values[row]);
    if (
      Number.isNaN(value) &&
      form !== EMPTY &&
      !(form === TEXT && readings.isMissing(values[row])) &&
      odd++ < QUOTED_CELLS
    ) {
      quoted.push(`${quote(textAt(cells, row))} (row ${row + 1})`);
    }
    values[row] = value;
  }
  return { values, odd, quoted };
}

function plainNumber(mark: DecimalMark, percent: boolean, form: number, value: number): number {
  if (percent && value !== 0) return NaN;
  if (form < POINT || form >= COMMA === (mark === ',')) return value;
  return mayBeThousands(form, value) ? Math.round(value * 1000) : NaN;
}

function numberIn(survey: Survey, index: number): NumberReading | undefined {
  const reading = survey.readings.number(index);
  return reading && hasUnitOf(survey, reading) ? reading : undefined;
}

function mixedNotice(survey: Survey, name: string): ImportNotice[] {
  const { cells, numbers, filled, readings } = survey;
  if (numbers * 2 < filled || numbers === filled) return [];
  const others = new Set<string>();
  for (let row = 0; row < cells.forms.length && others.size < 3; row++) {
    const index = valueAt(cells.values, row);
    if (cells.forms[row] === TEXT && !readings.isMissing(index) && !numberIn(survey, index))
      others.add(textAt(cells, row));
  }
  const examples = list([...others].map(quote));
  const message = `${name} was read as a category because ${count(filled - numbers, 'cell')} of ${count(filled, '', '')} are not numbers, such as ${examples}.`;
  return [
    { code: 'mixed-column', column: name, message, fix: columnFix('Read it as numbers', { name, type: 'number' }) },
  ];
}

function convertDates(survey: Survey, order: DateOrder): Converted {
  return convert(
    survey,
    (index) => survey.readings.date(index)?.[order] ?? NaN,
    () => NaN,
  );
}

function convertNumbers(survey: Survey, mark: DecimalMark): Converted {
  const { cells, allPlain, needs, ambiguous, unit } = survey;
  const other = otherMark(mark);
  // The usual case in a large file: every cell already holds its value.
  if (allPlain && needs[other] + ambiguous[other] === 0) return { values: cells.values, odd: 0, quoted: [] };
  return convert(
    survey,
    (index) => numberIn(survey, index)?.[mark] ?? NaN,
    (form, value) => plainNumber(mark, unit === '%', form, value),
  );
}

function oddNotice({ odd, quoted }: Converted, name: string, type: ColumnType): ImportNotice | undefined {
  if (odd === 0) return undefined;
  const what = odd === 1 ? `is not a ${type} and was` : `are not ${type}s and were`;
  const message = `In ${name}, ${count(odd, 'cell')} ${what} read as missing: ${list(quoted, QUOTED_CELLS, odd)}.`;
  return {
    code: 'odd-cells',
    column: name,
    message,
    fix: columnFix('Read it as a category', { name, type: 'category' }),
  };
}

/** Uses up the survey and its cells. */
export function typeColumn(
  survey: Survey,
  settings: ColumnSettings,
  file: FileConventions,
  missingCodes: string[],
): TypedColumn {
  const { cells, readings } = survey;
  const { name, label, unit } = settings;
  const type = settings.type ?? inferType(survey);
  if (type === 'category') {
    const mixed = settings.type ? [] : mixedNotice(survey, name);
    release(readings.arrays);
    const labels = cellsIntoArrays(cells);
    const { data, notices } = readLabels(labels, settings, missingCodes);
    // Many levels stay in the texts.
    release(Array.isArray(data.levels) ? arraysOf(labels) : [labels.forms, labels.values]);
    return { column: { name, label, ...data }, notices: [...mixed, ...notices] };
  }

  const { choice, notice } = (type === 'date' ? decideDateOrder : decideDecimal)(survey, file, settings);
  const converted = choice === '.' || choice === ',' ? convertNumbers(survey, choice) : convertDates(survey, choice);
  const values = type === 'number' ? withoutCodes(converted.values, missingCodes) : converted.values;
  release([...readings.arrays, cells.forms, cells.texts.bytes, cells.texts.starts]);
  return {
    column: { name, label, type, values: packed(values), unit: (type === 'number' && survey.unit) || unit },
    notices: [notice, oddNotice(converted, name, type)].filter((found) => found !== undefined),
  };
}

/** A file's columns, each by its own evidence and then by that of the others. */
export function typeColumns(
  columns: { name: string; cells: Cells<Stored> }[],
  settings: ImportSettings,
  separator?: Separator,
): { typed: TypedColumn[]; conventions: FileConventions } {
  const missingCodes = settings.missingCodes ?? [];
  const surveys: Survey[] = [];
  const type = (j: number, file: FileConventions): TypedColumn =>
    typeColumn(surveys[j], columnSettings(settings, columns[j].name), file, missingCodes);
  // A column is converted at once where it can be, so that its texts are freed before the next is surveyed.
  const early = columns.map(({ cells }, j) => {
    surveys[j] = surveyCells(cells, missingCodes);
    return speaksForItself(surveys[j]) ? type(j, { chosenDecimal: settings.decimal }) : undefined;
  });
  const conventions = fileConventions(surveys, separator, settings.decimal);
  return { typed: early.map((typed, j) => typed ?? type(j, conventions)), conventions };
}
