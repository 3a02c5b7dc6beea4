// The memory that large files take, and the tall one over many changes of model and through every feature. Linux only.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { FILES, formulaOf } from './data.mjs';
import { featuresOn, timed } from './features.mjs';
import { inFreshPage, megabytes, printTable } from './harness.mjs';
import { changeFormula, openAndFit, rest, visit } from './leastwise.mjs';

const SAMPLE_MS = 20;
/** The browser shrinks its heaps after some eight idle seconds. */
const PAUSE_MS = 10_000;
const OTHER_FILES = [
  ['Wide', FILES.wide, formulaOf(100)],
  ['Tall, as .dta', FILES.stata, formulaOf(10)],
  ['Tall, as .xlsx', () => FILES.workbook(1_000_000), formulaOf(10)],
  ['10,000,000 rows', FILES.huge, formulaOf(10)],
  ['1,000,000 rows with quoted names', FILES.mixed, `${formulaOf(5)} + region`],
  ['1,000,000 rows with currency and time stamps', FILES.ledger, 'amount ~ share + time'],
  ['1,000,000 rows of 30 one-digit ratings', FILES.ratings, formulaOf(29)],
  ['1,000,000 rows of 30 one-letter answers', FILES.yesNo, formulaOf(31)],
  ['1,000,000 rows of 40 columns, 85% empty', FILES.sparse, formulaOf(3)],
  ['8,000 rows of 5,000 one-digit columns', FILES.genotypes, formulaOf(10)],
  ['10,000,000 rows of two short numbers', FILES.narrow, formulaOf(1)],
  ['5,000 rows, 1,000 predictors', FILES.broad, 'y ~ .'],
  ['100,000 rows, as .xlsx', () => FILES.workbook(100_000), formulaOf(10)],
];
let lastMessage = 0;

/** Playwright has no DevTools session for a worker, so its messages go through the browser's. */
async function ask(devTools, { targetId }, method) {
  const { sessionId } = await devTools.send('Target.attachToTarget', { targetId, flatten: false });
  const id = ++lastMessage;
  const reply = new Promise((resolve) =>
    devTools.on('Target.receivedMessageFromTarget', function listen({ message }) {
      if (JSON.parse(message).id !== id) return;
      devTools.off('Target.receivedMessageFromTarget', listen);
      resolve(JSON.parse(message).result);
    }),
  );
  await devTools.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) });
  return reply.finally(() => devTools.send('Target.detachFromTarget', { sessionId }));
}

/** What the page and its workers still hold once their garbage is collected. */
async function liveBytes(devTools) {
  const { targetInfos } = await devTools.send('Target.getTargets');
  let bytes = 0;
  for (const target of targetInfos.filter(({ type }) => type === 'page' || type === 'worker')) {
    await ask(devTools, target, 'HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize, backingStorageSize } = await ask(devTools, target, 'Runtime.getHeapUsage');
    bytes += usedSize + embedderHeapUsedSize + backingStorageSize;
  }
  return bytes;
}

/** Gives a function that reads the resident memory of the tab's process, garbage included. */
async function residentMeter(devTools) {
  const resident = ({ id }) =>
    1024 * Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1] ?? 0);
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  const [tab] = processInfo.filter(({ type }) => type === 'renderer').sort((a, b) => resident(b) - resident(a));
  return () => (existsSync(`/proc/${tab.id}`) ? resident(tab) : 0);
}

/** A new term each time, and every other time new rows too. */
function changedFormula(change) {
  const term = `x${(change % 9) + 1}`;
  const replacement = change % 2 ? `abs(${term} + ${change / 100})` : `log(${term} + ${2 + change / 200})`;
  return formulaOf(10).replace(`${term} `, `${replacement} `);
}

/** Opens the file after a small one, which shows what the app takes alone. Gives a function that makes a row. */
async function openWatched(page, devTools, file, formula) {
  await visit(page);
  await openAndFit(page, FILES.small(), formulaOf(2));
  await rest(page, 3_000);
  const resident = await residentMeter(devTools);
  const empty = { live: await liveBytes(devTools), resident: resident() };
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, resident())), SAMPLE_MS);
  page.on('close', () => clearInterval(sampler));

  await page.getByRole('button', { name: /^Leastwise/ }).click();
  await page.getByText('Recent work').waitFor();
  await openAndFit(page, file, formula);
  return async (name) => {
    await rest(page, 3_000);
    const [held, most] = [(await liveBytes(devTools)) - empty.live, peak - empty.resident];
    peak = 0;
    const { size } = statSync(file);
    return [name, megabytes(size), megabytes(held), megabytes(most), size < 1e6 ? '' : `${(most / size).toFixed(1)}×`];
  };
}

async function changeModels(page, devTools) {
  const row = await openWatched(page, devTools, FILES.tall(), formulaOf(10));
  const rows = [await row('Tall: opened and drawn')];
  for (let change = 1; change <= 200; change++) {
    await changeFormula(page, changedFormula(change), 0);
    if (change % 50 === 0) rows.push(await row(`Tall: model changes ${change - 49} to ${change}`));
  }
  return rows;
}

async function tour(page, devTools, name, file, pause = 0) {
  const row = await openWatched(page, devTools, file, formulaOf(10));
  for (const act of Object.values(featuresOn(page))) {
    await timed(page, act);
    await page.waitForTimeout(pause);
  }
  return row(`${name}: every feature, ${pause ? `${pause / 1_000} s apart` : 'without a pause'}`);
}

/** Each feature starts from a collected heap, so this leaves out the garbage of those before it. */
async function hungriestFeature(page, devTools) {
  const row = await openWatched(page, devTools, FILES.tall(), formulaOf(10));
  await row('Opening, which has a row of its own');
  const rows = [];
  for (const [name, act] of Object.entries(featuresOn(page))) {
    await timed(page, act);
    rows.push(await row(`Tall: the single feature that takes most (${name})`));
  }
  const peakOf = ([, , , peak]) => parseFloat(peak);
  return rows.reduce((most, next) => (peakOf(next) > peakOf(most) ? next : most));
}

export async function memory(browser) {
  const devTools = await browser.newBrowserCDPSession();
  const rows = await inFreshPage(browser, (page) => changeModels(page, devTools));
  for (const [name, make, formula] of OTHER_FILES) {
    const opened = async (page) => (await openWatched(page, devTools, make(), formula))(name);
    rows.push(await inFreshPage(browser, opened));
  }
  rows.push(await inFreshPage(browser, (page) => hungriestFeature(page, devTools)));
  // The small file shows what the features take whatever the file's size.
  for (const [name, file, pause] of [
    ['Tall', FILES.tall(), PAUSE_MS],
    ['Tall', FILES.tall()],
    ['5,000 rows', FILES.medium()],
  ])
    rows.push(await inFreshPage(browser, (page) => tour(page, devTools, name, file, pause)));
  printTable(['Memory above the app', 'File', 'Held afterwards', 'Peak', 'Peak over the file’s size'], rows);
}
