import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { read } from '../../../fixtures/files/reading';

test('a cell that shows 37% is 37, unless its % is only a suffix', async () => {
  const row = (value: number) => ['0%', '0.0%', '0.00"%"', '0.00'].map((format) => ({ type: Number, value, format }));
  const bytes = await writeXlsxFile([['a', 'b', 'c', 'd'], row(0.37), row(-0.01234), row(0.07)]).toBuffer();
  const { table, data } = await read(bytes);
  const percent = [37, -1.234, 7];
  const plain = [0.37, -0.01234, 0.07];
  expect(data).toEqual({ a: percent, b: percent, c: plain, d: plain });
  expect(table.columns.map(({ unit }) => unit)).toEqual(['%', '%', undefined, undefined]);
});
