import { BINDING, bindingOf, type Expression } from '../../formula/expression';
import type { Plan } from './plan';

/** How a language spells a lowered expression. */
export interface Dialect {
  name(id: string): string;
  text(value: string): string;
  /** Where they differ from R's. */
  operators: Record<string, string>;
  call(callee: string, args: string[]): string;
  /** Python's & and | bind tighter than its comparisons. */
  bracketsComparisons?: boolean;
}

export function spell(expression: Expression, dialect: Dialect): string {
  const { operators, bracketsComparisons } = dialect;
  const inner = (child: Expression, binding: number): string => {
    const own = bindingOf(child);
    return own < binding || (bracketsComparisons && own === BINDING['=='])
      ? `(${spell(child, dialect)})`
      : spell(child, dialect);
  };
  switch (expression.kind) {
    case 'name':
      return dialect.name(expression.name);
    case 'text':
      return dialect.text(expression.value);
    case 'call':
      return dialect.call(
        expression.callee,
        expression.args.map(({ value }) => spell(value, dialect)),
      );
    case 'unary':
      return (operators[expression.operator] ?? expression.operator) + inner(expression.operand, Infinity);
    case 'binary': {
      const { operator, left, right } = expression;
      // The languages disagree on how powers and comparisons chain, so those are always bracketed.
      const chains = operator !== '^' && BINDING[operator] !== BINDING['=='];
      const symbol = operators[operator] ?? operator;
      return (
        inner(left, BINDING[operator] + Number(!chains)) +
        (operator === '^' ? symbol : ` ${symbol} `) +
        inner(right, BINDING[operator] + 1)
      );
    }
    default:
      return String((expression as { value: number }).value);
  }
}

/** A string literal that R and Python both read, in plain ASCII whatever the file's encoding is taken to be. */
export function escapedString(text: string): string {
  const escape = (character: string): string =>
    `\\U${character.codePointAt(0)!.toString(16).padStart(8, '0')}`.replace('\\U0000', '\\u');
  return `"${text.replace(/[\\"]/g, '\\$&').replace(/[^ -~]/gu, escape)}"`;
}

/** The opening comment. Names appear in it with nothing that could end a comment, continue it or expand. */
export function preamble({ formula, sources }: Plan, mark: string): string[] {
  const harmless = (text: string): string =>
    text
      .replace(/[\p{Cc}\u2028\u2029]/gu, ' ')
      .replaceAll('`', "'")
      .replace(/\/(?=[/*])|\$|\\/g, '$& ');
  const renamed = [...sources]
    .filter(([id, { name }]) => id !== name)
    .map(([id, { name }]) => `${id} is the column "${name}".`);
  const dates = [...sources]
    .filter(([, { type }]) => type === 'date')
    .map(([id]) => `${id} counts days since 1970-01-01.`);
  return ['Written by Leastwise. Keep the CSV file beside this script.', `Model: ${formula}`, ...renamed, ...dates].map(
    (line) => `${mark} ${harmless(line)}`,
  );
}

export function joinBlocks(...blocks: string[][]): string {
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
