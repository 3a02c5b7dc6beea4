// What a user waits for, beside a peer doing the same work in the same run.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { FILES, formulaOf } from './data.mjs';
import { alternate, duration, inFreshPage, printTable, repeat } from './harness.mjs';
import { changeFormula, choose, firstVisit, open, rest, tick } from './leastwise.mjs';
import { duckDbLoad, loadIntoWebR, startWebR, timeInR, timeInWebR } from './peers.mjs';

/** A model that no earlier run has fitted: one predictor is transformed. */
const oneTermChanged = (count, run) => formulaOf(count).replace(new RegExp(`\\bx${run + 1}\\b`), 'abs($&)');
/** A model on other rows, so that nothing of an earlier factorisation can be reused. */
const onOtherRows = (count, run) => formulaOf(count).replace('y', `ifelse(x1 > ${3 + run / 10}, 0/0, y)`);
const readInR = (file) => `d <- data.table::fread(${JSON.stringify(file)})`;

async function changedModels(browser, name, file, count, target) {
  const [term, rows] = await inFreshPage(browser, async (page) => {
    await open(page, file, formulaOf(count));
    return [
      await repeat((run) => changeFormula(page, oneTermChanged(count, run))),
      await repeat((run) => changeFormula(page, onOtherRows(count, run))),
    ];
  });
  const peer = await inFreshPage(browser, async (page) => {
    await loadIntoWebR(page, file);
    return repeat((run) => timeInWebR(page, `summary(lm(${oneTermChanged(count, run)}, d))`));
  });
  return [
    [`${name}: a changed term to its table`, term, 'webR `summary(lm())`', peer, target],
    [`${name}: a model on other rows, with nothing to reuse`, rows, 'webR `summary(lm())`', peer, target],
  ];
}

export const TARGETS = {
  async load(browser) {
    const [ours, peer] = await alternate([
      () => inFreshPage(browser, (page) => open(page, FILES.tall(), formulaOf(10))),
      () => inFreshPage(browser, (page) => duckDbLoad(page, FILES.tall())),
    ]);
    return [['Tall: file chosen to coefficient table', ours, 'DuckDB-Wasm starting and loading', peer, 1.5]];
  },

  tall: (browser) => changedModels(browser, 'Tall', FILES.tall(), 10, 4),
  wide: (browser) => changedModels(browser, 'Wide', FILES.wide(), 100, 2),

  async robust(browser) {
    const ours = await inFreshPage(browser, async (page) => {
      await open(page, FILES.tall(), formulaOf(10));
      return repeat(async (run) => {
        await changeFormula(page, oneTermChanged(10, run));
        const time = await choose(page, 'Standard errors', 'HC3');
        await choose(page, 'Standard errors', 'classical');
        return time;
      });
    });
    const peer = timeInR(
      ['data.table', 'sandwich'],
      `${readInR(FILES.tall())}; m <- lm(${formulaOf(10)}, d)`,
      'sandwich::vcovHC(m, "HC3")',
    );
    return [['Tall: switch to HC3', ours, 'R `vcovHC`', peer, 8]];
  },

  async effects(browser) {
    const ours = await inFreshPage(browser, async (page) => {
      await open(page, FILES.panel(), `${formulaOf(5)} | firm`);
      await choose(page, 'Standard errors', 'cluster');
      return repeat(async (run) => {
        await changeFormula(page, `y ~ x${(run % 5) + 1}`);
        return changeFormula(page, `${oneTermChanged(5, run % 5)} | firm + year`);
      });
    });
    const setup = `${readInR(FILES.panel())}; fixest::setFixest_nthreads(0)`;
    const peer = timeInR(
      ['data.table', 'fixest'],
      setup,
      `fixest::coeftable(fixest::feols(${oneTermChanged(5, 0)} | firm + year, d, cluster = ~firm))`,
    );
    return [['Panel: two absorbed effects, clustered', ours, 'R `fixest`', peer, 1 / 1.5]];
  },

  async visit(browser) {
    const site = new URL('../dist/site/', import.meta.url);
    const scripts = readFileSync(new URL('index.html', site), 'utf8').match(/assets\/[\w.-]+\.js/g);
    const size = scripts.reduce((bytes, path) => bytes + gzipSync(readFileSync(new URL(path, site))).length, 0);
    const [ours, peer] = await alternate([
      () => inFreshPage(browser, firstVisit),
      () => inFreshPage(browser, startWebR),
    ]);
    return [
      [
        `First visit to an example’s table (${Math.round(size / 1000)} kB of script before the first screen)`,
        ours,
        'webR starting',
        peer,
        3,
      ],
    ];
  },

  async small(browser) {
    const [ours, peer] = await inFreshPage(browser, (page) =>
      inFreshPage(browser, async (peerPage) => {
        await loadIntoWebR(peerPage, FILES.small());
        await open(page, FILES.small(), formulaOf(2));
        return alternate([
          (run) => tick(page, `x${(run % 8) + 3}`),
          async (run) => {
            // Our charts below the fold are drawn later, and must not take a core from the peer.
            await rest(page, 1_500);
            return timeInWebR(peerPage, `m <- lm(${formulaOf((run % 8) + 3)}, d); summary(m); plot(m)`);
          },
        ]);
      }),
    );
    return [['1,000 rows: a tick to tables and plots', ours, 'webR `summary(lm())` and `plot()`', peer, 2]];
  },
};

export function printTargets(rows) {
  const cells = rows.map(([work, ours, name, peer, target]) => [
    work,
    duration(ours),
    name,
    duration(peer),
    peer ? `${(peer / ours).toFixed(2)}×` : '',
    `${Number(target.toFixed(2))}×`,
  ]);
  printTable(['Work', 'Leastwise', 'Peer', 'Its time', 'Ratio', 'Target'], cells);
}
