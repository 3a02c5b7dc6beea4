// Files of other shapes, sizes and formats, through the page and the command line; and files past the limits.

import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { FILES, formulaOf } from './data.mjs';
import { duration, inFreshPage, megabytes, printTable, repeat, RUNS } from './harness.mjs';
import { open, openAndFit, refusalOf, visit } from './leastwise.mjs';

const SHAPES = [
  ['1,000 rows, 10 predictors', FILES.small, formulaOf(10)],
  ['Tall', FILES.tall, formulaOf(10)],
  ['Tall, with semicolons and decimal commas', FILES.commas, formulaOf(10)],
  ['Tall, as .dta', FILES.stata, formulaOf(10)],
  ['1,000,000 rows with quoted names, missing cells and 40 levels', FILES.mixed, `${formulaOf(5)} + region`],
  ['1,000,000 rows with currency, percentages and time stamps', FILES.ledger, 'amount ~ share + time'],
  ['1,000 rows, as .xlsx', () => FILES.workbook(1_000), formulaOf(10)],
  ['100,000 rows, as .xlsx', () => FILES.workbook(100_000), formulaOf(10)],
  ['Tall, as .xlsx', () => FILES.workbook(1_000_000), formulaOf(10)],
  ['Wide', FILES.wide, formulaOf(100)],
  ['5,000 rows, 1,000 predictors', FILES.broad, 'y ~ .'],
  ['10,000,000 rows, 10 predictors', FILES.huge, formulaOf(10)],
];

const TOO_LARGE = [
  ['Refused: too many bytes', FILES.oversized],
  ['Refused: 30,000,000 rows', FILES.overlong],
  ['Refused: 6,000 columns', FILES.overwide],
];

function timeCommand(file, formula, status = 0) {
  const start = performance.now();
  const result = spawnSync(process.execPath, ['dist/cli/leastwise.js', 'fit', file, formula, '--json']);
  if (result.status !== status) throw new Error(`fit ${file} ended with ${result.status}: ${result.stderr}`);
  return performance.now() - start;
}

/** Also shows that the tab still works afterwards. */
async function timeRefusal(page, file) {
  await visit(page);
  await page.waitForTimeout(3_000);
  const time = await refusalOf(page, file);
  await openAndFit(page, FILES.small(), formulaOf(2));
  return time;
}

export async function shapes(browser) {
  const rows = [];
  const add = async (name, file, inPage, inTerminal) =>
    rows.push([
      name,
      megabytes(statSync(file).size),
      duration(await repeat(() => inFreshPage(browser, inPage), Math.min(RUNS, 3))),
      duration(await repeat(inTerminal, Math.min(RUNS, 3))),
    ]);
  for (const [name, make, formula] of SHAPES) {
    const file = make();
    await add(
      name,
      file,
      (page) => open(page, file, formula),
      () => timeCommand(file, formula),
    );
  }
  for (const [name, make] of TOO_LARGE) {
    const file = make();
    await add(
      name,
      file,
      (page) => timeRefusal(page, file),
      () => timeCommand(file, 'y ~ x1', 1),
    );
  }
  printTable(['File to table', 'Size', 'In the page', '`leastwise fit`'], rows);
}
