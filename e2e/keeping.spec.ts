import { readFileSync } from 'node:fs';
import { exampleCsv, expect, test, type App } from './app';

const stopping = exampleCsv('stopping');

async function linkOf(app: App) {
  const field = app.page.getByRole('textbox', { name: /^(?:Link|Embed code)$/ });
  await expect(field).toHaveValue(/#analysis=/);
  return /http[^"]+/.exec(await field.inputValue())![0];
}

test('a reload comes back to the same work, and earlier work stays on the first screen @main', async ({
  app,
  page,
}) => {
  await app.open('cars.csv', stopping, 'distance ~ speed');
  await app.button('Pin').click();
  await app.tab('Compare');
  await app.saved('"compare"');
  await page.reload();
  await expect(app.row('Model comparison', 'speed')).toContainText('3.932');

  await app.open('wages.csv', exampleCsv('wages'));
  await app.button(/^Leastwise/).click();
  await page.getByRole('button', { name: /^cars\.csv/ }).click();
  await expect(app.formula).toHaveValue('distance ~ speed');
  await app.button(/^Leastwise/).click();
  await app.button('Delete wages.csv').click();
  await expect(page.locator('.recent li')).toHaveCount(1);
  await app.button('Clear this device').click();
  await app.button('Delete everything').click();
  await expect(page.getByText('Recent work')).toHaveCount(0);
});

test('two tabs on one work keep both versions', async ({ app, context, watch }) => {
  await app.open('cars.csv', stopping, 'distance ~ speed');
  await app.saved('distance ~ speed');
  const other = watch(await context.newPage());
  await other.page.goto('./');
  await other.page.getByRole('button', { name: /^cars\.csv/ }).click();
  await other.fit('distance ~ log(speed)');
  await other.saved('log(speed)');
  await app.fit('speed ~ distance');
  await app.saved('speed ~ distance');
  await app.saved('log(speed)');
});

test('work that stopped the page when it opened does not trap the user', async ({ app, page }) => {
  await app.open('cars.csv', stopping, 'distance ~ speed');
  await app.saved('distance ~ speed');
  // What a crash in the middle of reopening leaves behind.
  await page.evaluate(() => sessionStorage.setItem('leastwise-reopening', 'yes'));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('left closed');
  await expect(app.button('Delete cars.csv')).toBeVisible();
});

test('a project file makes the round trip, and a damaged one changes nothing', async ({
  app,
  page,
  browser,
  watch,
}) => {
  await app.example('Beer tax and road deaths');
  await app.button('Export').click();
  const { name, content } = await app.download(() => app.button('Save project file').click());
  const fresh = watch(await browser.newPage());
  await fresh.page.goto(page.url());
  await fresh.pick(name, content);
  await expect(fresh.row('Model comparison', 'beertax')).toContainText(/0\.365.*−0\.640/);
  await fresh.pick(name, content.subarray(0, -20));
  await expect(fresh.page.getByRole('alert')).toContainText('damaged');
  await expect(fresh.row('Model comparison', 'beertax')).toContainText('−0.640');
});

test('a link opens in a fresh profile with the same numbers, and only the columns in use', async ({
  app,
  page,
  browser,
  watch,
}) => {
  await app.open('wages.csv', exampleCsv('wages'), 'log(wage) ~ education + log(age) + gender');
  await app.button('Share').click();
  await expect(page.getByText('The link contains your data')).toBeVisible();
  await app.check('Hide the sentences').check();
  const fresh = watch(await browser.newPage());
  await fresh.page.goto(await linkOf(app));
  await expect(fresh.coefficient('log(age)')).toHaveText('0.508');
  await expect(fresh.page.getByRole('group', { name: 'Independent variables' }).getByRole('checkbox')).toHaveCount(4);
  await expect(fresh.check('Hide sentences')).toBeChecked();

  await app.check('Embed in a course page').check();
  await app.check('Start in presenter mode').check();
  await fresh.page.goto(await linkOf(app));
  await expect(fresh.button('Leave presenter mode')).toBeVisible();
  await fresh.page.goto((await linkOf(app)).slice(0, -40));
  await expect(fresh.page.getByRole('alert')).toContainText('damaged or incomplete');
});

test('data too large for a link are offered as a project file', async ({ app, page }) => {
  const rows = Array.from({ length: 5_000 }, (_, i) => `${Math.sin(i)},${Math.cos(i * i)}`);
  await app.open('large.csv', `y,x\n${rows.join('\n')}`, 'y ~ x');
  await app.button('Share').click();
  await expect(page.getByText('too large for a link')).toBeVisible();
  expect((await app.download(() => app.button('Save project file').click())).name).toBe('large.leastwise');
});

test('the frozen version 1 file and link still open', async ({ app, page }) => {
  await app.pick('frozen.leastwise', readFileSync('fixtures/project/version-1.leastwise'));
  await expect(app.coefficient('x')).toHaveText('2.000');
  await app.button(/^Leastwise/).click();
  await expect(app.button('Choose a file')).toBeVisible();
  await page.goto(`./${readFileSync('fixtures/project/version-1.link', 'utf8')}`);
  await expect(app.coefficient('x')).toHaveText('2.000');
});

test('the content security policy stops a request to another origin', async ({ app, page, baseURL }) => {
  app.tolerated = /Content Security Policy/;
  // The same server under another name is another origin.
  const elsewhere = baseURL!.replace('127.0.0.1', 'localhost');
  const blocked = page.evaluate((address) => {
    void fetch(address, { mode: 'no-cors' }).catch(() => {});
    return new Promise((resolve) =>
      document.addEventListener('securitypolicyviolation', ({ blockedURI }) => resolve(blockedURI)),
    );
  }, elsewhere);
  expect(await blocked).toBe(elsewhere);
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the whole app works offline', async ({ app, page, context }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await app.example('Stopping distances');
    await expect(app.figure('Fitted model').locator('.point')).toHaveCount(50);
    await app.saved('distance ~ speed');
    await page.reload();
    await expect(app.coefficient('speed')).toHaveText('3.932');
    await app.button('Export').click();
    expect((await app.download(() => app.button('Save script').click())).content.toString()).toContain('lm(');
  });
});
