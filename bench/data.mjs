// Seeded files for the benchmark, written once into its cache.

import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  renameSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Zip, ZipDeflate } from 'fflate';

export const CACHE = fileURLToPath(new URL('.cache/', import.meta.url));

const predictors = (count) => Array.from({ length: count }, (_, j) => `x${j + 1}`);
export const formulaOf = (count) => `y ~ ${predictors(count).join(' + ')}`;

let state = 1;
function uniform() {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
}
const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
const pick = (count) => Math.floor(uniform() * count);

function numbers(count, decimals, shift = 0) {
  const x = Array.from({ length: count }, () => normal() + shift / 3);
  const y = x.reduce((sum, value, j) => sum + value / (j + 2), shift + normal());
  return [y, ...x].map((value) => value.toFixed(decimals));
}

function write(name, header, rows, line) {
  const path = `${CACHE}${name}.csv`;
  if (existsSync(path)) return path;
  mkdirSync(CACHE, { recursive: true });
  state = 1;
  const file = openSync(`${path}.part`, 'w');
  writeSync(file, `${header}\n`);
  for (let start = 0; start < rows; start += 1_000)
    writeSync(file, `${Array.from({ length: Math.min(1_000, rows - start) }, (_, i) => line(start + i)).join('\n')}\n`);
  closeSync(file);
  renameSync(`${path}.part`, path);
  return path;
}

const plain = (name, rows, count, decimals) => () =>
  write(name, ['y', ...predictors(count)].join(), rows, () =>
    numbers(count, decimals)
      .map((text, j) => (j % 2 && count === 10 ? text.slice(0, -1) : text))
      .join(),
  );

/** Stata's format 114, all in doubles. */
function stata(rows, count) {
  const path = `${CACHE}tall.dta`;
  if (existsSync(path)) return path;
  const names = ['y', ...predictors(count)];
  const fields = (size, text) => Buffer.from(names.map((name) => text(name).padEnd(size, '\0')).join(''), 'latin1');
  const header = Buffer.alloc(109);
  header.set([114, 2, 1]);
  header.writeUInt16LE(names.length, 4);
  header.writeUInt32LE(rows, 6);
  const values = new Float64Array(rows * names.length);
  state = 1;
  for (let row = 0; row < rows; row++) values.set(numbers(count, 5).map(Number), row * names.length);
  const [types, sortList, formats] = [
    fields(1, () => '\xff'),
    Buffer.alloc(2 * names.length + 2),
    fields(49, () => '%10.0g'),
  ];
  const noLabels = Buffer.alloc((33 + 81) * names.length + 5);
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(
    path,
    Buffer.concat([header, types, fields(33, String), sortList, formats, noLabels, Buffer.from(values.buffer)]),
  );
  return path;
}

/** Written as a stream, since no writer holds a million rows. */
function workbook(rows) {
  const path = `${CACHE}${rows}.xlsx`;
  if (existsSync(path)) return path;
  const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const cell = (text, j, row) =>
    `<c r="${'ABCDEFGHIJK'[j]}${row}"${row > 1 ? `><v>${Number(text)}</v>` : ` t="inlineStr"><is><t>${text}</t></is>`}</c>`;
  const line = (texts, row) => `<row r="${row}">${texts.map((text, j) => cell(text, j, row)).join('')}</row>`;
  function* sheet() {
    yield `<worksheet><sheetData>${line(['y', ...predictors(10)], 1)}`;
    for (let start = 0; start < rows; start += 1_000)
      yield Array.from({ length: 1_000 }, (_, i) => line(numbers(10, 5), start + i + 2)).join('');
    yield '</sheetData></worksheet>';
  }
  const parts = {
    'xl/workbook.xml': [`<workbook xmlns:r="${relation}"><sheets><sheet name="Data" r:id="1"/></sheets></workbook>`],
    'xl/_rels/workbook.xml.rels': [
      `<Relationships><Relationship Id="1" Type="${relation}/worksheet" Target="worksheets/1.xml"/></Relationships>`,
    ],
    'xl/worksheets/1.xml': sheet(),
  };
  state = 1;
  const packed = [];
  const archive = new Zip((_, bytes) => packed.push(bytes));
  for (const [name, texts] of Object.entries(parts)) {
    const part = new ZipDeflate(name);
    archive.add(part);
    for (const text of texts) part.push(Buffer.from(text));
    part.push(new Uint8Array(), true);
  }
  archive.end();
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(path, Buffer.concat(packed));
  return path;
}

const digits = (name, rows, count) => () =>
  write(name, ['y', ...predictors(count)].join(), rows, () =>
    Array.from({ length: count + 1 }, () => 1 + pick(5)).join(),
  );

/** A survey: two measurements, then `count` columns of answers. */
const answers = (name, count, answer) => () =>
  write(name, ['y', ...predictors(count + 1)].join(), 1_000_000, () =>
    [...numbers(1, 2), ...Array.from({ length: count }, answer)].join(),
  );

export const FILES = {
  stata: () => stata(1_000_000, 10),
  workbook,
  small: plain('small', 1_000, 10, 5),
  medium: plain('medium', 5_000, 10, 5),
  tall: plain('tall', 1_000_000, 10, 5),
  wide: plain('wide', 100_000, 100, 5),
  huge: plain('huge', 10_000_000, 10, 5),
  broad: plain('broad', 5_000, 1_000, 3),
  panel: () =>
    write('panel', ['y', ...predictors(5), 'firm', 'year'].join(), 1_000_000, () => {
      const [firm, year] = [pick(10_000), pick(20)];
      return [...numbers(5, 4, Math.sin(firm) + year / 10), firm, 2000 + year].join();
    }),
  commas: () =>
    write('commas', ['y', ...predictors(10)].join(';'), 1_000_000, () => numbers(10, 4).join(';').replaceAll('.', ',')),
  mixed: () =>
    write('mixed', ['y', ...predictors(5), 'region', 'name', 'note'].join(), 1_000_000, (row) => {
      const cells = numbers(5, 4).map((text) => (uniform() < 0.02 ? 'NA' : text));
      return [...cells, `region ${pick(40)}`, `"Firm ${row}, Ltd"`, uniform() < 0.05 ? '"two\nlines"' : 'none'].join();
    }),
  ledger: () =>
    write('ledger', 'amount,share,time', 1_000_000, (row) => {
      const amount = (1e5 * uniform()).toLocaleString('en-US', { style: 'currency', currency: 'USD' });
      return `"${amount}",${(100 * uniform()).toFixed(1)}%,${new Date(1.7e12 + 61_000 * row).toISOString().slice(0, 19)}`;
    }),
  ratings: digits('ratings', 1_000_000, 29),
  genotypes: digits('genotypes', 8_000, 4_999),
  narrow: plain('narrow', 10_000_000, 1, 2),
  sparse: answers('sparse', 40, () => (uniform() < 0.15 ? (99 * uniform()).toFixed(2) : '')),
  yesNo: answers('yesNo', 30, () => 'YN'[pick(2)]),
  overlong: () => write('overlong', 'y,x1', 30_000_000, () => `${pick(10)},${pick(10)}`),
  overwide: plain('overwide', 1_000, 6_000, 3),
  oversized() {
    const path = plain('oversized', 1_000, 10, 5)();
    truncateSync(path, 1.6e9);
    return path;
  },
};
