// Corrections typed into the grid, laid over a column without touching it.

import { noCodes } from '../numeric/codes';
import { packed, unpacked } from '../numeric/packed';
import { someValue, valueAt } from '../numeric/vector';
import { Refusal } from './notice';
import { cellsOf } from './read/cells';
import { readDate, unambiguousDate } from './read/dateText';
import { isMissingLabel, isMissingText } from './read/missing';
import { isCurrency } from './read/numberText';
import { cleanLabel } from './read/spellings';
import { sameUnit, surveyCells } from './read/survey';
import { typeColumn } from './read/typeColumn';
import type { ColumnSettings } from './settings';
import { isMissing, type Column, type Numbers } from './table';
import { quote } from './wording';

export interface CellEdit {
  row: number;
  text: string;
}

function readTyped(texts: string[], settings: ColumnSettings): Column {
  const survey = surveyCells(cellsOf(texts), []);
  // Among typed numbers a word is a slip to point out at once, however few rows there are so far.
  const hasSlip = survey.numbers < survey.filled && survey.numbers * 2 > survey.filled;
  return typeColumn(survey, { ...settings, type: settings.type ?? (hasSlip ? 'number' : undefined) }, {}, []).column;
}

function readCorrection(text: string, column: Column, settings: ColumnSettings): number {
  const { name, type } = column;
  // The grid shows decimal points, so that is how an ambiguous correction is meant.
  const typed = readTyped([text], { ...settings, name, type, unit: undefined, decimal: undefined }) as Column & Numbers;
  if (type === 'date' && !settings.dateOrder && readDate(text) && Number.isNaN(unambiguousDate(text))) {
    throw new Refusal('bad-cell', `${quote(text)} could be day-first or month-first. Type it as year-month-day.`);
  }
  const value = valueAt(typed.values, 0);
  // 5k is not 5.
  const foreignUnit = typed.unit && (column.unit ? !sameUnit(typed.unit, column.unit) : !isCurrency(typed.unit));
  if (foreignUnit || (Number.isNaN(value) && !isMissingText(text))) {
    throw new Refusal(
      'bad-cell',
      `${quote(text)} is not a ${type}, and ${name} holds ${type}s. Leave the cell empty to mark it missing.`,
    );
  }
  return value;
}

/** The column at `rowCount` rows, with the edits made in order. An empty column takes its type from them. */
export function editColumn(column: Column, edits: CellEdit[], rowCount: number, settings: ColumnSettings): Column {
  const { name, type } = column;
  const length = type === 'category' ? column.codes.length : column.values.length;
  if (edits.length === 0 && length === rowCount) return column;

  if (type === 'category' ? column.levels.length === 0 : !someValue(column.values, (value) => !Number.isNaN(value))) {
    const texts = Array.from({ length: rowCount }, () => '');
    for (const { row, text } of edits) texts[row] = text;
    const typed = { ...readTyped(texts, { ...settings, name }), label: column.label };
    texts.forEach(
      (text, row) => typed.type !== 'category' && isMissing(typed, row) && readCorrection(text.trim(), typed, settings),
    );
    return typed;
  }
  if (type === 'category') {
    const codes = noCodes(rowCount, column.levels.length + edits.length);
    codes.set(column.codes);
    const levels = [...column.levels];
    for (const { row, text } of edits) {
      const label = cleanLabel(text);
      const known = levels.indexOf(label);
      codes[row] = known >= 0 || isMissingLabel(label) ? known : levels.push(label) - 1;
    }
    return {
      ...column,
      codes,
      levels,
      levelValues: levels.length === column.levels.length ? column.levelValues : undefined,
    };
  }
  const values = new Float64Array(rowCount).fill(NaN);
  values.set(unpacked(column.values));
  for (const { row, text } of edits) values[row] = readCorrection(text.trim(), column, settings);
  return { ...column, values: packed(values) };
}
