import writeXlsxFile from 'write-excel-file/node';
import { exampleCsv, expect, largeCsv, test } from './app';

const stopping = exampleCsv('stopping');

test('cells pasted from a spreadsheet open as a table', async ({ app, page }) => {
  await expect(app.button('Choose a file')).toBeVisible();
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    stopping.replaceAll(',', '\t'),
  );
  await app.fit('distance ~ speed');
  await expect(app.coefficient('speed')).toHaveText('3.932');
});

test('a workbook opens, with a choice of sheet @main', async ({ app }) => {
  const sheet = (factor: number) =>
    stopping
      .trim()
      .split('\n')
      .map((line, i) => line.split(',').map((cell, j) => (i === 0 ? cell : Number(cell) * (j === 1 ? factor : 1))));
  await app.open(
    'cars.xlsx',
    await writeXlsxFile([
      { sheet: 'Feet', data: sheet(1) },
      { sheet: 'Tenths', data: sheet(10) },
    ]).toBuffer(),
    'distance ~ speed',
  );
  await expect(app.coefficient('speed')).toHaveText('3.932');
  await app.tab('Data');
  await app.choose('Sheet', 'Tenths');
  await app.tab('Results');
  await expect(app.coefficient('speed')).toHaveText('39.32');
});

test('an import decision can be changed, and undone', async ({ app, page }) => {
  await app.open('cars.csv', `Braking trials\n\n${stopping}-99,500\nTotal,2649\n`, 'distance ~ speed');
  await expect(app.row('Model fit', /^n/)).toContainText('51');
  await app.tab('Data');
  await page.getByText('2 rows set aside').click();
  await expect(app.table('Rows set aside')).toContainText('Braking trials');
  await app.type('Missing codes', '-99');
  await app.tab('Results');
  await expect(app.coefficient('speed')).toHaveText('3.932');
  await app.button('Undo').click();
  await expect(app.row('Model fit', /^n/)).toContainText('51');
});

test('computed columns and filters are steps that undo and redo cover', async ({ app, page }) => {
  await app.open('wages.csv', exampleCsv('wages'), 'wage ~ education');
  await app.tab('Data');
  await page.getByLabel('New column').fill('share');
  await app.type('Computed as', 'experience / aeg');
  await expect(page.getByRole('alert')).toContainText('Did you mean “age”?');
  await app.type('Computed as', 'experience / age');
  await expect(app.check('share')).toBeVisible();
  await app.type('Keep only rows where', 'gender == "female"');
  await app.tab('Results');
  await expect(app.coefficient('education')).toHaveText('0.856');

  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(app.check('share')).toHaveCount(0);
  await app.button('Redo').click();
  await app.fit('wage ~ share');
  await expect(app.coefficient('share')).toHaveText('2.108');
});

test('a table can be typed in from nothing, and corrected', async ({ app, page }) => {
  await app.button('Type a table').click();
  await app.button('Start typing').click();
  await page.getByRole('grid').focus();
  for (const cell of ['1', '2', '2', '5', '3', '6']) {
    await page.keyboard.type(cell);
    await page.keyboard.press('Tab');
  }
  await expect(page.getByRole('gridcell', { name: '6', exact: true })).toBeVisible();
  await app.fit('y ~ x');
  await app.tab('Results');
  await expect(app.coefficient('x')).toHaveText('2.000');

  await app.tab('Data');
  await page.getByRole('gridcell', { name: '6', exact: true }).dblclick();
  await app.type('y, row 3', 'ten');
  await expect(page.getByRole('alert')).toContainText('“ten” is not a number');
  await page.getByRole('gridcell', { name: '6', exact: true }).dblclick();
  await app.type('y, row 3', '10');
  await app.tab('Results');
  await expect(app.coefficient('x')).toHaveText('4.000');
});

test('a new file with the same columns keeps the model', async ({ app }) => {
  await app.open('first.csv', stopping, 'distance ~ speed');
  await app.open('second.csv', 'distance,speed\n2,1\n5,2\n6,3\n');
  await expect(app.coefficient('speed')).toHaveText('2.000');
});

test('a large file is drawn as a density, and its grid sorts and reaches the last row', async ({ app, page }) => {
  await app.open('large.csv', largeCsv(400_000), 'y ~ a + b');
  await expect(app.coefficient('a')).toHaveText('2.000');
  await expect(app.figure('Fitted model')).toContainText('density of all 400,000 rows');
  await app.tab('Data');
  await page.getByRole('grid').press('End');
  await expect(page.getByRole('rowheader', { name: '400,000' })).toBeVisible();
  await page.getByRole('grid').getByRole('button', { name: 'a', exact: true }).click();
  await expect(page.getByRole('grid').getByRole('row').nth(-2).getByRole('gridcell').nth(1)).toHaveText(
    /^(?:5|4\.9999\d?)$/,
  );
});

test('typing in a sorted grid stays in its row, and moved rows clear the corrections', async ({ app, page }) => {
  await app.open('four.csv', 'x,y\nkg,cm\n3,6\n1,2\n2,5\n', 'y ~ x');
  await app.tab('Data');
  const grid = page.getByRole('grid');
  await grid.getByRole('button', { name: 'x (kg)' }).click();
  await grid.press('End');
  for (const cell of ['0', '1']) {
    await page.keyboard.type(cell);
    await page.keyboard.press('Tab');
  }
  await expect(grid.getByRole('gridcell').filter({ hasText: /\d/ })).toHaveText([
    '3',
    '6',
    '1',
    '2',
    '2',
    '5',
    '0',
    '1',
  ]);
  await app.check('Keep totals and notes').click();
  await expect(page.getByRole('alert')).toContainText('The rows have changed');
});
