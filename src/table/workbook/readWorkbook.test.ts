import { expect, test } from 'vitest';
import { read } from '../../../fixtures/files/reading';
import { DATE, DATE_TIME, PERCENT, workbook, workbookParts, zip, type Cell } from '../../../fixtures/files/workbook';

const rows = [
  ['x', 'y'],
  [1, 2.5],
  [2, 4.5],
];
const XY = { x: [1, 2], y: [2.5, 4.5] };
/** 1970-01-01 in a spreadsheet's count of days. */
const EPOCH = 70 * 365 + 19;

async function readCells(cells: Cell[], properties?: string) {
  const sheet = { name: 'Data', rows: [['id', 'x'], ...cells.map((cell, row) => [row, cell])] };
  return (await read(workbook([sheet], properties))).data.x;
}

test.each<[string, Cell[], unknown[]]>([
  ['errors', [1, ['t="e"', '<f>1/0</f><v>#DIV/0!</v>'], 3], [1, null, 3]],
  ['formulas', [['', '<f>1+1</f><v>2</v>'], ['', '<f>A1</f>'], 3], [2, null, 3]],
  ['numbers stored as text', [1.234, '2.5', ' 3 '], [1.234, 2.5, 3]],
  ['numbers beside decimal commas', [1.234, '2,5'], [1.234, 2.5]],
  ['a percent format', [[PERCENT, '<v>0.37</v>'], 0.5], [37, 50]],
  [
    'logical values',
    [
      ['t="b"', '<v>1</v>'],
      ['t="b"', '<v>0</v>'],
    ],
    ['TRUE', 'FALSE'],
  ],
  ['codes', ['007', 123], ['007', '123']],
  [
    'dates',
    [[DATE, `<v>${EPOCH}</v>`], [DATE_TIME, `<v>${EPOCH + 31 + 1 / 3}</v>`], '25/03/2023'],
    ['1970-01-01', '1970-02-01 08:00:00', '2023-03-25'],
  ],
])('%s', async (_, cells, expected) => expect(await readCells(cells)).toEqual(expected));

test.each(['date1904="1"', 'date1904="true"'])('dates under %s', async (properties) => {
  expect(await readCells([[DATE, '<v>31</v>']], properties)).toEqual(['1904-02-01']);
});

test('the first visible table is read, and any sheet can be chosen', async () => {
  const file = workbook([
    { name: 'Chart' },
    {
      name: 'About',
      rows: [
        ['Version 2', 'See table 1'],
        ['Part 1', 'Page 2'],
        ['Part 2', 'Page 3'],
      ],
    },
    {
      name: 'Lookup',
      rows: [
        ['a', 'b'],
        [5, 6],
        [7, 8],
        [9, 1],
      ],
      hidden: true,
    },
    { name: 'Data', rows },
  ]);
  expect(await read(file)).toMatchObject({
    data: XY,
    codes: ['sheet'],
    report: { sheets: ['About', 'Lookup', 'Data'] },
  });
  expect((await read(file, { sheet: 'Lookup' })).data.a).toEqual([5, 7, 9]);
  await expect(read(file, { sheet: 'Other' })).rejects.toMatchObject({ code: 'no-sheet' });
});

test('a far-away cell that is only formatted is ignored', async () => {
  const extra = `<row r="90000"><c r="XFD90000" ${DATE}/></row>`;
  expect((await read(workbook([{ name: 'Data', rows, extra }]))).data).toEqual(XY);
});

test.each([
  ['<row r="9"><c r="XFD9"><v>1</v></c></row>', 'row 9 and column XFD'],
  ['<row r="1048576"><c r="EZ1048576"><v>1</v></c></row>', 'row 1048576 and column EZ'],
  ['<row r="2000000000"/>', 'damaged'],
])('%s is refused', (extra, words) => expect(read(workbook([{ name: 'Data', rows, extra }]))).rejects.toThrow(words));

test('a workbook that would inflate hugely is refused unopened', async () => {
  const file = zip(workbookParts([{ name: 'Data', rows }]), 0);
  const directory = Buffer.from(file).indexOf('PK\x01\x02');
  new DataView(file.buffer).setUint32(directory + 24, 3e9, true); // the first entry's unpacked size
  await expect(read(file)).rejects.toMatchObject({ code: 'limit' });
});

test('a truncated workbook is refused', async () => {
  await expect(read(workbook([{ name: 'Data', rows }]).slice(0, -40))).rejects.toMatchObject({ code: 'damaged-file' });
});

const withParts = (parts: Record<string, string>) => zip({ ...workbookParts([{ name: 'Data', rows }]), ...parts });
const SHEET = 'xl/worksheets/sheet0.xml';

test('a sheet of many batches keeps its rows, gaps, shared strings and one scale of per cent', async () => {
  const ids = Array.from({ length: 20_000 }, (_, i) => i);
  const shared = (index: number): Cell => ['t="s"', `<v>${index}</v>`];
  // Only the later rows, a majority, are formatted; and row 9,002 is empty.
  const body = ids.map((i): Cell[] => [shared(i + 1), i < 8_000 ? 0.25 : [PERCENT, '<v>0.5</v>'], i]);
  const parts = workbookParts([{ name: 'Data', rows: [[shared(0), 'share', 'i'], ...body.toSpliced(9_000, 0, [])] }]);
  const items = ids.map((i) => `<si><r><t>R&amp;D </t></r><r><t>é${i}</t></r></si>`);
  const { data } = await read(
    zip({ ...parts, 'xl/sharedStrings.xml': `<sst><si><t>name</t></si>${items.join('')}</sst>` }),
  );
  expect(data).toEqual({ name: ids.map((i) => `R&D é${i}`), share: ids.map((i) => (i < 8_000 ? 25 : 50)), i: ids });
});

test('prefixes, rows without numbers and the anchors of controls do no harm', async () => {
  const xml = workbookParts([{ name: 'Data', rows }])
    [SHEET].replace(/<row r="\d+"/g, '<row')
    .replace(/<(\/?)/g, '<$1x:')
    .replace('</x:sheetData>', '$&<from><xdr:row>7</xdr:row></from><to><xdr:row>9</xdr:row></to>');
  expect((await read(withParts({ [SHEET]: xml }))).data).toEqual(XY);
});

test.each([
  ['stops after a row', (xml: string) => xml.slice(0, xml.lastIndexOf('<row'))],
  ['has its rows out of order', (xml: string) => xml.replace('<row r="3"', '<row r="1"')],
  ['refers to a string that is not there', (xml: string) => xml.replace('<c r="A2" >', '<c r="A2" t="s">')],
])('a sheet that %s is refused', async (_, damage) => {
  const xml = damage(workbookParts([{ name: 'Data', rows }])[SHEET]);
  await expect(read(withParts({ [SHEET]: xml }))).rejects.toMatchObject({ code: 'damaged-file' });
});

test('a sheet longer than the archive declares is refused', async () => {
  const file = withParts({});
  new DataView(file.buffer).setUint32(Buffer.from(file).indexOf('PK\x01\x02') + 24, 50, true);
  await expect(read(file)).rejects.toMatchObject({ code: 'damaged-file' });
});
