import { expect, test } from 'vitest';
import { foldBatch, type Lane } from './foldInParallel';
import { leastSquares, regressOn, solveAhead } from './leastSquares';
import { seededRandom } from './random';
import { ones, plusMultiple, tabulate } from './vector';

const [N, K] = [30_000, 30];
const random = seededRandom(7);
const column = () => tabulate(N, () => 100 + random.uniform());

/** Each row appears twice, with errors +1 and −1, so the errors are orthogonal to any column and the slopes are exact. */
function paired(values: Float64Array) {
  return values.map((_, i) => values[i - (i % 2)]);
}

test('a large model stays exact while its columns are swapped one at a time', () => {
  const X = Array.from({ length: K }, () => paired(column()));
  const y = X.slice(10).reduce(
    (sum, x, j) => plusMultiple(sum, j + 1, x),
    tabulate(N, (i) => (i % 2 ? 1 : -1)),
  );
  for (let swap = 0; swap < 10; swap++) {
    X[swap] = paired(column());
    const { coefficients, rss } = regressOn(X, y);
    X.forEach((_, j) => expect(coefficients[j + 1]).toBeCloseTo(Math.max(0, j - 9), 9));
    expect(rss).toBeCloseTo(N, 5);
  }
  expect(regressOn([...X, plusMultiple(X[3], 2, X[4])], y).dependencies).toMatchObject([{ column: K + 1, on: [4, 5] }]);
});

test.each([
  [30_002, 60],
  [1_500, 300],
])('%i rows by %i columns shared among three lanes give the exact slopes and the same rank', async (n, k) => {
  const X = Array.from({ length: k }, () => paired(tabulate(n, () => 100 + random.uniform())));
  const y = X.reduce(
    (sum, x, j) => plusMultiple(sum, j, x),
    tabulate(n, (i) => (i % 2 ? 1 : -1)),
  );
  const weights = paired(tabulate(n, () => 1 + random.uniform()));
  const problem = { X: [ones(n), ...X, X[0]], y, intercept: true, weights, rough: true };
  const batches = [0, 0, 0];
  const lanes = batches.map(
    (_, lane): Lane =>
      async (batch) => (batches[lane]++, foldBatch(structuredClone(batch))),
  );
  await solveAhead(problem, lanes);
  const { coefficients, dependencies } = leastSquares(problem);
  expect(batches.filter(Boolean).length).toBeGreaterThan(1);
  X.forEach((_, j) => expect(coefficients[j + 1]).toBeCloseTo(j, 8));
  expect(dependencies).toEqual([{ column: k + 1, on: [1] }]);
});
