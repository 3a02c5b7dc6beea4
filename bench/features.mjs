// Every feature's time on a small and a large file.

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

export async function tour(page, file) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, file, formulaOf(10));
  await rest(page, 3_000);
  const times = {};
  for (const [name, act] of Object.entries(featuresOn(page))) times[name] = await timed(page, act);
  return times;
}

export async function features(browser) {
  const tours = [[], []];
  for (let run = 0; run < RUNS; run++)
    for (const [i, file] of [FILES.medium(), FILES.tall()].entries())
      tours[i].push({ ...(await inFreshPage(browser, (page) => tour(page, file))), ...(await autosave(file)) });
  printTable(
    ['Feature, with 10 predictors', '5,000 rows', '1,000,000 rows'],
    Object.keys(tours[0][0]).map((name) => [
      name,
      ...tours.map((runs) => duration(median(runs.map((times) => times[name])))),
    ]),
  );
}
