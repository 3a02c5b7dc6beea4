import { expect, test } from 'vitest';
import { expectClose, reference } from '../../fixtures/models';
import { smooth } from './smooth';
import { tabulate } from './vector';

test.each(reference('smooth'))('matches lowess(iter = 0) on $x.length points', ({ x, y, curve }) => {
  expectClose(smooth(Float64Array.from(x), Float64Array.from(y)).y, curve, 6);
});

test('reproduces a line from slices of many points', () => {
  const x = tabulate(5_000, (i) => Math.sin(i));
  const curve = smooth(
    x,
    x.map((value) => 10 + 2 * value),
  );
  expectClose(
    curve.y,
    curve.x.map((value) => 10 + 2 * value),
  );
});

test('draws nothing over a dummy', () => {
  expect(
    smooth(
      tabulate(40, (i) => i % 2),
      tabulate(40, Math.sin),
    ).x,
  ).toEqual([]);
});

test('has no point in a gap of the data', () => {
  const x = tabulate(41, (i) => (i < 40 ? i : 400));
  const curve = smooth(x, x.map(Math.sin));
  expect(curve.x.filter((at) => at > 39)).toEqual([400]);
});
