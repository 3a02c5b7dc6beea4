import { chromium } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { findChromium } from '../scripts/chromium.mjs';

export const RUNS = Number(process.env.RUNS ?? 5);

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Each measure's median, in milliseconds. They take turns, so that a slow spell of the machine falls on all alike. */
export async function alternate(measures, runs = RUNS) {
  const times = measures.map(() => []);
  for (let run = 0; run < runs; run++) for (const [i, measure] of measures.entries()) times[i].push(await measure(run));
  return times.map(median);
}

export const repeat = async (measure, runs) => (await alternate([measure], runs))[0];

/** A plain static host on loopback, with no cross-origin isolation. */
export async function host(folder) {
  // webR unpacks its .gz files itself, so they must arrive as they are.
  const setHeaders = (response) => response.setHeader('Content-Encoding', 'identity');
  const server = createServer(sirv(fileURLToPath(folder), { setHeaders })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  server.unref();
  return `http://127.0.0.1:${server.address().port}/`;
}

export const launch = (args) => chromium.launch({ executablePath: findChromium(), args });

/** Runs `work` on a page in a profile of its own, with nothing cached. */
export async function inFreshPage(browser, work) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  context.setDefaultTimeout(300_000);
  try {
    return await work(await context.newPage());
  } finally {
    await context.close();
  }
}

export function printTable(header, rows) {
  console.log(`\n${[header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

export const duration = (ms) =>
  ms === undefined ? 'not installed' : ms >= 1_000 ? `${(ms / 1_000).toFixed(2)} s` : `${Math.round(ms)} ms`;

export const megabytes = (bytes) => `${bytes < 1e7 ? (bytes / 1e6).toPrecision(2) : Math.round(bytes / 1e6)} MB`;
