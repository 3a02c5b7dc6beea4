import { expect, test } from 'vitest';
import { expectClose, expectFitLikeR, fromColumns, modelCases, specOf, summaryOf } from '../../fixtures/models';
import { materialize } from '../numeric/vector';

test.each(modelCases('coding'))('%s matches lm()', (_, reference) => expectFitLikeR(reference));

test('levels sort naturally, whatever their case', () => {
  const g = ['b10', 'B2', 'a', 'C'];
  const summary = summaryOf(fromColumns({ y: [1, 2, 3, 4, 6, 8, 7, 5], g: [...g, ...g] }), 'y ~ g');
  expect(summary.coefficients.map(({ term }) => term)).toEqual(['(Intercept)', 'gB2', 'gb10', 'gC']);
});

test('a two-level response says which level is 1', () => {
  const { notices } = summaryOf(fromColumns({ y: ['yes', 'no', 'no', 'yes'], x: [1, 2, 4, 3] }), 'y ~ x');
  expect(notices[0].message).toMatch(/coded 1 for .yes/);
});

test('each row left out is counted once, under its first reason', () => {
  const workspace = fromColumns({ y: [1, NaN, NaN, 4, 6, 5, 9, 7], x: [9, 9, 1, 0, 2, 3, 4, 5] });
  const { design } = workspace.model(specOf('y ~ log(x)', { filter: 'x < 9', excluded: [0, 4] })).fit;
  expect([...design.rows]).toEqual([5, 6, 7]);
  expect(design.notices.map(({ message }) => message)).toEqual([
    'The filter x < 9 left out 2 rows.',
    'Excluded 1 row by hand: row 5.',
    'Left out 1 row with a missing value in y: row 3.',
    'Left out 1 row where log(x) is undefined (the log of zero or a negative number): row 4.',
  ]);
});

test('center() in a filter uses all rows, and in a term the rows that the filter leaves', () => {
  const workspace = fromColumns({ y: [1, 3, 2, 9], x: [1, 2, 3, 30] });
  const { design } = workspace.model(specOf('y ~ center(x)', { filter: 'center(x) < 0' })).fit;
  expectClose(materialize(design.X[1]), [-1, 0, 1]);
});

test('a column in several terms counts its missing rows once, in the order of the formula', () => {
  const workspace = fromColumns({ y: [1, 3, 2, 5, 4, 8, 7], a: [NaN, NaN, 1, 2, 3, 5, 4], b: [1, NaN, 2, 1, 4, 3, 9] });
  expect(summaryOf(workspace, 'y ~ a + b + I(a^2)').notices[0].message).toBe(
    'Left out 2 rows with a missing value in a (2) and b (1): rows 1 and 2.',
  );
});
