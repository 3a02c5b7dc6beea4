import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quantiles } from './descriptive';
import { lowerBound } from './vector';

const smallIntegers = fc.array(fc.integer({ min: -5, max: 5 }), { maxLength: 40 });

test('quantiles match quantile(c(10, 1, 4, 8, 2, 7))', () => {
  expect(quantiles(Float64Array.of(10, 1, 4, 8, 2, 7), [0, 0.25, 0.5, 0.75, 1])).toEqual([1, 2.5, 5.5, 7.75, 10]);
});

test('selected quantiles lie between the neighbours that sorting finds', () => {
  const probabilities = [0, 0.25, 0.5, 0.75, 1];
  const agree = (first: number, rest: number[]) => {
    const values = Float64Array.of(first, ...rest);
    const sorted = values.toSorted();
    const expected = probabilities
      .map((probability) => probability * rest.length)
      .map((at) => (1 - (at % 1)) * sorted[Math.floor(at)] + (at % 1) * sorted[Math.ceil(at)]);
    quantiles(values, probabilities).forEach((value, i) => expect(value).toBeCloseTo(expected[i], 12));
  };
  fc.assert(fc.property(fc.integer({ min: -5, max: 5 }), smallIntegers, agree), { seed: 1 });
});

test('lowerBound counts the smaller values', () => {
  const counts = (values: number[], value: number) =>
    lowerBound(Float64Array.from(values).sort(), value) === values.filter((other) => other < value).length;
  fc.assert(fc.property(smallIntegers, fc.integer({ min: -6, max: 6 }), counts), { seed: 1 });
});
