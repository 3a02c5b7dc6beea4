import { describe, expect, test } from 'vitest';
import { EMPTY_MODEL, UNTOUCHED_DATA } from '../../analysis/spec';
import { Workspace } from '../../analysis/workspace';
import { readTable } from '../../table/readTable';
import type { Cells, Figure, Line, Points } from '../figure';
import { FIGURES } from './catalogue';
import { plotContext } from './context';
import { fittedPlot } from './fitted';

async function setUp(rows: unknown[][], formula: string, excluded: number[] = []) {
  const csv = ['y,x,z,g', ...rows.map((row) => row.join())].join('\n');
  const workspace = new Workspace(await readTable(new Blob([csv]), {}), UNTOUCHED_DATA);
  const spec = { ...EMPTY_MODEL, formula, excluded };
  return { model: workspace.model(spec), context: plotContext(workspace, spec) };
}

const solidLines = ({ layers }: Figure) =>
  layers.filter((layer): layer is Line => layer.kind === 'line' && !layer.look);
const pointsOf = ({ layers }: Figure) => layers.filter((layer): layer is Points => layer.kind === 'points');

/** y = 1 + 2 log x + 3z, and 5 more in group b. z averages 2. */
const EXACT = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((x) => [
  1 + 2 * Math.log(x) + 3 * (1 + (x % 3)) + 5 * (x % 2),
  x,
  1 + (x % 3),
  'ab'[x % 2],
]);

describe('the fitted model', () => {
  test('draws a log as a curve per group, through the partial residuals', async () => {
    const { figure } = fittedPlot((await setUp(EXACT, 'y ~ log(x) + z + g')).model, {});
    expect(figure.caption).toContain('holding z = 2');
    expect([solidLines(figure).length, pointsOf(figure).length]).toEqual([2, 2]);
    for (const { x, y, tone } of [...solidLines(figure), ...pointsOf(figure)]) {
      x.forEach((at, i) => expect(y[i]).toBeCloseTo(7 + 2 * Math.log(at) + 5 * Number(tone), 9));
    }
  });

  test('shows an excluded row hollow, where it would have stood', async () => {
    const { model, context } = await setUp(
      EXACT.with(3, [Number(EXACT[3][0]) + 10, 4, 2, 'a']),
      'y ~ log(x) + z + g',
      [3],
    );
    const hollow = pointsOf(fittedPlot(model, {}, context).figure).find(({ look }) => look === 'hollow')!;
    expect(hollow.rows).toEqual([3]);
    expect(hollow.y[0]).toBeCloseTo(17 + 2 * Math.log(4), 9);
  });
});

test('many rows are all counted, as density or singly, and an outlier is drawn singly', async () => {
  const rows = Array.from({ length: 20_000 }, (_, i) => [i === 777 ? 50 : Math.sin(i * i), Math.cos(i), 0, 'a']);
  const { model, context } = await setUp(rows, 'y ~ x');
  const figure = FIGURES.residuals(model, context);
  const shaded = (figure.layers.find(({ kind }) => kind === 'density') as Cells).z
    .flat()
    .reduce((total, log) => total + (Math.round(Math.exp(log)) || 0), 0);
  const [{ rows: single }] = pointsOf(figure);
  expect(single).toContain(777);
  expect(single!.length).toBeLessThan(250);
  expect(shaded).toBeLessThan(20_000);
  expect(shaded + single!.length).toBeGreaterThanOrEqual(20_000);
});

test.each([
  'y ~ 1',
  'y ~ g',
  'y ~ 0 + x',
  'y ~ x | g',
  'y ~ I(x / z) * g',
  'y ~ factor(z) + lag(x)',
  'y ~ I(x > 4) + poly(z, 2)',
  'g ~ x',
])('%s has a point for each row in its scatter and residual plot', async (formula) => {
  const { model, context } = await setUp(EXACT, formula, [8]);
  for (const figure of [fittedPlot(model, {}, context).figure, FIGURES.residuals(model, context)]) {
    const drawn = pointsOf(figure).flatMap(
      ({ rows, x, y }) => rows?.filter((_, i) => Number.isFinite(x[i] + y[i])) ?? [],
    );
    expect(drawn.sort()).toEqual([...model.fit.design.rows, 8]);
  }
});

describe('an excluded row', () => {
  // With every row, y = 2 − 0.1x with s² = 1.35. The last row has the lowest standardised residual but one: −0.6, at leverage 0.7.
  const rows = [1, 3, 2, 1].map((y, i) => [y, i + 1, 0, 'a']);
  const standardized = -0.6 / Math.sqrt(1.35 * 0.3);

  test.each([
    ['quantiles', -0.299307, standardized], // R: qnorm(ppoints(4))[2]
    ['scaleLocation', 1.6, Math.sqrt(-standardized)],
    ['addedVariable', 1.5, -0.75],
    ['component', 4, 1],
  ] as const)('stays hollow in the %s plot', async (name, x, y) => {
    const { model, context } = await setUp(rows, 'y ~ x', [3]);
    const hollow = pointsOf(FIGURES[name](model, context)).find(({ look }) => look === 'hollow')!;
    expect(hollow.rows).toEqual([3]);
    expect(hollow.x[0]).toBeCloseTo(x, 5);
    expect(hollow.y[0]).toBeCloseTo(y, 5);
  });
});
