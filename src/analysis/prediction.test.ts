import { expect, test } from 'vitest';
import { expectClose, fromColumns, modelCases, open, PANEL, refusalOf, specOf } from '../../fixtures/models';
import { crossValidate } from '../regression/metrics';
import { smearingFactor } from './logScale';
import { predictTyped } from './prediction';
import { blankResponseRows, predictTable } from './predictRows';

const panel = await open(PANEL);
const typed = (values) => Object.entries(values).map(([name, value]) => [name, String(value)]);
const predict = (workspace, formula, values) => predictTyped(workspace.model(specOf(formula)), typed(values));
const codesOf = ({ notices }) => notices.map(({ code }) => code);

test.each(modelCases('prediction'))('%s matches predict()', async (_, { fit, expected }) => {
  expectClose(predictTyped(await fit(), typed(expected.typed)), expected.prediction, 8);
});

test.each(modelCases('influence'))(
  '%s cross-validates as refitting without each row does',
  async (_, { fit, expected }) => {
    expectClose(crossValidate((await fit()).fit), expected.crossValidated);
  },
);

test.each([
  [{ w: 1 }, 'missing-value'],
  [{ w: 1, g: 'd' }, 'unseen-level'],
  [{ w: 0, g: 'a' }, 'bad-value'],
  [{ w: 'many', g: 'a' }, 'bad-value'],
])('%o is refused', (values, code) => {
  expect(refusalOf(() => predict(panel, 'y ~ log(w) + g', values))?.code).toBe(code);
});

test('extrapolation is flagged, in one variable or in a combination', () => {
  const workspace = fromColumns({ y: [1, 3, 2, 5, 4], x: [1, 2, 3, 4, 5], z: [1, 2.1, 2.9, 4.1, 5] });
  const codes = [
    { x: 3, z: 3 },
    { x: 9, z: 9 },
    { x: 1, z: 5 },
  ].map((values) => codesOf(predict(workspace, 'y ~ x + z', values)));
  expect(codes).toEqual([[], ['extrapolation'], ['extrapolation']]);
});

test('a prediction that the data cannot determine is flagged', async () => {
  const penguins = await open('public/examples/penguins.csv');
  const onIsland = (island) =>
    codesOf(predict(penguins, 'body_mass ~ species * island', { species: 'Gentoo', island }));
  expect([onIsland('Biscoe'), onIsland('Dream')]).toEqual([[], ['not-estimable']]);
  const onShift = (shift) => codesOf(predict(panel, 'y ~ x | firm + shift', { x: 0, firm: 'f01', shift }));
  expect([onShift('east1'), onShift('west1')]).toEqual([[], ['not-estimable']]);
});

test('a labelled number may be typed as its number', () => {
  const workspace = fromColumns({ y: [1, 3, 6, 8], origin: ['home', 'home', 'abroad', 'abroad'] });
  workspace.table.columns[1].levelValues = [0, 1];
  expectClose(predict(workspace, 'y ~ origin', { origin: 1 }).estimate, 7);
});

test('rows with a blank response are predicted', () => {
  const workspace = fromColumns({ y: [1, 3, 2, NaN, NaN], x: [0, 1, 2, 4, NaN] });
  const model = workspace.model(specOf('y ~ x'));
  expectClose(predictTable(model, workspace.table, blankResponseRows(model.fit)), [
    { row: 3, estimate: 3.5, remark: 'extrapolates in x' },
    { row: 4, estimate: null, remark: 'x is missing' },
  ]);
});

test.each(['log', 'log10'])('smearing turns the geometric mean into the mean (%s)', (log) => {
  expectClose(smearingFactor(fromColumns({ y: [1, 4, 16] }).model(specOf(`${log}(y) ~ 1`)).fit), 7 / 4);
});
