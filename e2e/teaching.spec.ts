import { EXAMPLES } from '../src/project/examples';
import { exampleCsv, expect, test } from './app';

const WAGES = 'log(wage) ~ education + log(age) + gender';

test('sentences say what the model means, light up with their term, and can be hidden', async ({ app, page }) => {
  await app.open('wages.csv', exampleCsv('wages'), WAGES);
  const sentence = page.getByRole('listitem').filter({ hasText: 'gender = male rather than female' });
  await expect(sentence).toContainText(/29\.3\s% higher wage/);
  await app.coefficient('gender: male').hover();
  await expect(page.locator('.lit')).toHaveText([/gender: male/, /gender: male/, /gender = male/]);
  await app.check('Hide sentences').check();
  await expect(sentence).toHaveCount(0);
});

test('every statistic shows its working, and the derivation its matrices', async ({ app, page }) => {
  await app.example('Stopping distances');
  await expect(app.coefficient('speed')).toBeVisible();
  for (const statistic of await page.getByTitle('Show the working').all()) {
    const shown = (await statistic.textContent())!;
    await statistic.click();
    await expect(page.getByRole('dialog').locator('math').last()).toContainText(
      shown.startsWith('<') ? 'Pr' : shown.replace(/^0\.012$/, '0.0123'),
    );
    await app.button('Close').click();
  }
  await app.tab('Learn');
  await app.lesson('The derivation');
  await expect(page.locator('mtable').first()).toContainText('50.00');
});

test('simple versus multiple sets the models side by side and explains the change', async ({ app, page }) => {
  await app.open('wages.csv', exampleCsv('wages'), WAGES);
  await app.tab('Compare');
  await app.button('Simple versus multiple').click();
  await expect(app.row('Model comparison', 'gender: male')).toContainText(/0\.231.*0\.257/);
  await expect(app.table('Nested F tests').getByRole('row', { name: /gender alone/ })).toContainText('87.75');
  await app.choose('Coefficient', 'gendermale');
  await expect(app.figure('From the short model to the long one')).toContainText('goes from 0.231 to 0.257');

  await app.type('Name of model 4', 'Full');
  await app.button('Move Full earlier').click();
  await app.menu('Options for age alone', 'Remove');
  await expect(app.table('Model comparison').getByRole('columnheader')).toHaveText([
    'Term',
    'education alone',
    'Full',
    'gender alone',
  ]);
  await app.type('Terms of model 1', 'wage ~ education');
  await expect(page.getByText('have different dependent variables').first()).toBeVisible();
});

test('models on different rows are flagged and can be refitted on common ones', async ({ app }) => {
  await app.example('Penguins’ bills');
  await app.check('sex').check();
  await app.tab('Compare');
  await expect(app.row('Model comparison', /^n$/)).toHaveText('n342333');
  await expect(app.figure('From the short model to the long one')).toContainText('lost rows');
  await app.button('Refit on the common rows').click();
  await expect(app.row('Model comparison', /^n$/)).toHaveText('n333333');
});

test('least squares by hand: the line and the points move by mouse and by key', async ({ app, page }) => {
  await app.open('three.csv', 'x,y\n1,2\n2,5\n3,6\n', 'y ~ x');
  await app.tab('Learn');
  // About the mean 13/3 the squares sum to 26/3, and about the line 1/3 + 2x to 2/3.
  await expect(app.readout('Your RSS')).toHaveText('8.667');
  await app.button('Right end of your line').press('Shift+ArrowUp');
  await expect(app.readout('Your RSS')).not.toHaveText('8.667');
  await app.check('Show the answer').check();
  await app.button('Move my line there').click();
  await expect(app.readout('Your RSS')).toHaveText('0.667');

  await app.lesson('Move the points');
  await expect(app.readout(/^Leverage/)).toHaveText('0.833');
  await app.button(/^Point 1 at/).dragTo(app.figure('Residual squares'));
  await expect(app.readout(/^Leverage/)).not.toHaveText('0.833');
  await app.button('Add a point').click();
  await expect(page.getByRole('button', { name: /^Point/ })).toHaveCount(4);
  await app.button(/^Point 2 at/).press('Delete');
  await expect(page.getByRole('button', { name: /^Point/ })).toHaveCount(3);
});

test('controlling for: the slope morphs from the simple to the multiple coefficient', async ({ app }) => {
  await app.example('Penguins’ bills');
  await app.tab('Learn');
  await app.lesson('Controlling for');
  await expect(app.readout('Slope now')).toHaveText('−0.0850');
  await app.button('Play').click();
  await expect(app.readout('Slope now')).toHaveText('0.200', { timeout: 40_000 });
});

test('the plane is loaded only when opened, and falls back to contours without WebGL', async ({ app, page }) => {
  const loaded: string[] = [];
  page.on('request', (request) => loaded.push(request.url()));
  await app.open('wages.csv', exampleCsv('wages'), WAGES);
  await app.tab('Learn');
  await expect(app.figure('Residual squares')).toBeVisible();
  expect(loaded.join()).not.toContain('plotly3d');
  await app.lesson('The plane');
  await expect(app.figure('The fitted plane').locator('canvas').first()).toBeVisible({ timeout: 40_000 });

  await app.saved('"plane"');
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === '2d' ? getContext.call(this, kind, options) : null;
    };
  });
  await page.reload();
  await expect(app.figure('The plane from above')).toContainText('Each line joins equal predictions');
});

test('sampling: coverage holds, until the variance is unequal', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.example('Penguins’ bills');
  await app.tab('Learn');
  await app.lesson('Sampling');
  await app.button('Draw 1,000').click();
  await expect(app.readout('Samples')).toHaveText('1,001');
  await expect(app.readout('Classical coverage')).toHaveText(/^9[3-6]\./);
  await app.choose('Assumptions', 'unequal-variance');
  await expect(app.readout('Classical coverage')).toHaveText(/^[5-8]\d\./);
  await expect(app.readout(/HC3/)).toHaveText(/^9[2-7]\./);
});

test('where R² comes from: noise raises R² but not adjusted R²', async ({ app, page }) => {
  await app.open('wages.csv', exampleCsv('wages'), WAGES);
  await app.tab('Learn');
  await app.lesson('Where R² comes from');
  await expect(app.readout('+ Residual')).toHaveText('106.2');
  await expect(app.figure('Adding noise variables')).toContainText('R² is 0.285');
  await page.getByRole('slider').fill('30');
  // Each column of noise takes 1/530 of what is left, on average: 0.285 + 0.715 × 30/530 = 0.325.
  await expect(app.figure('Adding noise variables')).toContainText(/R² is 0\.32\d and adjusted R² 0\.2[78]\d/);
});

test('every example opens on its view, with questions', async ({ app, page }) => {
  for (const { title, document, questions } of EXAMPLES) {
    await app.example(title);
    await expect(app.table(document.view.tab === 'compare' ? 'Model comparison' : 'Coefficients')).toBeVisible();
    await page.getByText('questions to try').click();
    await expect(page.getByText(questions[0])).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await app.button(/^Leastwise/).click();
    await expect(app.button('Choose a file')).toBeVisible();
  }
});

test('presenter mode enlarges the type and hides the chrome', async ({ app, page }) => {
  await app.example('Stopping distances');
  await app.button('Presenter mode').click();
  await expect(page.locator('html')).toHaveCSS('font-size', '22px');
  await expect(app.button('Export')).toBeHidden();
  await app.button('Model').click();
  await expect(app.formula).toBeVisible();
});
