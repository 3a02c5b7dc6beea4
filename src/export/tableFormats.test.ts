import Papa from 'papaparse';
import { expect, test } from 'vitest';
import type { ResultTable } from '../report/resultTable';
import { tableCsv } from './csv';
import { toPlainText } from './plainText';
import { toHtml, toLatex, toMarkdown, toTabSeparated } from './tableFormats';

const tableOf = (name: string): ResultTable => ({
  title: 'T',
  columns: ['Term', 'Estimate'],
  rows: [{ cells: [name, { value: -0.0000534123 }] }],
  notes: [],
});

test.each([
  ['=SUM(A1)', "'=SUM(A1)"],
  ['+a\n=b', "'+a\n=b"],
  ['@home', "'@home"],
  ['-5', '-5'],
  ['say "hi", `x`', 'say "hi", `x`'],
])('CSV keeps %j as text, and every digit', async (name, cell) => {
  expect(Papa.parse(await (await tableCsv(tableOf(name))).text()).data[1]).toEqual([cell, '-0.0000534123']);
});

test.each([
  ['50% & $5_a', '50\\% \\& \\$5\\_a'],
  ['\\input{x}', '\\textbackslash{}input\\{x\\}'],
  ['[a]\n^^5c', '{[}a{]} \\textasciicircum{}\\textasciicircum{}5c'],
  ['R² × x', 'R$^{2}$ $\\times$ x'],
])('LaTeX escapes %j', (name, escaped) => {
  expect(toLatex(tableOf(name))).toContain(`${escaped} & $-0.0000534$ \\\\`);
});

test('Markdown and HTML show markup as text', () => {
  expect(toMarkdown(tableOf('<b>a|b</b>\n*c*'))).toContain('| \\<b\\>a\\|b\\</b\\> \\*c\\* | −0.0000534 |');
  expect(toHtml(tableOf('<b>"x"</b>'))).toContain('>&#60;b&#62;&#34;x&#34;&#60;/b&#62;</td>');
});

test('pasted text keeps its cells apart, with a minus that spreadsheets read', () => {
  expect(toTabSeparated(tableOf('=a\tb\nc'))).toBe("Term\tEstimate\n'=a b c\t-0.0000534");
});

test('a name cannot drive the terminal', () => {
  expect(toPlainText(tableOf('a\u001b[2Jb'))).toContain('a [2Jb');
});
