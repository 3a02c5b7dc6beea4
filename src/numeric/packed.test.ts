import { expect, test } from 'vitest';
import { correlation } from './descriptive';
import { packed, unpacked } from './packed';
import { product, subset, tabulate, valueAt } from './vector';

test('small whole numbers and gaps come back as they were, whole or at some rows', () => {
  const values = Float64Array.of(-32_767, NaN, 0, 5, 32_767);
  const vector = packed(values);
  expect(vector).not.toBe(values);
  expect(unpacked(vector)).toEqual(values);
  expect(unpacked(subset(vector, Int32Array.of(1, 4)))).toEqual(Float64Array.of(NaN, 32_767));
});

test('one value of a product of packed columns at some rows', () => {
  const factors = [Float64Array.of(2, 3, 4), Float64Array.of(5, 6, 7)].map(packed);
  expect(valueAt(product(factors.map((factor) => subset(factor, Int32Array.of(0, 2)))), 1)).toBe(28);
});

test.each([0.5, -0, 32_768, -32_768, 65_537, 2 ** 32, Infinity])('%d keeps its column unpacked', (odd) => {
  const values = Float64Array.of(1, odd);
  expect(packed(values)).toBe(values);
});

test('a correlation of packed columns skips gaps, over several stretches', () => {
  // In each four rows the complete pairs are (0, 0), (1, 2) and (2, 1), so r is 1/2.
  const [x, y] = [
    [NaN, 0, 1, 2],
    [9, 0, 2, 1],
  ].map((cycle) => packed(tabulate(3_000, (i) => cycle[i % 4])));
  expect(correlation(x, y)).toBeCloseTo(0.5, 12);
});
