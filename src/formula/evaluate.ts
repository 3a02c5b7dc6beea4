// The one interpreter, for terms, filters and computed columns. It works a whole column at a time.

import type { Codes } from '../numeric/codes';
import { finiteValues, mean, standardDeviation } from '../numeric/descriptive';
import { unpacked } from '../numeric/packed';
import { gather, tabulate, valueAt } from '../numeric/vector';
import { levelAt } from '../table/levels';
import { Refusal, type Notice } from '../table/notice';
import { isMissing, type Table } from '../table/table';
import { quote } from '../table/wording';
import { label, literalNumber, print, printName, type Call, type Expression } from './expression';
import { bindArguments, ELEMENTWISE, wholeNumber } from './functions';
import { findName, matchName } from './names';
import {
  ARITHMETIC,
  asCategories,
  asComparable,
  asNumbers,
  broadcast,
  byLevel,
  COMPARISONS,
  CONNECTIVES,
  lengthOf,
  logicals,
  numbers,
  singleLevel,
  zipWith,
  type Value,
} from './values';

export interface Scope {
  /** Values by printed expression: columns, and any larger expression that is given rather than computed. */
  known: Map<string, Value>;
  /** What center() and scale() learned from the fitted data, by printed call. */
  centres: Map<string, { centre: number; spread: number }>;
  /** Present while fitting: the rows to learn from, and where to note what looks like a slip. */
  learning?: { rows?: Int32Array; notices: Notice[] };
}

export function scopeOf({ columns }: Table): Scope {
  return {
    known: new Map(columns.map((column) => [printName(column.name), column])),
    centres: new Map(),
    learning: { notices: [] },
  };
}

export function evaluate(expression: Expression, scope: Scope): Value {
  const known =
    expression.kind === 'name' || expression.kind === 'call' ? scope.known.get(print(expression)) : undefined;
  if (known) return known;
  switch (expression.kind) {
    case 'number':
      return numbers(Float64Array.of(expression.value));
    case 'text':
      return singleLevel(expression.value);
    case 'unary': {
      const operand = evaluateNumbers(expression.operand, scope);
      return expression.operator === '-'
        ? numbers(operand.map((value) => -value))
        : logicals(zipWith(operand, Float64Array.of(0), COMPARISONS['==']));
    }
    case 'binary':
      return evaluateBinary(expression, scope);
    case 'call':
      return evaluateCall(expression, scope);
    default:
      throw new Refusal('unknown-name', `${print(expression)} has no value here.`, expression.span);
  }
}

function evaluateNumbers(expression: Expression, scope: Scope): Float64Array {
  return asNumbers(evaluate(expression, scope), expression);
}

/** The value with one entry per row, even if it is constant. */
export function evaluateColumn(expression: Expression, scope: Scope, rowCount: number): Value {
  const value = evaluate(expression, scope);
  if (lengthOf(value) === rowCount) return value;
  if (value.type === 'category') return { ...value, codes: new Int32Array(rowCount).fill(value.codes[0]) };
  return { ...value, values: new Float64Array(rowCount).fill(valueAt(value.values, 0)) };
}

function evaluateBinary({ operator, left, right, span }: Extract<Expression, { kind: 'binary' }>, scope: Scope): Value {
  if (operator === ':')
    throw new Refusal('syntax', 'A colon makes an interaction of terms. Use * to multiply numbers.', span);
  const [a, b] = [evaluate(left, scope), evaluate(right, scope)];
  if (operator in ARITHMETIC) return numbers(zipWith(asNumbers(a, left), asNumbers(b, right), ARITHMETIC[operator]));
  if (operator in CONNECTIVES) return logicals(zipWith(asNumbers(a, left), asNumbers(b, right), CONNECTIVES[operator]));
  if (a.type !== 'category' || b.type !== 'category' || (operator !== '==' && operator !== '!=')) {
    return logicals(zipWith(asComparable(a, left), asComparable(b, right), COMPARISONS[operator]));
  }
  const [column, other, source] = left.kind === 'text' ? [b, a, right] : [a, b, left];
  const levels = [...column.levels];
  const codes = new Map(levels.map((level, code) => [level, code]));
  const typed = left.kind === 'text' || right.kind === 'text';
  const matched = Array.from(
    other.levels,
    (level) => codes.get(typed ? (matchName(level, levels) ?? level) : level) ?? -1,
  );
  if (typed && matched[0] < 0) {
    scope.learning?.notices.push({
      code: 'no-such-level',
      message: `No row has ${label(source)} equal to ${quote(levelAt(other.levels, 0))}.`,
    });
  }
  return logicals(zipWith(byLevel(column, [...levels.keys()]), byLevel(other, matched), COMPARISONS[operator]));
}

function standardize(expression: Call, values: Float64Array, { centres, learning }: Scope): Value {
  const key = print(expression);
  if (!centres.has(key)) {
    const sample = finiteValues(learning?.rows && values.length > 1 ? gather(values, learning.rows) : values);
    centres.set(key, {
      centre: mean(sample),
      spread: (expression.callee === 'scale' && standardDeviation(sample)) || 1,
    });
  }
  const { centre, spread } = centres.get(key)!;
  return numbers(values.map((value) => (value - centre) / spread));
}

/** For each row, the row `steps` earlier within its unit, or −1. */
function earlierRows(length: number, steps: number, units: Codes | undefined): Int32Array {
  const earlier = new Int32Array(length).fill(-1);
  const histories = new Map<number, number[]>();
  for (let row = 0; row < length; row++) {
    const unit = units ? units[row] : 0;
    if (unit < 0) continue;
    if (!histories.has(unit)) histories.set(unit, []);
    const history = histories.get(unit)!;
    earlier[row] = history[history.push(row) - 1 - steps] ?? -1;
  }
  return earlier;
}

function shift(expression: Call, scope: Scope): Value {
  const { x, k, by } = bindArguments(expression);
  const value = evaluate(x!, scope);
  const steps = k ? wholeNumber(k, `The k of ${expression.callee}()`, 0, 1_000_000) : 1;
  const rows = earlierRows(
    lengthOf(value),
    steps,
    by && asCategories(evaluateColumn(by, scope, lengthOf(value))).codes,
  );
  if (value.type === 'category' && expression.callee === 'lag')
    return { ...value, codes: rows.map((row) => value.codes[row] ?? -1) };
  const values = asNumbers(value, x!);
  const lagged = tabulate(rows.length, (row) => values[rows[row]] ?? NaN);
  return expression.callee === 'lag'
    ? { ...value, type: value.type === 'date' ? 'date' : 'number', values: lagged }
    : numbers(zipWith(values, lagged, ARITHMETIC['-']));
}

function choose(test: Float64Array, yes: Value, no: Value): Value {
  const length = Math.max(test.length, lengthOf(yes), lengthOf(no));
  const pick = (ifYes: Float64Array, ifNo: Float64Array): Float64Array => {
    const [testAt, yesAt, noAt] = [test, ifYes, ifNo].map(broadcast);
    return tabulate(length, (row) => (Number.isNaN(testAt(row)) ? NaN : testAt(row) ? yesAt(row) : noAt(row)));
  };
  if (yes.type !== 'category' && no.type !== 'category')
    return numbers(pick(unpacked(yes.values), unpacked(no.values)));
  const branches = [asCategories(yes), asCategories(no)];
  const levels = [...new Set(branches.flatMap((branch) => [...branch.levels]))];
  const codes = new Map(levels.map((level, code) => [level, code]));
  const [ifYes, ifNo] = branches.map((branch) =>
    byLevel(
      branch,
      Array.from(branch.levels, (level) => codes.get(level)!),
    ),
  );
  return {
    type: 'category',
    levels,
    codes: Int32Array.from(pick(ifYes, ifNo), (code) => (Number.isNaN(code) ? -1 : code)),
  };
}

function evaluateCall(expression: Call, scope: Scope): Value {
  const { callee, span } = expression;
  if (callee === 'lag' || callee === 'diff') return shift(expression, scope);
  if (callee === 'poly')
    throw new Refusal('syntax', 'poly() makes several columns, so it can only be a term of its own.', span);
  const { x, ref, test, yes, no } = bindArguments(expression);
  if (callee === 'ifelse') return choose(evaluateNumbers(test!, scope), evaluate(yes!, scope), evaluate(no!, scope));
  const value = evaluate(x!, scope);
  switch (callee) {
    case 'I':
      return value;
    case 'factor':
      return asCategories(value);
    case 'is.na':
      return logicals(tabulate(lengthOf(value), (row) => Number(isMissing(value, row))));
    case 'relevel': {
      const categories = asCategories(value);
      const wanted = ref!.kind === 'text' ? ref!.value : String(literalNumber(ref) ?? label(ref!));
      return {
        ...categories,
        reference: scope.learning && findName(wanted, [...categories.levels], 'level', ref!.span),
      };
    }
    case 'center':
    case 'scale':
      return standardize(expression, asNumbers(value, x!), scope);
    default: {
      const [values, apply] = [asNumbers(value, x!), ELEMENTWISE[callee as keyof typeof ELEMENTWISE]];
      return numbers(tabulate(values.length, (row) => apply(values[row])));
    }
  }
}
