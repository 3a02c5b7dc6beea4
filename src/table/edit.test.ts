import { expect, test } from 'vitest';
import { plainCells } from '../../fixtures/files/reading';
import { packed } from '../numeric/packed';
import { editColumn } from './edit';
import type { Column } from './table';

const weights: Column = { name: 'x', type: 'number', unit: 'kg', values: Float64Array.of(1, 2) };
const days: Column = { name: 'x', type: 'date', values: Float64Array.of(0, 1) };
const groups: Column = { name: 'x', type: 'category', codes: Int32Array.of(0, 1), levels: ['a', 'b'] };
const empty: Column = { name: 'x', type: 'number', values: Float64Array.of(NaN, NaN) };

const edit = (column: Column, text: string, row = 1) =>
  plainCells(editColumn(column, [{ row, text }], Math.max(2, row + 1), { name: 'x' }));

test.each([
  ['2,5', weights, [1, 2.5]],
  ['1.250', weights, [1, 1.25]],
  ['7 kg', weights, [1, 7]],
  ['NA', weights, [1, null]],
  ['25/03/2023', days, ['1970-01-01', '2023-03-25']],
  [' a ', groups, ['a', 'a']],
  ['Na', groups, ['a', 'Na']],
  ['', groups, ['a', null]],
  ['north', empty, [null, 'north']],
  ['3', empty, [null, 3]],
])('typing %j', (text, column, cells) => expect(edit(column, text)).toEqual(cells));

test.each([
  ['50+', weights],
  ['5 lb', weights],
  ['soon', days],
  ['01/02/2023', days],
])('typing %j is refused', (text, column) => expect(() => edit(column, text)).toThrow(`“${text}”`));

test('a fraction can be typed among packed whole numbers', () => {
  expect(edit({ ...weights, values: packed(Float64Array.of(1, 2)) }, '0.1')).toEqual([1, 0.1]);
});

test('a new row lengthens a copy of the column', () => {
  expect(edit(weights, '9', 3)).toEqual([1, 2, null, 9]);
  expect(plainCells(weights)).toEqual([1, 2]);
});

test('a correction can add a level past those that one byte holds', () => {
  const levels = Array.from({ length: 128 }, (_, code) => `g${code}`);
  expect(edit({ ...groups, codes: Int8Array.of(127, 0), levels }, 'new')).toEqual(['g127', 'new']);
});
