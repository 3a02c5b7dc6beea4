// How terms become columns. Fitting learns an Encoding; prediction and plots replay it on other values.

import { evaluate, type Scope } from '../formula/evaluate';
import { isCall, label, power, print, type Expression } from '../formula/expression';
import { termLabel, type Term } from '../formula/formula';
import { bindArguments, wholeNumber } from '../formula/functions';
import { asCategories, asNumbers, type Value } from '../formula/values';
import { isCodes, recoded, type Codes } from '../numeric/codes';
import { constant, indicator, materialize, ones, product, valueAt, type Vector } from '../numeric/vector';
import { checkLimit } from '../table/limits';

export interface Variable {
  expression: Expression;
  /** For a category: the first is the reference. */
  levels?: string[];
}

/** One factor of a column: a variable's value, a power of it, or the indicator of a level. */
interface Part {
  variable: number;
  level?: number;
  power?: number;
}

export interface DesignColumn {
  /** As R names it, such as speciesGentoo:flipper_len. */
  name: string;
  /** For readers, such as species: Gentoo × flipper_len. */
  label: string;
  /** The level that a dummy is measured against. */
  reference?: string;
  /** Index into the encoding's terms; −1 for the intercept. */
  term: number;
  parts: Part[];
}

export interface Encoding {
  /** In design order. */
  terms: Term[];
  variables: Variable[];
  columns: DesignColumn[];
  centres: Scope['centres'];
}

/** What a variable evaluates: poly(x, 3) evaluates x. */
export function baseOf(expression: Expression): Expression {
  return isCall(expression, 'poly') ? bindArguments(expression).x! : expression;
}

function partsOf({ expression, levels }: Variable, variable: number, allLevels: boolean): Part[] {
  if (levels) return levels.map((_, level) => ({ variable, level })).slice(allLevels ? 0 : 1);
  if (!isCall(expression, 'poly')) return [{ variable }];
  const degree = wholeNumber(bindArguments(expression).degree!, 'The degree of poly()', 1, 20);
  return Array.from({ length: degree }, (_, i) => ({ variable, power: i + 1 }));
}

function partName({ expression, levels }: Variable, { level, power: exponent }: Part): string {
  return print(expression) + (levels?.[level!] ?? exponent ?? '');
}

/** For matching columns between models: equal for a:b and b:a. */
export function columnKeys({ columns, variables }: Encoding): string[] {
  return columns.map(({ parts }) =>
    JSON.stringify(parts.map((part) => partName(variables[part.variable], part)).sort()),
  );
}

function partLabel({ expression, levels }: Variable, { level, power: exponent }: Part): string {
  if (level !== undefined)
    return levels![level] === 'TRUE' && levels!.length === 2
      ? label(expression)
      : `${label(expression)}: ${levels![level]}`;
  return label(exponent && exponent > 1 ? power(baseOf(expression), exponent) : baseOf(expression));
}

/** R's rule: a category drops its first level where the rest of its term is already covered by an earlier one. */
function needsAllLevels(terms: number[][], term: number, variable: number): boolean {
  const rest = terms[term].filter((other) => other !== variable);
  return rest.length > 0 && !terms.slice(0, term).some((earlier) => rest.every((other) => earlier.includes(other)));
}

/** `constantCovered` is true with an intercept or absorbed effects; without, the first category takes their place. */
export function layOutColumns(
  terms: Term[],
  variables: Variable[],
  intercept: boolean,
  constantCovered: boolean,
): DesignColumn[] {
  const positions = new Map(variables.map(({ expression }, index) => [print(expression), index]));
  const indexed = terms.map((term) => term.map((expression) => positions.get(print(expression))!));
  const columns: DesignColumn[] = intercept ? [{ name: '(Intercept)', label: 'Intercept', term: -1, parts: [] }] : [];

  indexed.forEach((members, term) => {
    const contrasted: string[] = [];
    let combinations: Part[][] = [[]];
    for (const index of members) {
      const { levels } = variables[index];
      const allLevels = !!levels && (!constantCovered || needsAllLevels(indexed, term, index));
      constantCovered ||= allLevels;
      if (levels && !allLevels && levels[1] !== 'TRUE') contrasted.push(levels[0]);
      const parts = partsOf(variables[index], index, allLevels);
      checkLimit(
        'coefficients',
        columns.length + parts.length * combinations.length,
        `${termLabel(terms[term])} takes it past that.`,
      );
      combinations = parts.flatMap((part) => combinations.map((earlier) => [...earlier, part]));
    }
    for (const parts of combinations) {
      const name = parts.map((part) => partName(variables[part.variable], part)).join(':');
      const text = parts.map((part) => partLabel(variables[part.variable], part)).join(' × ');
      columns.push({ name, label: text, reference: members.length === 1 ? contrasted[0] : undefined, term, parts });
    }
  });
  return columns;
}

/** A variable's numbers, or its codes in the learned levels, with −1 for a level not among them. */
export function encodeVariable({ expression, levels }: Variable, value: Value): Vector | Codes {
  if (!levels) return value.type === 'category' ? asNumbers(value, expression) : value.values;
  const categories = asCategories(value);
  const learned = new Map(levels.map((level, code) => [level, code]));
  const recode = Array.from(categories.levels, (level) => learned.get(level) ?? -1);
  return recoded(categories.codes, recode, levels.length);
}

export type Frame = (Vector | Codes)[];

export function replayFrame({ variables, centres }: Encoding, known: Scope['known']): Frame {
  return variables.map((variable) =>
    encodeVariable(variable, evaluate(baseOf(variable.expression), { known, centres })),
  );
}

/** The one matrix builder. A frame entry of length 1 stands for all n rows. */
export function buildMatrix({ columns }: Encoding, frame: Frame, n: number): Vector[] {
  const partVector = ({ variable, level, power: exponent = 1 }: Part): Vector => {
    const values = frame[variable];
    if (isCodes(values))
      return values.length === n ? indicator(values, level!) : constant(n, Number(values[0] === level));
    if (values.length !== n) return constant(n, valueAt(values, 0) ** exponent);
    return exponent === 1 ? values : materialize(values).map((value) => value ** exponent);
  };
  return columns.map(({ parts }) => (parts.length === 0 ? ones(n) : product(parts.map(partVector))));
}

/** Every accepted way to type each coefficient's name, the plainest last. */
export function coefficientSpellings({ columns, variables }: Encoding): string[][] {
  return columns.map(({ name, label: text, parts }) => {
    if (parts.length === 0) return [name, text, 'intercept', '_cons'];
    const pieces = parts.map(({ variable, level, power }) => {
      const { expression, levels } = variables[variable];
      return level === undefined
        ? power
          ? `${print(baseOf(expression))}^${power}`
          : print(expression).replace(/^I\((.*)\)$/, '$1')
        : label(expression) + levels![level];
    });
    const levelAlone = parts.length === 1 && variables[parts[0].variable].levels?.[parts[0].level!];
    return [name, text, pieces.join(':'), pieces.toReversed().join(':'), name.replaceAll('`', ''), levelAlone || ''];
  });
}
