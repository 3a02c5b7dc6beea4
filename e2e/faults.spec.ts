import { exampleCsv, expect, largeCsv, test } from './app';

const stopping = exampleCsv('stopping');
/** Several seconds of arithmetic on the large file. */
const SLOW_MODEL = 'y ~ poly(a, 12) * poly(b, 12)';

test('a worker killed in mid-fit is replaced, and the fit arrives', async ({ app, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    let killed = false;
    Worker.prototype.postMessage = function (...message: Parameters<typeof post>) {
      post.apply(this, message);
      if (killed || !JSON.stringify(message).includes('y ~ a + b')) return;
      killed = true;
      this.terminate();
    } as typeof post;
  });
  await page.reload();
  await app.open('large.csv', largeCsv(100_000), 'y ~ a + b');
  await expect(app.coefficient('b')).toHaveText('−1.000');
});

for (const state of ['running', 'missing']) {
  test(`with helper threads ${state}, a large file and a wide fit give the right slopes`, async ({ app, page }) => {
    app.tolerated = /404/;
    // Playwright cannot stop the request of a worker's own worker, so the script that makes it is changed.
    await page.context().route('**/assets/shared-*.js', async (route) => {
      const script = await (await route.fetch()).text();
      const body = state === 'missing' ? script.replace('helper.worker', 'missing') : script;
      await route.fulfill({ body, contentType: 'text/javascript' });
    });
    await page.reload();
    const kinks = Array.from({ length: 30 }, (_, j) => `abs(a * b - ${j / 3})`);
    await app.open('large.csv', largeCsv(400_000), `y ~ a + b + ${kinks.join(' + ')}`);
    await expect(app.coefficient('a')).toHaveText('2.000');
    await expect(app.coefficient('b')).toHaveText('−1.000');
    expect(page.workers().some((worker) => worker.url().includes('helper'))).toBe(state === 'running');
  });
}

test('long work shows progress and can be cancelled', async ({ app, page }) => {
  await app.open('large.csv', largeCsv(200_000), 'y ~ a + b');
  await expect(app.coefficient('a')).toHaveText('2.000');
  await expect(app.figure('Residuals against fitted values')).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await app.fit(SLOW_MODEL);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.button('Cancel').click();
  await expect(page.getByText('the last model that worked')).toContainText('y ~ a + b');
  // Its plots stay too, and are not computed again.
  await expect(app.figure('Fitted model')).toBeVisible();
  await expect.poll(() => page.workers()).toEqual([]);
  await app.fit('y ~ b + a + I(a^2)');
  await expect(app.coefficient('a²')).toBeVisible();
});

test('a second file dropped during a load wins, and several files are refused', async ({ app, page }) => {
  await app.pick('large.csv', largeCsv(400_000));
  await app.drop({ 'cars.csv': stopping });
  await expect(page.getByRole('heading', { level: 1 })).toContainText('cars.csv');
  await app.drop({ 'a.csv': stopping, 'b.csv': stopping });
  await expect(page.getByRole('alert')).toContainText('one at a time');
  await page.evaluate(
    () => (DataTransferItem.prototype.webkitGetAsEntry = () => ({ isDirectory: true }) as FileSystemEntry),
  );
  await app.drop({ folder: '' });
  await expect(page.getByRole('alert')).toContainText('folder');
  await app.fit('distance ~ speed');
  await expect(app.coefficient('speed')).toHaveText('3.932');
});

test('models changed as fast as possible end on the last one', async ({ app }) => {
  await app.open('wages.csv', exampleCsv('wages'), 'log(wage) ~ education + log(age)');
  await app.check('gender').evaluate(async (box: HTMLElement) => {
    for (let click = 0; click < 41; click++) await new Promise((resolve) => setTimeout(() => resolve(box.click())));
  });
  await app.settled();
  await expect(app.coefficient('gender: male')).toHaveText('0.257');
});

test('a refused model leaves the last good one, dimmed and named', async ({ app, page }) => {
  await app.example('Penguins’ bills');
  await expect(app.coefficient('bill_length')).toHaveText('0.200');
  await app.fit('species ~ bill_length');
  await expect(page.getByRole('alert')).toContainText('species is text');
  await expect(page.locator('[aria-busy=true]').getByRole('table', { name: 'Coefficients' })).toBeVisible();
  await expect(app.figure('Residuals against fitted values')).toBeVisible();
  await page.getByRole('alert').getByRole('button', { name: 'Undo' }).click();
  await expect(app.formula).toHaveValue('bill_depth ~ bill_length + species');
});

test('a plot stays in place from a refused model to the next good one', async ({ app, page }) => {
  await app.example('Stopping distances');
  await app.settled();
  const plot = await app.figure('Fitted model').elementHandle();
  await app.fit('I(0 * distance) ~ speed');
  await expect(page.getByRole('alert')).toContainText('nothing to explain');
  await app.fit('distance ~ log(speed)');
  await expect(app.coefficient('log(speed)')).toBeVisible();
  await app.settled();
  expect(await plot!.evaluate((figure) => figure.isConnected)).toBe(true);
});

for (const [state, sabotage] of Object.entries({
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  },
})) {
  test(`with storage ${state} the app says so and keeps working`, async ({ app, page }) => {
    await page.addInitScript(sabotage);
    await page.reload();
    await app.open('cars.csv', stopping, 'distance ~ speed');
    await expect(page.getByRole('alert')).toContainText(`storage is ${state}`);
    await expect(app.coefficient('speed')).toHaveText('3.932');
  });
}

test('a lazy part that fails to load leaves the other panels working, and a reload mends it', async ({ app, page }) => {
  app.tolerated = /ERR_FAILED|dynamically imported/;
  await page.route('**/plotly-*.js', (route) => route.abort());
  await page.reload();
  await app.example('Stopping distances');
  await expect(page.getByRole('alert').first()).toContainText('could not be loaded');
  await expect(app.coefficient('speed')).toHaveText('3.932');
  await page.unrouteAll();
  await app.button('Reload').first().click();
  await expect(app.figure('Fitted model').locator('.point')).toHaveCount(50);
});

test('if the workbench itself fails to load, opening a file offers a reload', async ({ app, page }) => {
  app.tolerated = /ERR_FAILED|dynamically imported/;
  await page.route('**/Workbench-*.js', (route) => route.abort());
  await page.reload();
  await app.pick('cars.csv', stopping);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll();
  await app.button('Reload').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('cars.csv');
});
