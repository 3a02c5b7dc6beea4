import { expect, test } from 'vitest';
import { read } from '../../fixtures/files/reading';
import { MOST_STRINGS } from './levels';

// Too many for an array of levels. The first to be left out of it are the ones that the tests look at.
const names = Array.from({ length: MOST_STRINGS + 10 }, (_, i) => `Firm é${i}`);
const last = names.at(-1)!;
const csv = (labels: string[]) => `name,y,x\n${labels.map((label, i) => `${label},${i % 7},${i % 5}\n`).join('')}`;

test('a great many names are still cleaned, merged and found missing', async () => {
  const { data, table, codes } = await read(csv([...names, last, last.toUpperCase(), 'a\u00a0b', 'NA', '12']));
  expect(data.name).toEqual([...names, last, last, 'a b', null, '12']);
  expect(table.columns[0]).toMatchObject({ levels: { length: names.length + 2 } });
  expect(codes).toEqual(['case-merged', 'missing-word']);
});

test('a total below them takes its label with it', async () => {
  const sum = (period: number) => names.reduce((total, _, i) => total + (i % period), 0);
  const { data, table } = await read(`${csv(names)}All firms,${sum(7)},${sum(5)}\n`);
  expect(data.name).toEqual(names);
  expect(table.columns[0]).toMatchObject({ levels: { length: names.length } });
});

test.each([128, 129, 32_768, 32_769])('each of %d levels keeps its label', async (size) => {
  const { data } = await read(csv([...names.slice(0, size), '']));
  expect(data.name).toEqual([...names.slice(0, size), null]);
});
