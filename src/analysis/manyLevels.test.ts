import { expect, test } from 'vitest';
import { fromCsv, summaryOf } from '../../fixtures/models';
import { MOST_STRINGS } from '../table/levels';
import { gridWindow } from './gridWindow';

test('names too many for an array can be filtered on, absorbed and sorted', async () => {
  const names = Array.from({ length: MOST_STRINGS + 10 }, (_, i) => `Firm é${i}`);
  const last = names.at(-1)!;
  const workspace = await fromCsv(`name,y\n${[...names, ...names].map((name, i) => `${name},${i % 7}\n`).join('')}`);
  expect(summaryOf(workspace, 'y ~ 1', { filter: `name == "${last}"` }).n).toBe(2);
  expect(summaryOf(workspace, 'y ~ 1 | name').absorbed).toEqual([{ name: 'name', levels: names.length }]);
  expect(gridWindow(workspace.table, [0, 1], [0, 1], { column: 'name', descending: true })[0].cells).toEqual([last]);
});
