// Binds the names in an expression to columns and functions, and suggests what a wrong one should have been.

import editDistance from 'damerau-levenshtein';
import { Refusal, type Span } from '../table/notice';
import { namesOf, type ColumnHeading } from '../table/table';
import { list, quote } from '../table/wording';
import { mapChildren, printName, type Expression } from './expression';
import { bindArguments, SIGNATURES } from './functions';
import { Parser } from './parser';

const FUNCTION_SYNONYMS = new Map([
  ['centre', 'center'],
  ['as.factor', 'factor'],
  ['C', 'factor'],
]);
const CONSTANTS = new Map([
  ['TRUE', 1],
  ['FALSE', 0],
]);

const folded = (name: string): string => name.normalize('NFKC').toLowerCase().trim();

function closest(wanted: string, candidates: string[]): string | undefined {
  const allowed = Math.max(1, Math.min(4, Math.floor(wanted.length / 3)));
  const near = candidates.filter((name) => name.length < 100 && Math.abs(name.length - wanted.length) <= allowed);
  // A swap of neighbours counts as one edit.
  const distances = near.map((name) => editDistance(folded(wanted), folded(name)).steps);
  const least = Math.min(...distances);
  return least <= allowed ? near[distances.indexOf(least)] : undefined;
}

/** The exact name, or else the only one that differs just in case. */
export function matchName(wanted: string, names: string[]): string | undefined {
  if (names.includes(wanted)) return wanted;
  const matches = names.filter((name) => folded(name) === folded(wanted));
  return matches.length === 1 ? matches[0] : undefined;
}

/** `listed` are the names worth showing, where some are only other spellings. */
export function findName(wanted: string, names: string[], what = 'column', span?: Span, listed = names): string {
  const match = matchName(wanted, names);
  if (match !== undefined) return match;
  const alike = names.filter((name) => folded(name) === folded(wanted));
  const guess = closest(wanted, names);
  let advice = guess ? `Did you mean ${quote(guess)}?` : `The ${what}s are ${list(listed, 12)}.`;
  if (alike.length > 1) advice = `It could be ${list(alike.map(quote))}: type it in the same case.`;
  throw new Refusal('unknown-name', `There is no ${what} ${quote(wanted)}. ${advice}`, span, guess && printName(guess));
}

export function resolveNames(expression: Expression, columns: string[]): Expression {
  const { span } = expression;
  if (expression.kind === 'name') {
    if (expression.name === 'NA' && !columns.includes('NA'))
      throw new Refusal('unknown-name', 'NA cannot be written here. To test for a missing value, use is.na(x).', span);
    const value = columns.includes(expression.name) ? undefined : CONSTANTS.get(expression.name);
    return value === undefined
      ? { ...expression, name: findName(expression.name, columns, 'column', span) }
      : { kind: 'number', value, span };
  }
  if (expression.kind === 'call') {
    const written = FUNCTION_SYNONYMS.get(expression.callee) ?? expression.callee;
    const calleeSpan = span && { start: span.start, end: span.start + expression.callee.length };
    expression = { ...expression, callee: findName(written, [...SIGNATURES.keys()], 'function', calleeSpan) };
    bindArguments(expression);
  }
  return mapChildren(expression, (child) => resolveNames(child, columns));
}

/** Runs `parse`, and where it fails on a column name that needs backticks, says that instead. */
export function withBacktickAdvice<T>(source: string, columns: string[], parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    const span = error instanceof Refusal ? error.span : undefined;
    for (const name of span ? columns.toSorted((a, b) => b.length - a.length) : []) {
      const start = source.lastIndexOf(name, span!.start);
      const end = start + name.length;
      if (start < 0 || end < span!.end || printName(name) === name || source[start - 1] === '`') continue;
      throw new Refusal(
        'syntax',
        `The name ${quote(name)} needs backticks round it: ${printName(name)}`,
        { start, end },
        printName(name),
      );
    }
    throw error;
  }
}

/** A filter or a computed column. */
export function parseExpression(source: string, schema: ColumnHeading[]): Expression {
  const columns = namesOf(schema);
  return withBacktickAdvice(source, columns, () => {
    const parser = new Parser(source);
    const expression = parser.expression();
    parser.finish();
    return resolveNames(expression, columns);
  });
}
