// The memory that the tall file takes, over many changes of model and through every feature. Linux only.

import { readFileSync, statSync } from 'node:fs';
import { FILES, formulaOf } from './data.mjs';
import { featuresOn, timed } from './features.mjs';
import { inFreshPage, megabytes, printTable } from './harness.mjs';
import { changeFormula, openAndFit, rest, visit } from './leastwise.mjs';

const SAMPLE_MS = 20;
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
  const resident = ({ id }) => 1024 * Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]);
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  const [tab] = processInfo.filter(({ type }) => type === 'renderer').sort((a, b) => resident(b) - resident(a));
  return () => resident(tab);
}

/** A new term each time, and every other time new rows too. */
function changedFormula(change) {
  const term = `x${(change % 9) + 1}`;
  const replacement = change % 2 ? `abs(${term} + ${change / 100})` : `log(${term} + ${2 + change / 200})`;
  return formulaOf(10).replace(`${term} `, `${replacement} `);
}

async function measure(page, devTools) {
  await visit(page);
  await openAndFit(page, FILES.small(), formulaOf(2));
  await rest(page, 3_000);
  const resident = await residentMeter(devTools);
  const empty = { live: await liveBytes(devTools), resident: resident() };
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, resident())), SAMPLE_MS);
  const rows = [];
  async function record(name) {
    await rest(page, 3_000);
    rows.push([name, megabytes((await liveBytes(devTools)) - empty.live), megabytes(peak - empty.resident)]);
    peak = 0;
  }

  await page.getByRole('button', { name: /^Leastwise/ }).click();
  await page.getByText('Recent work').waitFor();
  await openAndFit(page, FILES.tall(), formulaOf(10));
  await record(`Opened and drawn (the app alone is ${megabytes(empty.resident)} resident)`);
  for (let change = 1; change <= 200; change++) {
    await changeFormula(page, changedFormula(change), 0);
    if (change % 50 === 0) await record(`Model changes ${change - 49} to ${change}`);
  }
  await changeFormula(page, formulaOf(10));
  for (const act of Object.values(featuresOn(page))) await timed(page, act);
  await record('Every feature in turn');
  clearInterval(sampler);
  return rows;
}

export async function memory(browser) {
  const devTools = await browser.newBrowserCDPSession();
  printTable(
    [`Memory above the app, for a file of ${megabytes(statSync(FILES.tall()).size)}`, 'Held afterwards', 'Peak'],
    await inFreshPage(browser, (page) => measure(page, devTools)),
  );
}
