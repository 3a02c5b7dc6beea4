// Decides a column's decimal mark and date order: by its own cells, then by the rest of the file, and only then by
// custom. Where that is a guess, a notice says so and offers the other reading.

import { tabulate, valueAt } from '../../numeric/vector';
import {
  columnFix,
  type ColumnSettings,
  type DateOrder,
  type DecimalMark,
  type ImportNotice,
  type Separator,
} from '../settings';
import { DAY_MS } from '../table';
import { quote } from '../wording';
import { INTEGER, TEXT, textAt } from './cells';
import { isCurrency } from './numberText';
import { mayBeThousands, type Survey } from './survey';

export interface FileConventions {
  separator?: Separator;
  /** The user's choice for the whole file. */
  chosenDecimal?: DecimalMark;
  decimal?: DecimalMark;
  dateOrder?: DateOrder;
}

export interface Decision<T> {
  choice: T;
  notice?: ImportNotice;
}

function majority<T extends string>(tallies: Record<T, number>[], [a, b]: [T, T]): T | undefined {
  const lead = tallies.reduce((total, tally) => total + tally[a] - tally[b], 0);
  if (lead === 0) return tallies.some((tally) => tally[a] > 0) ? a : undefined;
  return lead > 0 ? a : b;
}

export function fileConventions(
  surveys: Survey[],
  separator?: Separator,
  chosenDecimal?: DecimalMark,
): FileConventions {
  const numeric = surveys.filter(({ numbers, filled }) => numbers > filled / 2);
  const decimal = majority(
    numeric.map(({ needs }) => needs),
    ['.', ','],
  );
  const dateOrder = majority(
    surveys.map(({ needsOrder }) => needsOrder),
    ['day-first', 'month-first'],
  );
  return { separator, chosenDecimal, decimal, dateOrder };
}

/** Whether a column's own cells leave nothing for the rest of the file to decide. */
export function speaksForItself({ needs, ambiguous, needsOrder, ambiguousDates }: Survey): boolean {
  const any = (tally: Record<string, number>): boolean => Object.values(tally).some(Boolean);
  return (any(needs) || !any(ambiguous)) && (any(needsOrder) || ambiguousDates === 0);
}

export const otherMark = (mark: DecimalMark): DecimalMark => (mark === '.' ? ',' : '.');

/** 950 beside 1.200 and 3.400 suggests thousands; 5 beside 1.234 and 7.891 does not. */
function wholeNumbersTower({ cells: { forms, values } }: Survey): boolean {
  let [largestWhole, total, marked] = [0, 0, 0];
  forms.forEach((form, row) => {
    if (form === INTEGER) largestWhole = Math.max(largestWhole, Math.abs(valueAt(values, row)));
    if (!mayBeThousands(form, valueAt(values, row))) return;
    total += Math.abs(valueAt(values, row));
    marked++;
  });
  return largestWhole < 1000 && largestWhole > (3 * total) / marked;
}

export function decideDecimal(
  survey: Survey,
  file: FileConventions,
  { name, decimal }: ColumnSettings,
): Decision<DecimalMark> {
  const known = decimal ?? file.chosenDecimal ?? majority([survey.needs], ['.', ',']) ?? file.decimal;
  const mark = majority([survey.ambiguous], ['.', ',']);
  if (known || !mark) return { choice: known ?? '.' };
  const money = isCurrency(survey.unit);
  if (mark === '.' && !money && (file.separator ?? ',') === ',') return { choice: '.' };

  const customary = mark === '.' || file.separator === ';' ? mark : '.';
  const choice = money || wholeNumbersTower(survey) ? otherMark(mark) : customary;
  const { cells, readings } = survey;
  const example = cells.forms.findIndex((form, row) => {
    const reading = form === TEXT && readings.number(valueAt(cells.values, row));
    return reading ? reading['.'] !== reading[','] : mayBeThousands(form, valueAt(cells.values, row));
  });
  const [markName, roles] = [mark === '.' ? 'point' : 'comma', ['a decimal mark', 'a thousands mark']];
  const [role, otherRole] = choice === mark ? roles : roles.toReversed();
  const message = `In ${name}, the ${markName} in ${quote(textAt(cells, example))} (row ${example + 1}) was read as ${role}. Nothing in the file rules out ${otherRole}.`;
  const fix = columnFix(`Read it as ${otherRole}`, { name, decimal: otherMark(choice) });
  return { choice, notice: { code: 'ambiguous-number', column: name, message, fix } };
}

/** Dates tend to run in order, and to fall on the first of the month rather than in early January of each year. */
function regularity({ cells, readings }: Survey, order: DateOrder): number {
  const days = tabulate(cells.forms.length, (row) =>
    cells.forms[row] === TEXT ? (readings.date(valueAt(cells.values, row))?.[order] ?? NaN) : NaN,
  );
  const sorted = !days.some((day, row) => day < days[row - 1]) || !days.some((day, row) => day > days[row - 1]);
  const monthly =
    days.some((day) => Math.abs(day - days[0]) > 300) && !days.some((day) => new Date(day * DAY_MS).getUTCDate() > 1);
  return Number(sorted) + Number(monthly);
}

export function decideDateOrder(
  survey: Survey,
  file: FileConventions,
  { name, dateOrder }: ColumnSettings,
): Decision<DateOrder> {
  const known = dateOrder ?? majority([survey.needsOrder], ['day-first', 'month-first']);
  if (known || survey.ambiguousDates === 0) return { choice: known ?? 'day-first' };

  const { cells, readings } = survey;
  const ambiguous = cells.forms.findIndex((form, row) => {
    const date = form === TEXT && readings.date(valueAt(cells.values, row));
    return !!date && date['day-first'] !== date['month-first'];
  });
  const example = textAt(cells, ambiguous);
  const lead = regularity(survey, 'day-first') - regularity(survey, 'month-first');
  const european = /^\d+\./.test(example) || file.separator === ';' || file.decimal === ',';
  const dayFirst = file.dateOrder ? file.dateOrder === 'day-first' : lead === 0 ? european : lead > 0;
  const [choice, other]: DateOrder[] = dayFirst ? ['day-first', 'month-first'] : ['month-first', 'day-first'];
  const message = `The dates in ${name}, such as ${quote(example)}, are ambiguous: they were read ${choice}, but could be ${other}.`;
  return {
    choice,
    notice: {
      code: 'ambiguous-date',
      column: name,
      message,
      fix: columnFix(`Read them ${other}`, { name, dateOrder: other }),
    },
  };
}
