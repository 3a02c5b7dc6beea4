// How much work falls on the page's own thread in each tab, with a small file and a large one.

import { FILES, formulaOf } from './data.mjs';
import { featuresOn, tour } from './features.mjs';
import { duration, inFreshPage, median, printTable, RUNS } from './harness.mjs';
import { open, rest } from './leastwise.mjs';

/** Long enough for the charts out of view, which are drawn after a delay. */
const SPARE_MS = 1_500;

/** The first feature of each tab. */
const TAB_STARTS = {
  'Data tab': 'Data',
  'Diagnostics: linearity': 'Diagnostics',
  'Simple versus multiple': 'Compare',
  Predict: 'Predict',
  'Learn: by hand': 'Learn',
  'Export: R script': 'Export',
};
const TABS = ['Results', ...Object.values(TAB_STARTS)];

/** For each tab, in milliseconds: the processor time of all the page's tasks, of its longest, and that by the clock. */
function pageWork(traceEvents) {
  const marks = TABS.map((tab) => traceEvents.find(({ name }) => name === `tab ${tab}`));
  const [{ pid, tid }] = marks;
  const tasks = traceEvents.filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid);
  return marks.map(({ ts: start }, i) => {
    const own = tasks.filter(({ ts }) => ts >= start && ts < (marks[i + 1]?.ts ?? Infinity));
    const milliseconds = (clock) => own.map((task) => (task[clock] ?? 0) / 1_000).sort((a, b) => b - a);
    return [milliseconds('tdur').reduce((a, b) => a + b), milliseconds('tdur')[0], milliseconds('dur')[0]];
  });
}

/** Waits a set time after each act, since watching for its end would itself be work for the page. */
async function tracedTour(page, file, times) {
  const browser = page.context().browser();
  const enter = (tab) => page.evaluate((name) => performance.mark(name), `tab ${tab}`);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, file, formulaOf(9));
  await rest(page, 3_000);
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'] });
  await enter('Results');
  await page.evaluate((text) => probe.formula(text), formulaOf(10));
  await page.waitForTimeout(2 * SPARE_MS);
  for (const [name, act] of Object.entries(featuresOn(page))) {
    if (name in TAB_STARTS) await enter(TAB_STARTS[name]);
    await Promise.all([act(), page.waitForTimeout(1.25 * times[name] + SPARE_MS)]);
  }
  return pageWork(JSON.parse(await browser.stopTracing()).traceEvents);
}

export async function pageThread(browser) {
  const times = await inFreshPage(browser, (page) => tour(page, FILES.tall()));
  const tours = [[], []];
  for (let run = 0; run < RUNS; run++)
    for (const [i, file] of [FILES.medium(), FILES.tall()].entries())
      tours[i].push(await inFreshPage(browser, (page) => tracedTour(page, file, times)));
  const both = (tab, measure) =>
    tours.map((runs) => duration(median(runs.map((work) => work[tab][measure])))).join(' / ');
  printTable(
    ['Page’s thread, at 5,000 / 1,000,000 rows', 'All tasks', 'Longest task', 'Longest, by the clock'],
    TABS.map((name, tab) => [name, both(tab, 0), both(tab, 1), both(tab, 2)]),
  );
}
