import { exampleCsv, expect, largeCsv, test } from './app';

const WAGES = 'log(wage) ~ education + log(age) + gender';

test('robust errors and weights drive the table, and are named under it', async ({ app, page }) => {
  await app.open('wages.csv', exampleCsv('wages'), WAGES);
  await expect(app.coefficient('log(age)', 1)).toHaveText('0.0616');
  await app.options();
  await app.choose('Standard errors', 'HC1');
  await expect(app.coefficient('log(age)', 1)).toHaveText('0.0636');
  await expect(app.table('Coefficients')).toHaveAccessibleDescription(/robust, HC1/);
  await app.check('Show all choices').check();
  await expect(app.row('Standard errors side by side', 'log(age)')).toContainText(/0\.0616.*0\.0636/);

  await app.choose('Standard errors', 'classical');
  await app.check('Joint test').check();
  for (const name of ['Test education', 'Test log(age)']) await app.check(name).check();
  await expect(page.getByText('ticked coefficients are all zero')).toContainText('F(2, 530) = 87.75');
  await app.check('Joint test').uncheck();
  await app.fit('wage ~ education');
  await app.choose('Weights', 'age');
  await expect(app.coefficient('education')).toHaveText('0.755');
});

test('absorbed effects with clustered errors turn the beer tax round', async ({ app }) => {
  await app.open('states.csv', exampleCsv('fatalities'), 'I(fatal / pop * 10000) ~ beertax');
  await expect(app.coefficient('beertax')).toHaveText('0.365');
  for (const name of ['state', 'year']) await app.menu(`Options for ${name}`, 'Absorb as fixed effect');
  await app.options();
  await app.choose('Standard errors', 'cluster');
  await expect(app.coefficient('beertax', 1)).toHaveText('0.357');
  await expect(app.coefficient('beertax')).toHaveText('−0.640');
});

test('a beta is tested against 1, as t and as a typed restriction', async ({ app, page }) => {
  await app.example('A stock’s beta');
  await expect(app.readout('t')).toHaveText('5.234');
  await expect(app.row('F tests', 'market = 1')).toContainText('27.39');
  await expect(page.getByText('Test of market = 1: F(1, 118) = 27.39')).toBeInViewport();
  await app.choose('Alternative', 'less');
  await expect(app.readout('p, one-sided')).toHaveText('1.000');
  await app.type('Test a restriction', 'markte = 2');
  await expect(page.getByRole('alert')).toContainText('Did you mean “market”?');
});

test('slopes are given at chosen values', async ({ app, page }) => {
  await app.example('Wages in 1985');
  await expect(page.getByText(/turning point/)).toContainText('experience = 33.31');
  await app.type('Values of experience', '10');
  await expect(app.row('Slopes at chosen values', 'experience')).toHaveText([/experience = 100\.0252/]);
});

test('the Predict tab fills in the logs, flags extrapolation and names an unseen level', async ({ app, page }) => {
  await app.open('wages.csv', exampleCsv('wages'), WAGES);
  await app.tab('Predict');
  await app.type('education', '16');
  await app.type('age', '40');
  await app.choose('gender', 'male');
  await expect(app.row('Prediction', 'log(wage)')).toContainText(/2\.494.*1\.612.*3\.377/);
  await expect(app.row('Prediction', 'wage median')).toContainText(Math.exp(2.494343).toFixed(2));
  await app.type('age', '99');
  await expect(page.getByText('This is an extrapolation')).toContainText('age = 99');

  const buffer = Buffer.from('education,age,gender\n16,40,male\n12,30,other\n');
  await page.getByLabel('File of rows to predict').setInputFiles({ name: 'new.csv', mimeType: 'text/csv', buffer });
  await expect(app.row('Predicted rows', '1')).toContainText('2.494');
  await expect(app.row('Predicted rows', '2')).toContainText('unseen gender “other”');
  expect((await app.download(() => app.button('Save all as CSV').click())).content.toString()).toContain('2.49434');
});

test('an influential row is found, lit up everywhere, excluded and restored', async ({ app, page }) => {
  await app.example('Height and weight');
  await app.tab('Diagnostics');
  await expect(app.table('Most influential rows').getByRole('row').nth(1)).toContainText(/^Row 12.*0\.766/);
  await app.check('Select row 12').check();
  await expect(app.figure('Residuals in order')).toContainText('Row 12');
  await app.button('Exclude').click();
  await app.tab('Results');
  await expect(app.coefficient('height')).toHaveText('0.623');
  await expect(app.table('Model fit')).toHaveAccessibleDescription(/1 row excluded by hand/);
  await expect(app.figure('Fitted model').getByRole('list', { name: 'Legend' })).toContainText(
    /Excluded.*Fit with all rows/,
  );
  await page.keyboard.press('Control+z');
  await expect(app.coefficient('height')).toHaveText('−0.627');
});

/** Where on the page the leftmost or the highest pixel of a figure's painted dots is. */
const firstPainted = (figure, along: 'x' | 'y') =>
  figure.locator('canvas').evaluate((canvas: HTMLCanvasElement, axis) => {
    const { data, width } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    const { x, y } = canvas.getBoundingClientRect();
    const pixels = [...data.keys()]
      .filter((i) => i % 4 === 3 && data[i] > 0)
      .map((i) => [x + ((i >> 2) % width), y + Math.floor(i / 4 / width)]);
    return pixels.sort((a, b) => a[axis] - b[axis])[0];
  }, 'xy'.indexOf(along));

test('points can be clicked, lassoed, and excluded from the keyboard', async ({ app, page }) => {
  await app.example('Height and weight');
  await expect(app.coefficient('height')).toBeVisible();
  await app.settled();
  const selection = page.getByRole('group', { name: 'Selected rows' });
  const [x, y] = await firstPainted(app.figure('Fitted model'), 'x');
  await page.mouse.move(x, y, { steps: 3 });
  await expect(page.locator('.hovertext')).toBeVisible();
  await page.mouse.click(x, y);
  await expect(selection).toContainText('row 12');
  await app.button('Clear').click();
  await app.settled();

  await page.mouse.move(x + 40, y + 2);
  await page.mouse.down();
  for (const [right, down] of [
    [20, 30],
    [-10, 30],
    [-10, -8],
    [40, -8],
  ])
    await page.mouse.move(x + right, y + down, { steps: 4 });
  await page.mouse.up();
  await expect(selection).toContainText('row 12');
  await page.keyboard.press('Escape');

  const points = app.figure('Fitted model').getByRole('application');
  await points.press('Home');
  await points.press('Delete');
  await expect(app.coefficient('height')).toHaveText('0.623');
});

test('a remedy is one click, and a diagnostic that cannot be computed leaves the others standing', async ({
  app,
  page,
}) => {
  await app.example('Stopping distances');
  await app.tab('Diagnostics');
  await expect(page.getByText('has little power').first()).toBeVisible();
  await app.button('Add the square of speed').click();
  await expect(app.formula).toHaveValue('distance ~ speed + I(speed^2)');
  await app.fit('distance ~ I(speed > 15)');
  await expect(app.table('Test of linearity')).toHaveAccessibleDescription(/No RESET test/);
  await expect(app.row('Tests of normality', 'Jarque–Bera')).toContainText(/\d\.\d/);
});

test('the keyboard names a point by its date or level', async ({ app }) => {
  await app.open('days.csv', 'y,day,g\n1,2020-01-01,a\n4,2020-01-05,a\n2,2020-02-01,a\n8,2020-03-09,b\n');
  for (const [formula, place] of [
    ['y ~ day', 'Row 4 (2020-03-09, 8)'],
    ['y ~ g', 'Row 4 (b, 8)'],
  ]) {
    await app.fit(formula);
    await app.figure('Fitted model').getByRole('application').press('PageUp');
    await expect(app.figure('Fitted model')).toContainText(place);
  }
});

test('a painted dot lies where its row is clicked, also after the plot has changed size', async ({ app, page }) => {
  await app.open('crowd.csv', `${largeCsv(1_000).trim()}\n40,0.3,0.6`, 'y ~ a');
  await expect(app.coefficient('a')).toBeVisible();
  await app.settled();
  await app.check('b').check();
  await expect(app.coefficient('b')).toBeVisible();
  await app.settled();
  const plot = app.figure('Residuals against fitted values');
  const topOfHighestDot = () => firstPainted(plot, 'y');
  await page.mouse.move(...(await topOfHighestDot()), { steps: 3 });
  await expect(page.locator('.hovertext')).toContainText('Row 1001');
  await page.mouse.click(...(await topOfHighestDot()));
  await expect(page.getByRole('group', { name: 'Selected rows' })).toContainText(/row 1,?001/);
  await app.settled();
  const [x, y] = await topOfHighestDot();
  const ring = (await plot.locator('.point').last().boundingBox())!;
  expect(Math.hypot(ring.x + ring.width / 2 - x, ring.y + ring.height / 2 - y)).toBeLessThan(5);
});

test('over a density, an outlier is still a point that can be clicked', async ({ app, page }) => {
  await app.open('many.csv', `${largeCsv(10_000)}90,0,0\n`, 'y ~ a');
  const plot = app.figure('Fitted model');
  await expect(plot).toContainText('density of all 10,001 rows');
  await app.settled();
  const boxes = await plot
    .locator('.point')
    .evaluateAll((points) => points.map((point) => point.getBoundingClientRect().toJSON()));
  const { x, y, width, height } = boxes.reduce((highest, box) => (box.y < highest.y ? box : highest));
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  await expect(page.locator('.hovertext')).toContainText('Row 10001');
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(page.getByRole('group', { name: 'Selected rows' })).toContainText(/row 10,?001/);
});

test('a crowded plot, painted as dots, can still be lassoed', async ({ app, page }) => {
  await app.open('crowd.csv', largeCsv(1_000), 'y ~ a');
  await expect(app.coefficient('a')).toBeVisible();
  await app.settled();
  const { x, y, width, height } = (await app.figure('Fitted model').locator('.nsewdrag').boundingBox())!;
  await page.mouse.move(x + 1, y + 1);
  await page.mouse.down();
  for (const [right, down] of [
    [width - 1, 1],
    [width - 1, height - 1],
    [1, height - 1],
  ])
    await page.mouse.move(x + right, y + down, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByRole('group', { name: 'Selected rows' })).toContainText('1,000 rows');
});
