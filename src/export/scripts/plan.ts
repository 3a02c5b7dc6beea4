// One plan of what a script must do. Each language then only spells it.

import type { ModelSpec } from '../../analysis/spec';
import type { Workspace } from '../../analysis/workspace';
import { baseOf, type DesignColumn, type Variable } from '../../design/encoding';
import { call, children, isCall, named, power, print, type Expression } from '../../formula/expression';
import { printFormula, termKey } from '../../formula/formula';
import { parseExpression } from '../../formula/names';
import { asCategories } from '../../formula/values';
import { clusterParameters, lagsOf } from '../../regression/covariance';
import type { Fit } from '../../regression/fit';
import type { Model } from '../../regression/inference';
import { codeOfLevel } from '../../table/levels';
import { attempt } from '../../table/notice';
import type { Column } from '../../table/table';
import { inert } from '../inert';
import { binary, Lowering, number, unwrapped, type Step } from './lower';

export interface Traits {
  threeValued: boolean;
  /** Whether it codes categories and drops collinear columns by R's rules. Otherwise odd models get explicit dummies. */
  codesLikeR: boolean;
  /** Whether its formulas can hold log(x) and x². */
  inlines: boolean;
}

/** A variable of the model formula. */
export interface Factor {
  expression: Expression;
  /** For a category: text or numbers, with the reference first. */
  levels?: Expression[];
}

export interface Plan {
  formula: string;
  sources: Map<string, Column>;
  early: Step[];
  filter?: Expression;
  /** Row numbers, from 1. */
  excluded: number[];
  late: Step[];
  /** The columns that must not be missing; empty where no row is lost. */
  required: string[];
  /** Steps on the final rows. */
  last: Step[];
  response: Expression;
  terms: Factor[][];
  intercept: boolean;
  absorbed: string[];
  weights?: string;
  dropsZeroWeights: boolean;
  errors: ModelSpec['errors'];
  clusters: string[];
  /** For clustering: the smaller number of clusters, and the k of the scaling. */
  groups: number;
  parameters: number;
  repairsEigenvalues: boolean;
  lags: number;
  level: number;
}

function isSimple(expression: Expression): boolean {
  if (isCall(expression, 'log', 'sqrt', 'log10')) return expression.args[0].value.kind === 'name';
  return (
    expression.kind === 'binary' &&
    expression.operator === '^' &&
    expression.left.kind === 'name' &&
    expression.right.kind === 'number'
  );
}

function contains(expression: Expression, key: string): boolean {
  return print(expression) === key || children(expression).some((child) => contains(child, key));
}

/** Whether every language gives the model the same columns: none collinear, and each category beside its margin. */
function isCodedAlike({ design, solution }: Fit): boolean {
  const { terms, columns, variables } = design.encoding;
  const present = new Set(terms.map(termKey));
  const hasMargin = (term: number, category: Expression): boolean => {
    const rest = terms[term].filter((other) => print(other) !== print(category));
    return rest.length === 0 || present.has(termKey(rest));
  };
  return (
    solution.dependencies.length === 0 &&
    columns.every(({ term, parts }) =>
      parts.every(
        ({ variable, level }) => level === undefined || (level > 0 && hasMargin(term, variables[variable].expression)),
      ),
    )
  );
}

function levelLiterals(lowering: Lowering, expression: Expression, levels: string[]): Expression[] {
  if (lowering.isText(expression)) return levels.map((level) => ({ kind: 'text', value: inert(level) }));
  const categories = asCategories(lowering.valueOf(expression));
  return levels.map((level) => number(categories.levelValues![codeOfLevel(categories.levels, level)]));
}

function definitions({ table, data }: Workspace): Map<string, Expression> {
  const applied = data.computed.filter(({ name, expression }) =>
    table.columns.some((column) => column.name === name && column.label === expression),
  );
  return new Map(
    applied.flatMap(
      ({ name, expression }) =>
        attempt(() => [[name, parseExpression(expression, table.columns)] as const]).value ?? [],
    ),
  );
}

export function planScript(workspace: Workspace, model: Model, { threeValued, codesLikeR, inlines }: Traits): Plan {
  const { fit, covariance } = model;
  const { spec, encoding, notices, responseLevels } = fit.design;
  const lowering = new Lowering(fit.design.scope, definitions(workspace), threeValued);
  const filter = spec.filter && lowering.holds(spec.filter);
  lowering.stage = 'filtered';

  const noted = (code: string): boolean => [...notices, ...covariance.notices].some((notice) => notice.code === code);
  const required = new Set<string>();
  const need = (expression: Expression, wanted?: string): string => {
    const id = lowering.column(expression, wanted);
    required.add(id);
    return id;
  };
  const variable = (source: Expression): Expression => {
    const expression = unwrapped(source);
    if (!inlines || noted('not-finite') || !isSimple(expression)) return named(need(expression));
    const base = expression.kind === 'call' ? expression.args[0].value : (expression as { left: Expression }).left;
    if (lowering.isText(base)) return named(need(expression));
    need(base);
    return lowering.lower(expression);
  };
  const everything = [
    spec.formula.response,
    ...encoding.variables.map(({ expression }) => expression),
    ...(spec.weights === undefined ? [] : [named(spec.weights)]),
  ];
  // As year is in factor(year) + year:x.
  const isShared = (category: Expression): boolean =>
    everything.some((other) => other !== category && contains(other, print(unwrapped(category))));
  const partOf = ({ expression, levels }: Variable, exponent = 1): Factor => {
    if (levels) {
      const id = need(expression);
      return {
        expression: named(isShared(expression) ? lowering.copy(expression, print(expression)) : id),
        levels: levelLiterals(lowering, expression, levels),
      };
    }
    return { expression: variable(exponent > 1 ? power(baseOf(expression), exponent) : baseOf(expression)) };
  };
  const factorsOf = ({ parts }: DesignColumn): Factor[] =>
    parts.map((part) => partOf(encoding.variables[part.variable], part.power));

  const { response: given } = spec.formula;
  const isOne = (level: string): Expression =>
    binary(
      '==',
      given,
      lowering.isText(given) ? { kind: 'text', value: level } : levelLiterals(lowering, given, [level])[0],
    );
  const response = responseLevels ? named(need(isOne(responseLevels[1]), `is ${responseLevels[1]}`)) : variable(given);
  const slopes = encoding.columns.filter(({ term }) => term >= 0);
  const termsByText = new Map(
    slopes.map(factorsOf).map((factors) => [factors.map(({ expression }) => print(expression)).join(':'), factors]),
  );
  const last: Step[] = [];
  const explicit = ({ label: text, parts }: DesignColumn, factors: Factor[]): Factor[] => {
    if (factors.length === 1 && !factors[0].levels) return factors;
    const pieces = factors.map(({ expression, levels }, i) =>
      levels ? call('as.numeric', binary('==', expression, levels[parts[i].level!])) : expression,
    );
    const id = lowering.newIdentifier(text);
    last.push({
      id,
      kind: 'assign',
      expression: pieces.reduce((a, b) => binary('*', a, b)),
      isText: false,
      mayBeInfinite: false,
    });
    return [{ expression: named(id) }];
  };
  const kept = fit.solution.kept.map((j) => encoding.columns[j]).filter(({ term }) => term >= 0);
  const terms =
    codesLikeR || isCodedAlike(fit)
      ? [...termsByText.values()]
      : kept.map((column) => explicit(column, factorsOf(column)));

  const absorbed = spec.formula.absorbed.map((effect) => need(effect));
  const clusters = spec.clusters.map((name) => need(named(name)));
  const weights = spec.weights === undefined ? undefined : need(named(spec.weights));
  return {
    formula: printFormula(spec.formula),
    sources: lowering.sources,
    early: lowering.early,
    filter,
    excluded: spec.excluded.map((row) => row + 1),
    late: lowering.late,
    required: noted('missing') || noted('not-finite') ? [...required] : [],
    last,
    response,
    terms,
    intercept: spec.formula.intercept || absorbed.length > 0,
    absorbed,
    weights,
    dropsZeroWeights: noted('zero-weight'),
    errors: covariance.choice.kind,
    clusters,
    groups: covariance.df + 1,
    parameters: clusters.length > 0 ? clusterParameters(fit) : fit.k,
    repairsEigenvalues: noted('negative-eigenvalues'),
    lags: lagsOf(fit, covariance.choice),
    level: model.level,
  };
}

/** Each category once. */
export function categoriesOf({ terms }: Plan): { id: string; levels: Expression[] }[] {
  const found = terms
    .flat()
    .flatMap(({ expression, levels }) => (levels ? [[print(expression), levels] as const] : []));
  return [...new Map(found)].map(([id, levels]) => ({ id, levels }));
}
