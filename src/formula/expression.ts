import type { Span } from '../table/notice';
import { raised } from '../table/wording';

export type BinaryOperator = keyof typeof BINDING;

export type Expression = { span?: Span } & (
  | { kind: 'number'; value: number }
  | { kind: 'text'; value: string }
  | { kind: 'name'; name: string }
  | { kind: 'dot' }
  | { kind: 'unary'; operator: '-' | '!'; operand: Expression }
  | { kind: 'binary'; operator: BinaryOperator; left: Expression; right: Expression }
  | { kind: 'call'; callee: string; args: Argument[] }
);

export type Call = Extract<Expression, { kind: 'call' }>;

export interface Argument {
  name?: string;
  value: Expression;
}

/** R's precedence: a higher number binds tighter. */
export const BINDING = {
  '|': 1,
  '&': 2,
  '==': 4,
  '!=': 4,
  '<': 4,
  '<=': 4,
  '>': 4,
  '>=': 4,
  '+': 5,
  '-': 5,
  '*': 6,
  '/': 6,
  ':': 7,
  '^': 9,
} as const;
export const UNARY_BINDING = { '!': 3, '-': 8 } as const;

export const BARE_NAME = /(?:[\p{L}_]|\.(?!\d))[\p{L}\p{M}\p{N}._]*/uy;

export const named = (name: string): Expression => ({ kind: 'name', name });

export function call(callee: string, ...args: (Expression | Argument)[]): Call {
  return { kind: 'call', callee, args: args.map((arg) => ('kind' in arg ? { value: arg } : arg)) };
}

export function power(base: Expression, exponent: number): Call {
  return call('I', { kind: 'binary', operator: '^', left: base, right: { kind: 'number', value: exponent } });
}

export function children(expression: Expression): Expression[] {
  if (expression.kind === 'unary') return [expression.operand];
  if (expression.kind === 'binary') return [expression.left, expression.right];
  return expression.kind === 'call' ? expression.args.map(({ value }) => value) : [];
}

export function mapChildren(expression: Expression, change: (child: Expression) => Expression): Expression {
  if (expression.kind === 'unary') return { ...expression, operand: change(expression.operand) };
  if (expression.kind === 'binary')
    return { ...expression, left: change(expression.left), right: change(expression.right) };
  if (expression.kind !== 'call') return expression;
  return { ...expression, args: expression.args.map((arg) => ({ ...arg, value: change(arg.value) })) };
}

/** The names of the columns that the expression reads. */
export function columnsIn(expression: Expression): string[] {
  return expression.kind === 'name' ? [expression.name] : [...new Set(children(expression).flatMap(columnsIn))];
}

export function isCall<Name extends string>(
  expression: Expression,
  ...callees: Name[]
): expression is Call & { callee: Name } {
  return expression.kind === 'call' && (callees as string[]).includes(expression.callee);
}

/** The value of a number written out, with or without a minus. */
export function literalNumber(expression: Expression | undefined): number | undefined {
  if (expression?.kind === 'number') return expression.value;
  const operand =
    expression?.kind === 'unary' && expression.operator === '-' ? literalNumber(expression.operand) : undefined;
  return operand === undefined ? undefined : -operand;
}

export function printName(name: string): string {
  BARE_NAME.lastIndex = 0;
  return BARE_NAME.exec(name)?.[0] === name && name !== '.' ? name : `\`${name.replace(/[\\`]/g, '\\$&')}\``;
}

export function bindingOf(expression: Expression): number {
  if (expression.kind === 'binary') return BINDING[expression.operator];
  if (expression.kind === 'number' && expression.value < 0) return UNARY_BINDING['-'];
  return expression.kind === 'unary' ? UNARY_BINDING[expression.operator] : Infinity;
}

/** Text that parses back to the same expression. It is also the key by which expressions are compared. */
export function print(expression: Expression, nameText: (name: string) => string = printName): string {
  const inner = (child: Expression, binding: number): string =>
    bindingOf(child) < binding ? `(${print(child, nameText)})` : print(child, nameText);
  switch (expression.kind) {
    case 'number':
      return String(expression.value);
    case 'text':
      return `"${expression.value.replace(/[\\"]/g, '\\$&').replaceAll('\n', '\\n')}"`;
    case 'name':
      return nameText(expression.name);
    case 'dot':
      return '.';
    case 'unary':
      return expression.operator + inner(expression.operand, UNARY_BINDING[expression.operator]);
    case 'call':
      return `${expression.callee}(${expression.args.map(({ name, value }) => (name ? `${name} = ` : '') + print(value, nameText)).join(', ')})`;
    case 'binary': {
      const { operator, left, right } = expression;
      const [leftExtra, rightExtra] = operator === '^' ? [1, 0] : [0, 1];
      const spaced = '^:/'.includes(operator) ? operator : ` ${operator} `;
      return inner(left, BINDING[operator] + leftExtra) + spaced + inner(right, BINDING[operator] + rightExtra);
    }
  }
}

/** For readers: no backticks, I() or bookkeeping calls, and powers raised. */
export function label(expression: Expression): string {
  if (isCall(expression, 'I', 'factor', 'relevel')) return label(expression.args[0].value);
  const text = print(expression, (name) => name);
  const exponent =
    expression.kind === 'binary' && expression.operator === '^' ? String(literalNumber(expression.right)) : '';
  if (!/^\d+$/.test(exponent)) return text;
  return text.slice(0, -exponent.length - 1) + raised(exponent);
}
