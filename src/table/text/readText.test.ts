import { expect, test } from 'vitest';
import { plainCells, read } from '../../../fixtures/files/reading';
import { readTable } from '../readTable';
import { readText, SMALLEST_PIECE } from './readText';
import { tokenize } from './tokenize';

/** Enough rows of about 200 bytes to reach into a second piece. */
const ROWS = Math.ceil((1.1 * SMALLEST_PIECE) / 200);
const PADDING = 'w'.repeat(190);
const ids = Array.from({ length: ROWS }, (_, row) => row);
const lines = (label: string, end: string) => `id,label${end}${ids.map((id) => `${id},${label}${end}`).join('')}`;

test.each([
  ['carriage returns alone', lines(PADDING, '\r'), PADDING],
  ['doubled carriage returns', lines(PADDING, '\r\r\n'), PADDING],
  ['quoted line breaks', lines(`"${PADDING}\r\n1,""é"""`, '\r\n'), `${PADDING}\n1,"é"`],
  // Both halves of U+0A0A look like a line feed.
  ['UTF-16LE', Buffer.from(`\ufeff${lines(`${PADDING}ਊ😀`, '\r\n')}`, 'utf16le'), `${PADDING}ਊ😀`],
  ['UTF-16BE', Buffer.from(`\ufeff${lines(`${PADDING}ਊ😀`, '\n')}`, 'utf16le').swap16(), `${PADDING}ਊ😀`],
])('pieces join up with %s', async (_, content, label) => {
  const { table, report } = await readText(new Blob([content]), {}, [tokenize, tokenize, tokenize]);
  const [id, text] = table.columns;
  expect(plainCells(id).join()).toBe(ids.join());
  expect([text.type === 'category' && text.levels, report.notices]).toEqual([[label], []]);
});

test('one late byte makes the file Windows-1252', async () => {
  const { data, report } = await read(Buffer.from(`${lines(PADDING, '\n')}7,\x80 \xe9\n`, 'latin1'));
  expect([report.encoding, data.label.at(-1)]).toEqual(['windows-1252', '€ é']);
});

test.each([0.5, 32_768, -32_768, 1e10])('small whole numbers are kept when a late piece has %d', async (late) => {
  const { data } = await read(`${lines(PADDING, '\n')}${late},${PADDING}\n`);
  expect(data.id).toEqual([...ids, late]);
});

test('a piece keeps none of the cells of the one whose memory it uses, and a column may stop or start late', async () => {
  const rows = Array.from({ length: 3 * ROWS }, (_, row) => row);
  const early = rows.map((row) => (row < ROWS || (row < 2 * ROWS && row % 9 === 0) ? row % 200 : null));
  const late = rows.map((row) => (row > 2 * ROWS ? row / 8 : null));
  const body = rows.map((row) => `${PADDING},${early[row] ?? ''},${late[row] ?? ''}\n`);
  const { data } = await read(`label,early,late\n${body.join('')}`);
  expect([data.early, data.late]).toEqual([early, late]);
});

test('rows that get much shorter are all kept', async () => {
  const { data } = await read(`x,label\n${`1,${PADDING}\n`.repeat(200)}${'2,a\n'.repeat(20_000)}`);
  expect(data.x).toEqual([...Array(200).fill(1), ...Array(20_000).fill(2)]);
});

test('a quote that never closes swallows no rows', async () => {
  const { table } = await readTable(new Blob([lines(PADDING, '\n').replace('\n5,', '\n5,"')]), {});
  expect(table.rowCount).toBe(ROWS);
});

test('columns lined up with runs of tabs keep their cells', async () => {
  const { data } = await read('city\t\tx\ty\nNew York\t1\t2\nRome\t\t3\t4\nLos Angeles\t5\t6\nOslo\t\t7\t8\n');
  expect(data).toEqual({ city: ['New York', 'Rome', 'Los Angeles', 'Oslo'], x: [1, 3, 5, 7], y: [2, 4, 6, 8] });
});

test.each([
  ['full rows', 'a\tb\tc\n1\t\t3\n4\t5\t\n\t8\t9\n'],
  ['stray tabs at line ends', `a\tb\tc\n${'1\t2\t3\t\n4\t5\t6\n'.repeat(80)}7\t\t9\n`],
  ['a short row', 'a\tb\tc\n1\t\t3\n4\t5\n\t8\t9\n'],
])('two tabs still mean an empty cell among %s', async (_, content) => {
  expect((await read(content)).report.separator).toBe('\t');
});
