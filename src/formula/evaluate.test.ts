import { expect, test } from 'vitest';
import { fromColumns, refusalOf } from '../../fixtures/models';
import { cellText } from '../table/table';
import { evaluateColumn, scopeOf } from './evaluate';
import { parseExpression } from './names';

const { table } = fromColumns({ x: [1, 2, 4, NaN], z: [0, 3, 6, 3], g: ['a', 'b', 'a', ''] });

function cellsOf(source) {
  const value = evaluateColumn(parseExpression(source, table.columns), scopeOf(table), table.rowCount);
  return [0, 1, 2, 3].map((row) => cellText(value, row) || 'NA').join(' ');
}

test.each([
  ['-x^2', '-1 -4 -16 NA'],
  ['2^-x', '0.5 0.25 0.0625 NA'],
  ['2^3^2 - 8 / 4 / 2', '511 511 511 511'],
  ['!x > 1', '1 0 0 NA'],
  ['x > 1 & z > 3', '0 0 1 0'],
  ['x > 1 & z > 0', '0 1 1 NA'],
  ['x > 3 | z == 3', '0 1 1 1'],
  ['g != "A"', '0 1 0 NA'],
  ['x == "2"', '0 1 0 NA'],
  ['is.na(x) + is.na(g)', '0 0 0 2'],
  ['ifelse(x > 1, g, "low")', 'low b a NA'],
  ['center(z)', '-3 0 3 0'],
  ['lag(x)', 'NA 1 2 4'],
  ['lag(g, 2)', 'NA NA a b'],
  ['lag(z, by = g)', 'NA NA 0 NA'],
  ['diff(z)', 'NA 3 3 -3'],
  ['diff(diff(z))', 'NA NA 0 -6'],
])('%s is %s', (source, cells) => {
  expect(cellsOf(source)).toBe(cells);
});

test.each([
  ['log(g)', 'not-numeric'],
  ['lag(x, -1)', 'arguments'],
  ['poly(x, 2)', 'syntax'],
  ['relevel(g, ref = "c")', 'unknown-name'],
  ['constructor(x)', 'unknown-name'],
])('%s is refused', (source, code) => {
  expect(refusalOf(() => cellsOf(source))?.code).toBe(code);
});
