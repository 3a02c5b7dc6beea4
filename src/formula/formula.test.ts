import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromColumns, refusalOf, summaryOf } from '../../fixtures/models';
import { BINDING, call, named, print } from './expression';
import { parseFormula, printFormula } from './formula';
import { parseExpression } from './names';

const cells = (at) => Array.from({ length: 24 }, (_, row) => at(row));
const workspace = fromColumns({
  y: cells((row) => Math.sin(row * row)),
  a: cells((row) => 2 + Math.cos(row)),
  b: cells((row) => (row === 5 ? NaN : row % 5)),
  g: cells((row) => 'uvw'[row % 3]),
  'pre-test': cells(Math.sqrt),
});
const schema = workspace.table.columns;
const expanded = (source) => printFormula(parseFormula(source, schema));

test.each([
  ['y ~ a * b', 'y ~ a + b + a:b'],
  ['y ~ (a + b + g)^2 - b:a', 'y ~ a + b + g + a:g + b:g'],
  ['y ~ a + a + b:a + a:b', 'y ~ a + a:b'],
  ['y ~ g/a', 'y ~ g + g:a'],
  ['y ~ a - 1', 'y ~ 0 + a'],
  ['y ~ 0 + a + 1', 'y ~ a'],
  ['log(y) ~ . - b', 'log(y) ~ a + g + `pre-test`'],
  ['y ~ . | g', 'y ~ a + b + `pre-test` | g'],
  ['y ~ a^2 + g^2', 'y ~ I(a^2) + g'],
  ['Y ~ centre(A) + as.factor(b)', 'y ~ center(a) + factor(b)'],
  ['y ~ a ** 2 − 1', 'y ~ 0 + I(a^2)'],
  ['y/a ~ (b > 1)', 'y/a ~ I(b > 1)'],
])('%s expands to %s', (source, terms) => {
  expect(expanded(source)).toBe(terms);
});

test.each([
  ['y a', /needs ~/, 'y a'],
  ['y ~ a +', /at the end/, '+'],
  ['y ~ log(a', /closing bracket/, 'a'],
  ['y ~ a b', /an operator/, 'b'],
  ['y ~ `a', /never closed/, '`a'],
  ['y ~ a $ b', /no meaning/, '$'],
  ['y ~ lgo(a)', /Did you mean .log/, 'lgo'],
  ['y ~ pre-test', /needs backticks/, 'pre-test'],
  ['y ~ a/b', /write I\(a\/b\)/, 'a/b'],
  ['y ~ I(a != NA)', /use is.na/, 'NA'],
  ['y ~ 2 * a', /inside I\(\)/, '2'],
  ['y ~ poly(a)', /takes x, degree/, 'poly(a)'],
  ['y ~ a | b:g', /effects to absorb/, 'b:g'],
  ['y ~ I(a * 1e999)', /too large/, '1e999'],
])('%s is refused, pointing at the fault', (source, message, fault) => {
  const failure = refusalOf(() => parseFormula(source, schema));
  expect(failure?.message).toMatch(message);
  expect(source.slice(failure.span.start, failure.span.end)).toBe(fault);
});

const NAMES = ['y', 'a', 'größe', '.x', '2nd', '.', 'TRUE', 'a b', 'tick`', 'back\\n', 'line\nbreak', '=SUM(A1)'];
const { expression: expressions } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(...NAMES).map(named),
    fc.double({ min: 0, noNaN: true, noDefaultInfinity: true }).map((value) => ({ kind: 'number', value })),
    fc.string({ unit: fc.constantFrom(...'an"\'\\\n`é') }).map((value) => ({ kind: 'text', value })),
    fc.record({ kind: fc.constant('unary'), operator: fc.constantFrom('-', '!'), operand: tie('expression') }),
    fc.record({
      kind: fc.constant('binary'),
      operator: fc.constantFrom(...Object.keys(BINDING)),
      left: tie('expression'),
      right: tie('expression'),
    }),
    fc.tuple(tie('expression'), tie('expression')).map(([x, by]) => call('lag', x, { name: 'by', value: by })),
  ),
}));
const withoutSpans = (value) => JSON.parse(JSON.stringify(value, (key, inner) => (key === 'span' ? undefined : inner)));

test('printing then parsing gives an expression back', () => {
  fc.assert(
    fc.property(expressions, (expression) => {
      expect(
        withoutSpans(
          parseExpression(
            print(expression),
            NAMES.map((name) => ({ name })),
          ),
        ),
      ).toEqual(withoutSpans(expression));
    }),
    { numRuns: 500 },
  );
});

test('printing then parsing gives a formula back', () => {
  const variables = fc.oneof(
    fc.constantFrom(...NAMES).map(named),
    expressions.map((inner) => call('I', inner)),
  );
  const distinct = (maxLength) => fc.uniqueArray(variables, { maxLength, selector: (variable) => print(variable) });
  const columns = NAMES.map((name) => ({ name, type: 'number' }));
  fc.assert(
    fc.property(expressions, distinct(4), distinct(2), fc.boolean(), (response, mains, absorbed, intercept) => {
      const terms = [...mains.map((variable) => [variable]), ...(mains.length > 1 ? [mains] : [])];
      const formula = { response, terms, intercept, absorbed };
      expect(withoutSpans(parseFormula(printFormula(formula), columns))).toEqual(withoutSpans(formula));
    }),
    { numRuns: 200 },
  );
});

test('mutated text is fitted or refused, and nothing else', () => {
  const sources = fc.constantFrom(
    'log(y) ~ a * g + poly(b, 2) - 1',
    'y ~ (a + `pre-test` + g)^2 | b',
    'diff(y) ~ lag(a, k = 2, by = g) + relevel(g, ref = "v"):scale(b)',
    'y > 0 ~ ifelse(a > 2 & g != "u", "p", factor(b)) + I(-a/b)',
  );
  const pieces = fc.constantFrom(
    '',
    '',
    '',
    ...'~+-*/:^|&!=<(),.`"\\01abgy'.split(''),
    'g',
    '"u"',
    'I(',
    'poly(',
    'lag(',
    'factor(',
    '1e308',
    '+ .',
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(1), pieces), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(sources, edits, (source, changes) => {
      const tokens = changes.reduce(
        (all, [at, cut, piece]) => all.toSpliced(at % all.length, cut, piece),
        source.match(/[\w.]+|\S/g),
      );
      expect(() => refusalOf(() => summaryOf(workspace, tokens.join('')))).not.toThrow();
    }),
    { numRuns: 4_000 },
  );
});

test.each([
  ['deep brackets', `y ~ ${'('.repeat(2_000)}a${')'.repeat(2_000)}`],
  ['many signs', `y ~ ${'-'.repeat(5_000)}a`],
  ['a long sum', `y ~ I(${Array(2_990).fill('a').join('+')})`],
  ['the longest sum', `y ~ I(${Array(1_499).fill('a').join('+')})`],
  ['a long product', `y ~ ${Array.from({ length: 200 }, (_, i) => `I(a + ${i})`).join('*')}`],
  ['a high power', `y ~ (${Array.from({ length: 200 }, (_, i) => `I(a + ${i})`).join('+')})^20`],
  ['a long name', `y ~ ${'a'.repeat(200_000)}`],
  ['many terms', `y ~ ${Array(2_990).fill('a').join('+')}`],
])('%s neither overflows the stack nor hangs', (_, source) => {
  expect(() => refusalOf(() => summaryOf(workspace, source))).not.toThrow();
});
