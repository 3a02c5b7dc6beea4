// Rewrites Leastwise expressions into the few forms that R, Python and Stata agree on. Types become explicit,
// lags and centring become steps of their own, and a missing truth value is spelled out where a language has none.

import { evaluate, type Scope } from '../../formula/evaluate';
import { call, isCall, label, named, print, type Expression } from '../../formula/expression';
import { bindArguments, wholeNumber } from '../../formula/functions';
import { matchName } from '../../formula/names';
import { asCategories, asComparable, COMPARISONS, CONNECTIVES, type Value } from '../../formula/values';
import { remember } from '../../numeric/once';
import { someValue } from '../../numeric/vector';
import type { Categories, Column } from '../../table/table';
import { inert } from '../inert';
import { identifierSource } from './identifiers';

export type Step = { id: string } & (
  | { kind: 'assign'; expression: Expression; isText: boolean; mayBeInfinite: boolean }
  | { kind: 'lag'; of: string; steps: number; by?: string; isText: boolean }
  | { kind: 'center' | 'scale'; of: string }
);

export const number = (value: number): Expression => ({ kind: 'number', value });
export const binary = (
  operator: '&' | '|' | '==' | '!=' | '-' | '*' | '/' | '^',
  left: Expression,
  right: Expression,
): Expression => ({ kind: 'binary', operator, left, right });
const not = (operand: Expression): Expression => ({ kind: 'unary', operator: '!', operand });

function isLogical(expression: Expression): boolean {
  if (expression.kind === 'binary') return expression.operator in COMPARISONS || expression.operator in CONNECTIVES;
  return (expression.kind === 'unary' && expression.operator === '!') || isCall(expression, 'is.na');
}

/** Without the calls that only say how a value enters a model. */
export function unwrapped(expression: Expression): Expression {
  return isCall(expression, 'I', 'factor', 'relevel') ? unwrapped(bindArguments(expression).x!) : expression;
}

/** Which rows an expression is worked out on: all, those the filter leaves, or all for a lag in the model. */
type Stage = 'all' | 'filtered' | 'lagged';

export class Lowering {
  /** The CSV's columns, by identifier. */
  readonly sources = new Map<string, Column>();
  /** Steps on all rows, and steps on those that the filter leaves. */
  readonly early: Step[] = [];
  readonly late: Step[] = [];
  readonly newIdentifier = identifierSource();
  stage: Stage = 'all';
  private readonly made = new Map<string, string>();

  constructor(
    private readonly scope: Scope,
    private readonly computed: Map<string, Expression>,
    /** Whether the language has a missing truth value of its own, as R does. */
    private readonly threeValued: boolean,
  ) {}

  valueOf(expression: Expression): Value {
    return evaluate(expression, this.scope);
  }

  private definitionOf(expression: Expression): Expression | undefined {
    return expression.kind === 'name' ? this.computed.get(expression.name) : undefined;
  }

  isText(source: Expression): boolean {
    const expression = unwrapped(source);
    const definition = this.definitionOf(expression);
    if (definition) return this.isText(definition);
    return isCall(expression, 'lag')
      ? this.isText(bindArguments(expression).x!)
      : this.valueOf(expression).type === 'category';
  }

  private hasGaps(expression: Expression): boolean {
    const value = this.valueOf(expression);
    return (
      !this.threeValued &&
      (value.type === 'category' ? value.codes.includes(-1) : someValue(value.values, Number.isNaN))
    );
  }

  private atStage<T>(stage: Stage, work: () => T): T {
    const before = this.stage;
    this.stage = stage;
    const result = work();
    this.stage = before;
    return result;
  }

  private addStep(key: string, wanted: string, make: (id: string) => Step): string {
    return remember(this.made, `${this.stage} ${key}`, () => {
      const step = make(this.newIdentifier(wanted));
      (this.stage === 'filtered' ? this.late : this.early).push(step);
      return step.id;
    });
  }

  private source(key: string, column: Column): Expression {
    const id = remember(this.made, key, () => this.newIdentifier(column.name));
    this.sources.set(id, column);
    return named(id);
  }

  /** A column of the script's data that holds the expression. */
  column(source: Expression, wanted: string = label(source)): string {
    const expression = unwrapped(source);
    const lowered = this.lower(expression);
    if (lowered.kind === 'name') return lowered.name;
    const value = this.valueOf(expression);
    const mayBeInfinite = value.type !== 'category' && someValue(value.values, (entry) => Math.abs(entry) === Infinity);
    return this.addStep(print(expression), wanted, (id) => ({
      id,
      kind: 'assign',
      expression: lowered,
      isText: this.isText(expression),
      mayBeInfinite,
    }));
  }

  /** A column of its own for `key`, so that it can become a category while the original stays as it is. */
  copy(source: Expression, key: string): string {
    const expression = named(this.column(source));
    return this.addStep(`copy ${key}`, `${label(source)} level`, (id) => ({
      id,
      kind: 'assign',
      expression,
      isText: this.isText(source),
      mayBeInfinite: false,
    }));
  }

  /** As a number, even if it is a labelled number or text that reads as one. */
  numeric(source: Expression): Expression {
    const expression = unwrapped(source);
    if (!this.isText(expression)) return this.lower(expression);
    const values = asComparable(this.valueOf(expression), expression);
    if (expression.kind === 'text') return number(values[0]);
    return this.source(`number ${print(expression)}`, { name: `${label(expression)} value`, type: 'number', values });
  }

  /** As text, even if it is a number, which each language would write in its own way. */
  private textual(expression: Expression): Expression {
    if (this.isText(expression)) return this.lower(expression);
    const categories = asCategories(this.valueOf(expression));
    if (categories.codes.length === 1) return this.lower({ kind: 'text', value: categories.levels.at(0) ?? '' });
    return this.source(`text ${print(expression)}`, { name: `${label(expression)} text`, ...categories });
  }

  /** A two-valued condition that holds where the expression is `truth`, and not where it is missing. */
  holds(source: Expression, truth = true): Expression {
    const expression = unwrapped(source);
    if (expression.kind === 'unary' && expression.operator === '!') return this.holds(expression.operand, !truth);
    if (expression.kind === 'binary' && expression.operator in CONNECTIVES) {
      return binary(
        (expression.operator === '&') === truth ? '&' : '|',
        this.holds(expression.left, truth),
        this.holds(expression.right, truth),
      );
    }
    const affirm = (condition: Expression): Expression => (truth ? condition : not(condition));
    if (isCall(expression, 'is.na')) return affirm(call('is.na', this.lower(expression.args[0].value)));
    if (expression.kind !== 'binary' || !isLogical(expression))
      return this.holds(binary('!=', expression, number(0)), truth);

    const sides = [expression.left, expression.right];
    const asText = ['==', '!='].includes(expression.operator) && sides.every((side) => this.isText(side));
    const [left, right] = sides.map((side, i) => {
      if (!asText || side.kind !== 'text') return asText ? this.lower(side) : this.numeric(side);
      return this.lower({
        ...side,
        value: matchName(side.value, [...(this.valueOf(sides[1 - i]) as Categories).levels]) ?? side.value,
      });
    });
    const guards = [left, right].filter((_, i) => this.hasGaps(sides[i])).map((side) => not(call('is.na', side)));
    return guards.reduce((all, guard) => binary('&', all, guard), affirm({ ...expression, left, right }));
  }

  private choose(test: Expression, yes: Expression, no: Expression, isText: boolean): Expression {
    const otherwise = this.hasGaps(test)
      ? call('ifelse', this.holds(test, false), no, call(isText ? 'missing.text' : 'missing.number'))
      : no;
    return call('ifelse', this.holds(test), yes, otherwise);
  }

  lower(source: Expression): Expression {
    const expression = unwrapped(source);
    if (isLogical(expression))
      return this.hasGaps(expression)
        ? this.choose(expression, number(1), number(0), false)
        : call('as.numeric', this.holds(expression));
    if (expression.kind === 'text') return { ...expression, value: inert(expression.value) };
    if (expression.kind === 'unary') return { ...expression, operand: this.numeric(expression.operand) };
    if (expression.kind === 'binary')
      return { ...expression, left: this.numeric(expression.left), right: this.numeric(expression.right) };
    if (expression.kind === 'name') {
      const definition = this.definitionOf(expression);
      return definition
        ? named(this.atStage('all', () => this.column(definition, expression.name)))
        : this.source(print(expression), this.valueOf(expression) as Column);
    }
    if (expression.kind !== 'call') return expression;

    const { x, k, by, test, yes, no } = bindArguments(expression);
    const { callee } = expression;
    if (callee === 'ifelse') {
      const isText = this.isText(expression);
      const [ifYes, ifNo] = [yes!, no!].map((branch) => (isText ? this.textual(branch) : this.lower(branch)));
      return this.choose(test!, ifYes, ifNo, isText);
    }
    if (callee === 'diff') return binary('-', this.numeric(x!), this.numeric({ ...expression, callee: 'lag' }));
    if (callee === 'lag') {
      const lag = (id: string): Step => ({
        id,
        kind: 'lag',
        of: this.column(x!),
        steps: k ? wholeNumber(k, 'k', 0, Infinity) : 1,
        by: by && this.column(by),
        isText: this.isText(x!),
      });
      const stage = this.stage === 'all' ? 'all' : 'lagged';
      return named(this.atStage(stage, () => this.addStep(print(expression), `lag ${label(x!)}`, lag)));
    }
    if (callee !== 'center' && callee !== 'scale') return call(callee === 'ln' ? 'log' : callee, this.numeric(x!));
    if (this.stage === 'lagged') {
      // The lag comes before the filter and the mean after it, so the mean is written out.
      const { centre, spread } = this.scope.centres.get(print(expression))!;
      const centred = binary('-', this.numeric(x!), number(centre));
      return callee === 'center' ? centred : binary('/', centred, number(spread));
    }
    return named(
      this.addStep(print(expression), label(expression), (id) => ({
        id,
        kind: callee,
        of: this.column(x!),
      })),
    );
  }
}
