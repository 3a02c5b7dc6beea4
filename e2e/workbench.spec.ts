import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { exampleCsv, expect, test } from './app';

test('drop a file and build a model with the pickers alone @main', async ({ app, page }) => {
  await expect(page.getByText('Your data never leave this device.')).toBeVisible();
  await app.drop({ 'wages.csv': exampleCsv('wages') });
  await app.choose('Dependent variable', 'wage');
  await app.menu('Transform wage', 'Log');
  for (const name of ['education', 'age', 'gender']) await app.check(name).check();
  await app.menu('Options for age', 'Log');

  await expect(app.formula).toHaveValue('log(wage) ~ education + log(age) + gender');
  await expect(app.coefficient('log(age)')).toHaveText('0.508');
  await expect(app.row('Coefficients', 'gender: male vs female')).toContainText('0.257');
  await expect(app.row('Model fit', /^R²/)).toContainText('0.285');
  await expect(app.figure('Fitted model')).toContainText('holding age = 36.83');
  await app.settled();
  for (const name of ['Fitted model', 'Residuals against fitted values']) {
    const rows = await app
      .figure(name)
      .locator('.plot')
      .evaluate(({ data }) => data.flatMap(({ customdata = [] }) => customdata));
    expect(new Set(rows).size).toBe(534);
    await expect(app.figure(name).locator('canvas')).toBeVisible();
    await expect(app.figure(name).locator('.plot')).toBeInViewport({ ratio: 1 });
  }
});

test('the formula box follows the pickers both ways, completes names and points at errors', async ({ app, page }) => {
  await app.example('Penguins’ bills');
  await app.menu('Options for species', 'Reference level', 'Gentoo');
  await expect(app.row('Coefficients', 'species: Adelie vs Gentoo')).toContainText('5.106');
  await expect(page.getByText('Left out 2 rows with a missing value')).toContainText('rows 4 and 272');

  await app.formula.fill('bill_depth ~ bill_l');
  await page.getByRole('listbox').getByRole('option', { name: 'bill_length' }).click();
  await expect(app.coefficient('bill_length')).toHaveText('−0.0850');
  await expect(app.check('species')).not.toBeChecked();

  await app.fit('bill_depth ~ bill_length + speceis');
  await expect(page.locator('mark')).toHaveText('speceis');
  await expect(app.coefficient('bill_length')).toHaveText('−0.0850');
  await app.button('Use species').click();
  await expect(app.coefficient('bill_length')).toHaveText('0.200');
  await app.menu('Options for species', 'Interact with', 'bill_length');
  await expect(app.formula).toHaveValue('bill_depth ~ bill_length + species + species:bill_length');
});

test('a square draws as a curve, and hovering a point names its row', async ({ app, page }) => {
  await app.example('Stopping distances');
  await app.menu('Options for speed', 'Add square');
  await expect(app.coefficient('speed²')).toHaveText('0.100');
  await app.settled();
  await app.figure('Fitted model').locator('.point').last().hover({ force: true });
  await expect(page.locator('.hovertext')).toContainText('Row 50');
});

test('a file that cannot be used gets a message, and the open work stays', async ({ app, page }) => {
  await app.example('Stopping distances');
  const files: [string | Buffer, RegExp][] = [
    ['', /is empty/],
    [Buffer.from([0, 1, 2, 3, 0, 255, 4, 0]), /binary/],
    ['y,x\n', /no rows/],
    ['%PDF-1.7\n', /PDF.*CSV/],
  ];
  for (const [content, message] of files) {
    await app.pick('bad.csv', content);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(app.coefficient('speed')).toHaveText('3.932');
  }
});

test('tick all passes over row numbers and names', async ({ app }) => {
  const rows = exampleCsv('stopping').trim().split('\n').slice(1);
  await app.open('cars.csv', `id,car,speed,distance\n${rows.map((row, i) => `${i + 1},Car ${i},${row}`).join('\n')}`);
  await app.choose('Dependent variable', 'distance');
  await app.button('Tick all').click();
  await expect(app.formula).toHaveValue('distance ~ speed');
});

test('the site works under a sub-path of a static host', async ({ app, page }) => {
  const files = sirv('dist/site');
  const server = createServer((request, response) => {
    request.url = request.url!.startsWith('/course/stats/') ? request.url!.slice('/course/stats'.length) : '/nowhere';
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await page.goto(`http://127.0.0.1:${(server.address() as { port: number }).port}/course/stats/`);
  await app.example('Stopping distances');
  await expect(app.coefficient('speed')).toHaveText('3.932');
  await app.settled();
  server.close();
});
