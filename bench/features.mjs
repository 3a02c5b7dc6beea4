// Every feature's time on a small and a large file, and how much of it falls on the page's own thread.

import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.mjs';
import { FILES, formulaOf } from './data.mjs';
import { duration, inFreshPage, median, printTable, RUNS } from './harness.mjs';
import { changeFormula, open, rest } from './leastwise.mjs';

/** From an act to everything in view having settled. */
export async function timed(page, act) {
  await rest(page, 200);
  const start = performance.now();
  await act();
  await page.evaluate(() =>
    probe
      .painted()
      .then(probe.painted)
      .then(() => probe.until(probe.settled)),
  );
  return performance.now() - start;
}

export function featuresOn(page) {
  const tab = (name) => () => page.getByRole('tab', { name }).click();
  const button = (name) => () => page.getByRole('button', { name, exact: true }).first().click();
  const reveal = (name) => () =>
    page
      .getByRole('heading', { name, exact: true })
      .first()
      .evaluate((heading) => heading.scrollIntoView());
  const lesson = (name) => async () => {
    await page.getByRole('radio', { name }).check();
    await page.locator('[data-drawn=true], .tex').first().waitFor();
  };
  const saved = (name) => () => Promise.all([page.waitForEvent('download'), button(name)()]);
  return {
    'Results: sentences': reveal('What it says'),
    'Results: Q-Q plot and histogram': reveal('Normal Q-Q plot'),
    'Standard errors side by side': () => page.getByLabel('Show all choices').check(),
    'Data tab': tab('Data'),
    'Grid sort': () =>
      page
        .getByRole('grid')
        .getByRole('button', { name: 'x1', exact: true })
        .click()
        .then(() => page.locator('[aria-sort]').waitFor()),
    'Column statistics': () =>
      page
        .locator('.column-summary')
        .scrollIntoViewIfNeeded()
        .then(() => page.getByRole('table', { name: 'Columns' }).waitFor()),
    'Correlations and scatterplot matrix': reveal('Correlations'),
    'Diagnostics: linearity': () => tab('Diagnostics')().then(reveal('Linearity')),
    'Diagnostics: constant variance': reveal('Constant variance'),
    'Diagnostics: independence': reveal('Independence'),
    'Diagnostics: normality': reveal('Normality'),
    'Diagnostics: influence': reveal('Influence'),
    'Simple versus multiple': () => tab('Compare')().then(button('Simple versus multiple')),
    Predict: tab('Predict'),
    'Learn: by hand': tab('Learn'),
    'Learn: controlling for': lesson('Controlling for'),
    'Learn: R²': lesson('Where R² comes from'),
    'Learn: 1,000 samples': () =>
      lesson('Sampling')()
        .then(button('Draw 1,000'))
        .then(() => page.getByText('1,001', { exact: true }).waitFor()),
    'Export: R script': () => button('Export')().then(saved('Save script')),
    'Export: Word report': saved('Save for Word'),
    'Export: data with results': saved('Save as CSV'),
    'Export: project file': saved('Save project file'),
  };
}

/** Runs in the page: keeps the time that each of autosave's writes takes. */
function watchAutosave() {
  const { transaction } = IDBDatabase.prototype;
  window.saves = [];
  IDBDatabase.prototype.transaction = function (stores, mode) {
    const [started, start] = [transaction.call(this, stores, mode), performance.now()];
    if (mode === 'readwrite') started.addEventListener('complete', () => saves.push(performance.now() - start));
    return started;
  };
}

/** In a profile on disk, since a private one stores nothing there. */
async function autosave(file) {
  const context = await chromium.launchPersistentContext('', { executablePath: findChromium() });
  const page = await context.newPage();
  await page.addInitScript(watchAutosave);
  await open(page, file, formulaOf(9));
  await rest(page, 4_000);
  await changeFormula(page, formulaOf(10));
  await rest(page, 1_000);
  const saves = await page.evaluate(() => window.saves);
  await context.close();
  return { 'Autosave: the file, once': saves[0], 'Autosave: a change': saves.at(-1) };
}

/** Watches the page's own thread, until the function that it gives is called. */
async function watchPageThread(page) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'] });
  await page.evaluate(() => performance.mark('page-thread'));
  return async () => {
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const { pid, tid } = traceEvents.find(({ name }) => name === 'page-thread');
    const tasks = traceEvents.filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid);
    const milliseconds = (clock) => tasks.map((task) => (task[clock] ?? 0) / 1_000).sort((a, b) => b - a);
    return {
      'Page’s thread: longest task': milliseconds('dur')[0],
      'Page’s thread: longest task, processor time': milliseconds('tdur')[0],
      'Page’s thread: all tasks, processor time': milliseconds('tdur').reduce((a, b) => a + b),
    };
  };
}

async function tour(page, file) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, file, formulaOf(10));
  // From here, since a small file's plots are all drawn at once and a large one's only when they are reached.
  const pageThread = await watchPageThread(page);
  await rest(page, 3_000);
  const times = {};
  for (const [name, act] of Object.entries(featuresOn(page))) times[name] = await timed(page, act);
  const work = await pageThread();
  return { ...times, ...(await autosave(file)), ...work };
}

export async function features(browser) {
  const tours = [[], []];
  for (let run = 0; run < RUNS; run++)
    for (const [i, file] of [FILES.medium(), FILES.tall()].entries())
      tours[i].push(await inFreshPage(browser, (page) => tour(page, file)));
  printTable(
    ['Feature, with 10 predictors', '5,000 rows', '1,000,000 rows'],
    Object.keys(tours[0][0]).map((name) => [
      name,
      ...tours.map((runs) => duration(median(runs.map((times) => times[name])))),
    ]),
  );
}
