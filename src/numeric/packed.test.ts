import fc from 'fast-check';
import { expect, test } from 'vitest';
import { correlation, histogram } from './descriptive';
import { compactStored, Packed, packed, unpacked } from './packed';
import { product, subset, tabulate, valueAt } from './vector';

const EDGES = [NaN, 0, -0, -123, -124, -128, 127, 128, 32_767, -32_768, 32_768, 2 ** 31, -(2 ** 31), 3276.7, 3276.8];
const anyValue = fc.oneof(
  fc.constantFrom(...EDGES, Infinity, 0.1 + 0.2),
  fc.integer({ min: -40_000, max: 40_000 }).map((tenths) => tenths / 10),
  fc.double(),
);
const pieces = fc.array(fc.tuple(fc.nat(70), fc.array(anyValue, { maxLength: 90, size: 'max' })), { minLength: 1 });

test('any values come back exactly, from any row on, though set in pieces with gaps between', () => {
  const comeBack = fc.property(pieces, fc.nat(), (parts, seed) => {
    let [column, expected] = [Packed.missing(0), [] as number[]];
    for (const [gap, values] of parts) {
      column = column.enlarged(expected.length + gap + values.length);
      column.set(Float64Array.from(values), expected.length + gap);
      expected = [...expected, ...Array(gap).fill(NaN), ...values];
    }
    const start = seed % (expected.length + 1);
    expect([...unpacked(column.subarray(start, expected.length))]).toEqual(expected.slice(start));
    expect(expected.map((_, row) => valueAt(column, row))).toEqual(expected);
  });
  fc.assert(comeBack, { seed: 1, numRuns: 100 });
});

test.each([
  ['one-digit ratings', (i: number) => i % 5, 1],
  ['one number in ten cells', (i: number) => (i % 10 === 3 ? Math.PI : NaN), 1.8 + 1 / 8],
  ['ratings with half points', (i: number) => (i % 7) / 2, 1 + 6 / 7 + 1 / 8],
  ['one decimal throughout', (i: number) => (2 * (i % 99) + 1) / 10, 8],
  ['measurements', Math.sin, 8],
])('bytes a cell for %s', (_, at, expected) => {
  const column = packed(tabulate(10_000, at));
  const bytes = (column instanceof Packed ? column.arrays : [column]).reduce(
    (total, { byteLength }) => total + byteLength,
    0,
  );
  expect(bytes / 10_000).toBeCloseTo(expected, 2);
});

test('some rows of a packed column, near each other or far apart', () => {
  const at = (row: number) => (row % 7 === 0 ? row / 3 : row % 100);
  const rows = Int32Array.of(0, 1, 7, 1_023, 1_024, 1_029, 4_000, 8_999);
  expect(unpacked(subset(packed(tabulate(9_000, at)), rows))).toEqual(Float64Array.from(rows, at));
  expect(unpacked(compactStored(packed(tabulate(9_000, at)), rows))).toEqual(Float64Array.from(rows, at));
});

test('one value of a product of packed columns at some rows', () => {
  const factors = [Float64Array.of(2, 3, 4), Float64Array.of(5, 6, 7)].map(packed);
  expect(valueAt(product(factors.map((factor) => subset(factor, Int32Array.of(0, 2)))), 1)).toBe(28);
});

test('a correlation of packed columns skips gaps, over several stretches', () => {
  // In each four rows the complete pairs are (0, 0), (1, 2) and (2, 1), so r is 1/2.
  const [x, y] = [
    [NaN, 0, 1, 2],
    [9, 0, 2, 1],
  ].map((cycle) => packed(tabulate(3_000, (i) => cycle[i % 4])));
  expect(correlation(x, y)).toBeCloseTo(0.5, 12);
});

test.each([NaN, Infinity])('a histogram leaves out %d', (gap) => {
  const values = packed(tabulate(3_000, (i) => [gap, 0, 1, 1, 4][i % 5]));
  expect(histogram(values, 2)).toEqual({ start: 0, width: 2, counts: [1_800, 600] });
});
