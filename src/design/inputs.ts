// The raw variables behind a model's terms: what a user types to predict, and what a plot holds fixed.

import { evaluateColumn, type Scope } from '../formula/evaluate';
import { children, columnsIn, isCall, label, print, type Expression } from '../formula/expression';
import { distinctExpressions } from '../formula/formula';
import { COMPARISONS, numbers, type Value } from '../formula/values';
import { countCodes, recoded, type Codes } from '../numeric/codes';
import { finiteValues, mean } from '../numeric/descriptive';
import { extentOf } from '../numeric/extent';
import { once, remember } from '../numeric/once';
import { materialize, subset } from '../numeric/vector';
import { levelAt } from '../table/levels';
import { pickRows, toCategories } from '../table/table';
import type { Design } from './design';
import { baseOf } from './encoding';
import { sortedLevels } from './groups';

export interface Input {
  /** The printed expression. */
  key: string;
  label: string;
  expression: Expression;
  type: Value['type'];
  /** Its only possible values, for a category, a number used as one, or a 0/1 dummy. */
  levels?: string[];
  /** Whether it has levels only because it happens to be 0 or 1. */
  dummy: boolean;
  min: number;
  max: number;
  /** The mean, or for one with levels the index of the commonest. */
  typical: number;
  /** On all rows of the table, of which the model uses `rows`. */
  column: Value;
  rows: Int32Array;
}

/** A lag cannot be worked out from one row's values, so it counts as raw. */
export function leavesOf(expression: Expression): Expression[] {
  if (expression.kind === 'name' || isCall(expression, 'lag', 'diff')) return [expression];
  return children(expression).flatMap(leavesOf);
}

function usedAsCategory(expression: Expression, key: string): boolean {
  if (isCall(expression, 'factor', 'relevel') && print(expression.args[0].value) === key) return true;
  return children(expression).some((child) => usedAsCategory(child, key));
}

function describeInput(design: Design, expression: Expression): Input {
  const { scope, table, rows, encoding, spec } = design;
  const key = print(expression);
  const column = evaluateColumn(expression, scope, table.rowCount);
  const input = {
    key,
    label: label(expression),
    expression,
    type: column.type,
    column,
    rows,
    dummy: false,
    min: NaN,
    max: NaN,
  };
  const absorbed = spec.formula.absorbed.some((effect) => print(effect) === key);
  if (
    column.type !== 'category' &&
    !absorbed &&
    !encoding.variables.some((variable) => usedAsCategory(variable.expression, key))
  ) {
    const values = subset(column.values, rows);
    const extent = extentOf(values);
    const { min, max, precision } = extent;
    input.dummy = min === 0 && max === 1 && precision === 'exact';
    if (!input.dummy)
      return {
        ...input,
        min,
        max,
        typical: Number.isNaN(extent.mean) ? mean(finiteValues(materialize(values))) : extent.mean,
      };
  }
  const categories = pickRows(toCategories(column), rows);
  const counts = countCodes(categories.codes, categories.levels.length);
  const commonest = levelAt(categories.levels, counts.indexOf(counts.reduce((a, b) => Math.max(a, b))));
  const learned = encoding.variables.find(
    ({ expression: variable, levels }) =>
      levels && isCall(variable, 'relevel') && columnsIn(variable)[0] === input.label,
  )?.levels;
  const levels = learned ?? sortedLevels(toCategories(column), rows);
  return { ...input, levels, typical: levels.indexOf(commonest) };
}

const described = once((_design: Design) => new Map<string, Input>());

function inputOf(design: Design, expression: Expression): Input {
  return remember(described(design), print(expression), () => describeInput(design, expression));
}

/** The columns behind the terms, then those behind the absorbed effects. */
export function rawInputs(design: Design): Input[] {
  const expressions = [
    ...design.encoding.variables.map(({ expression }) => baseOf(expression)),
    ...design.spec.formula.absorbed,
  ];
  return distinctExpressions(expressions.flatMap(leavesOf)).map((leaf) => inputOf(design, leaf));
}

function compares(expression: Expression): boolean {
  return (expression.kind === 'binary' && expression.operator in COMPARISONS) || children(expression).some(compares);
}

/** Whether a variable only sorts rows into groups by a comparison, as I(x > 12) does. It has jumps and no slope. */
export function isThreshold(design: Design, expression: Expression): boolean {
  return compares(expression) && inputOf(design, expression).levels !== undefined;
}

/** What can vary while the rest is held. A ratio or threshold whose parts appear nowhere else is one such thing. */
export function predictorInputs(design: Design): Input[] {
  const bases = distinctExpressions(design.encoding.variables.map(({ expression }) => baseOf(expression)));
  const leaves = bases.map((base) => distinctExpressions(leavesOf(base)));
  const uses = new Map<string, number>();
  for (const leaf of leaves.flat()) uses.set(print(leaf), (uses.get(print(leaf)) ?? 0) + 1);
  const standsAlone = (i: number): boolean =>
    (leaves[i].length > 1 || isThreshold(design, bases[i])) && leaves[i].every((leaf) => uses.get(print(leaf)) === 1);
  return distinctExpressions(bases.flatMap((base, i) => (standsAlone(i) ? [base] : leaves[i]))).map((expression) =>
    inputOf(design, expression),
  );
}

/** An input set to the given numbers, or to the given indices into its levels. */
export function inputValue({ levels, column }: Input, settings: ArrayLike<number>): Value {
  if (!levels) return { ...numbers(Float64Array.from(settings)), type: column.type === 'date' ? 'date' : 'number' };
  const categories = toCategories(column);
  const codeOf = new Map(Array.from(categories.levels, (level, code) => [level, code]));
  const codes = Int32Array.from(settings, (index) => codeOf.get(levels[index])!);
  if (column.type === 'category') return { ...column, codes };
  return { ...column, values: Float64Array.from(codes, (code) => categories.levelValues![code]) };
}

export function onModelRows({ column, rows }: Input): Value {
  return pickRows(column, rows);
}

export function typicalValues(inputs: Input[]): Scope['known'] {
  return new Map(inputs.map((input) => [input.key, inputValue(input, [input.typical])]));
}

/** For an input with levels: each row's index into them. */
export function levelIndices({ levels, column, rows }: Input): Codes {
  const categories = pickRows(toCategories(column), rows);
  const indexOf = new Map(levels!.map((level, index) => [level, index]));
  const recode = Array.from(categories.levels, (level) => indexOf.get(level) ?? -1);
  return recoded(categories.codes, recode, levels!.length);
}

/** What the page gets of an input. */
export type InputOutline = Omit<Input, 'column' | 'rows' | 'expression'>;

const LISTED_LEVELS = 300;

export function outlineOf({ key, label, type, levels, dummy, min, max, typical }: Input): InputOutline {
  // Past the limit only the typical level is sent, and the page lets the user type another.
  const many = levels && levels.length > LISTED_LEVELS;
  return { key, label, type, dummy, min, max, levels: many ? [levels[typical]] : levels, typical: many ? 0 : typical };
}
