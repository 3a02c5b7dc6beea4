// npm run bench [-- NAME...]: the comparisons with peers, or the named measurements. RUNS sets the repetitions.

import { cpus } from 'node:os';
import { features } from './features.mjs';
import { launch } from './harness.mjs';
import { memory } from './memory.mjs';
import { pageThread } from './pageThread.mjs';
import { shapes } from './shapes.mjs';
import { printTargets, TARGETS } from './targets.mjs';

const SCALE = { features, thread: pageThread, shapes, memory };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TARGETS);
const browser = await launch();
console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
const rows = [];
for (const name of names.filter((candidate) => !SCALE[candidate])) rows.push(...(await TARGETS[name](browser)));
if (rows.length > 0) printTargets(rows);
for (const name of names) await SCALE[name]?.(browser);
await browser.close();
