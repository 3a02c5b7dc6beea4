// A model formula, expanded to its terms by R's rules (see ?formula).

import { once } from '../numeric/once';
import { checkLimit } from '../table/limits';
import { Refusal } from '../table/notice';
import { namesOf, type ColumnType } from '../table/table';
import { call, columnsIn, isCall, label, literalNumber, named, print, type Expression } from './expression';
import { wholeNumber } from './functions';
import { resolveNames, withBacktickAdvice } from './names';
import { Parser } from './parser';

/** One variable, or several that interact. */
export type Term = Expression[];

export interface Formula {
  response: Expression;
  /** As written; `designOrder` sorts them. */
  terms: Term[];
  intercept: boolean;
  absorbed: Expression[];
}

export type Schema = { name: string; type: ColumnType }[];

type Binary = Extract<Expression, { kind: 'binary' }>;

/** Equal for a:b and b:a. */
export const termKey = once((term: Term) => JSON.stringify(term.map((variable) => print(variable)).sort()));

const printTerm = (term: Term): string => term.map((variable) => print(variable)).join(':');
export const termLabel = (term: Term): string => term.map(label).join(' × ');

export function distinctBy<T>(items: T[], key: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(key(item)) && seen.add(key(item)));
}

export const distinctExpressions = (expressions: Expression[]): Expression[] =>
  distinctBy(expressions, (expression) => print(expression));

export function designOrder(terms: Term[]): Term[] {
  return terms.toSorted((a, b) => a.length - b.length);
}

function isCategorical(expression: Expression, schema: Schema): boolean {
  if (expression.kind === 'name')
    return schema.some(({ name, type }) => name === expression.name && type === 'category');
  return isCall(expression, 'factor', 'relevel');
}

function cross(left: Term[], right: Term[]): Term[] {
  checkLimit('coefficients', (left.length * right.length) / 20, 'This formula has too many interactions.');
  const terms = distinctBy(
    left.flatMap((a) => right.map((b) => distinctExpressions([...a, ...b]))),
    termKey,
  );
  checkLimit('coefficients', terms.length, 'This formula has too many interactions.');
  return terms;
}

class Expansion {
  intercept = true;
  /** Every variable in order of first appearance, which is the order within an interaction. */
  readonly order = new Map<string, number>();

  constructor(
    private readonly schema: Schema,
    /** The columns that a dot does not stand for. */
    private readonly used: string[],
  ) {}

  private variable(expression: Expression): Term[] {
    if (!this.order.has(print(expression))) this.order.set(print(expression), this.order.size);
    return [[expression]];
  }

  /** `removing` is true on the right of a minus. */
  terms(node: Expression, removing = false): Term[] {
    if (node.kind === 'number' && (node.value === 0 || node.value === 1)) {
      this.intercept = (node.value === 1) !== removing;
      return [];
    }
    if (node.kind === 'number' || node.kind === 'text') {
      const advice =
        node.kind === 'text'
          ? 'Put backticks, not quotes, round a column name.'
          : 'Arithmetic goes inside I(), as in I(2 * x).';
      throw new Refusal('syntax', `${print(node)} cannot be a term. ${advice}`, node.span);
    }
    if (node.kind === 'dot') {
      return this.schema
        .filter(({ name }) => !this.used.includes(name))
        .flatMap(({ name }) => this.variable(named(name)));
    }
    if (node.kind === 'unary' && node.operator === '-') {
      this.terms(node.operand, !removing);
      return [];
    }
    if (node.kind === 'binary' && '+-:*/^'.includes(node.operator)) return this.combine(node, removing);
    return this.variable(node.kind === 'name' || node.kind === 'call' ? node : { ...call('I', node), span: node.span });
  }

  private combine(node: Binary, removing: boolean): Term[] {
    const { operator, span } = node;
    const single = node.left.kind === 'name' || node.left.kind === 'call';
    const ofNumber = single && !isCategorical(node.left, this.schema);
    if (operator === '^' && ofNumber && literalNumber(node.right) !== 1)
      return this.variable({ ...call('I', node), span });
    if (operator === '/' && ofNumber) {
      const ratio = print(call('I', node));
      throw new Refusal('syntax', `In a formula / does not divide. For the ratio write ${ratio}.`, span, ratio);
    }
    const left = this.terms(node.left, removing);
    if (operator === '^') {
      let crossed = left;
      for (let order = wholeNumber(node.right, 'The power of a sum of terms', 1, 20); order > 1; order--)
        crossed = cross(left, crossed);
      return designOrder(crossed);
    }
    const right = this.terms(node.right, removing !== (operator === '-'));
    if (operator === '+') return [...left, ...right];
    if (operator === '-') return left.filter((term) => !right.some((removed) => termKey(removed) === termKey(term)));
    if (operator === '/') return [...left, ...cross([left.flat()], right)];
    if (left.length === 0 || right.length === 0)
      throw new Refusal('syntax', `Both sides of ${operator} must be variables.`, span);
    return operator === ':' ? cross(left, right) : [...left, ...right, ...cross(left, right)];
  }
}

function expand(response: Expression, right: Expression, schema: Schema): Formula {
  const hasEffects = right.kind === 'binary' && right.operator === '|';
  const expansion = new Expansion(schema, [response, ...(hasEffects ? [right.right] : [])].flatMap(columnsIn));
  const position = (variable: Expression): number => expansion.order.get(print(variable))!;
  const terms = distinctBy(expansion.terms(hasEffects ? right.left : right), termKey);
  checkLimit('coefficients', terms.length);
  const effects = hasEffects ? new Expansion(schema, columnsIn(response)).terms(right.right) : [];
  if (
    hasEffects &&
    (effects.length === 0 ||
      effects.some((term) => term.length > 1) ||
      (right.left.kind === 'binary' && right.left.operator === '|'))
  ) {
    throw new Refusal(
      'syntax',
      'After a single |, list the columns whose effects to absorb, as in y ~ x | state + year.',
      right.right.span,
    );
  }
  return {
    response,
    terms: terms.map((term) => term.toSorted((a, b) => position(a) - position(b))),
    intercept: expansion.intercept,
    absorbed: distinctExpressions(effects.flat()),
  };
}

export function parseFormula(source: string, schema: Schema): Formula {
  const names = namesOf(schema);
  return withBacktickAdvice(source, names, () => {
    const parser = new Parser(source);
    if (!source.includes('~')) {
      throw new Refusal('syntax', 'A formula needs ~ between the dependent variable and the others, as in y ~ x.', {
        start: 0,
        end: source.length,
      });
    }
    const response = parser.expression();
    if (!parser.accept('~')) parser.fail('~');
    const right = parser.expression();
    parser.finish();
    return expand(resolveNames(response, names), resolveNames(right, names), schema);
  });
}

export function printFormula({ response, terms, intercept, absorbed }: Formula): string {
  const right = [...(intercept ? [] : ['0']), ...terms.map(printTerm)].join(' + ') || '1';
  return `${print(response)} ~ ${right}${absorbed.length > 0 ? ` | ${absorbed.map((effect) => print(effect)).join(' + ')}` : ''}`;
}

export function columnsOf({ response, terms, absorbed }: Formula): string[] {
  return [...new Set([response, ...terms.flat(), ...absorbed].flatMap(columnsIn))];
}
