// Drives the production build as a user would. Clocks run inside the page, from the user's act to the next paint.

import { host } from './harness.mjs';

const SITE = await host(new URL('../dist/site', import.meta.url));

/** Runs in the page. */
function installProbes() {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const probe = {
    $: (selector) => document.querySelector(selector),
    until: (test) =>
      new Promise((resolve) => {
        const check = () => test() && (observer.disconnect(), resolve());
        const observer = new MutationObserver(check);
        observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
        check();
      }),
    table: () => probe.$('table[aria-label=Coefficients]')?.parentElement.parentElement.textContent,
    /** Nothing in view is waiting for the worker or for a redraw. */
    settled: () =>
      ![...document.querySelectorAll('[aria-busy=true], [data-drawn=false], .chart.waiting')].some((element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return top < innerHeight && bottom > 0;
      }),
    set(element, value) {
      Object.getOwnPropertyDescriptor(Object.getPrototypeOf(element), 'value').set.call(element, value);
      element.dispatchEvent(new Event(element.tagName === 'SELECT' ? 'change' : 'input', { bubbles: true }));
    },
    field: (label) => [...document.querySelectorAll('label')].find(({ textContent }) => textContent === label).control,
    formula(text) {
      probe.set(probe.field('Formula'), text);
      probe.field('Formula').dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
    },
    /** From `act` to a changed coefficient table, and with `plots` to everything in view being redrawn. */
    async time(act, plots) {
      const [before, start] = [probe.table(), performance.now()];
      await act();
      await probe.until(() => probe.table() && probe.table() !== before);
      if (plots) {
        await painted();
        await probe.until(probe.settled);
      }
      await painted();
      return performance.now() - start;
    },
    painted,
  };
  window.probe = probe;
}

export async function visit(page) {
  await page.addInitScript(installProbes);
  await page.goto(SITE);
}

/** Waits until the page has been settled for a moment, as it is when a user makes the next change. */
export async function rest(page, quiet = 400) {
  for (let calm = 0; calm < quiet; calm += 100) {
    await page.waitForTimeout(100);
    if (!(await page.evaluate(() => probe.settled()))) calm = -100;
  }
}

/** From choosing the file to its table, with the formula entered the moment that there is a box for it. */
export async function openAndFit(page, file, formula) {
  await page.evaluate((text) => {
    const chosen = new Promise((resolve) => addEventListener('change', resolve, { capture: true, once: true }));
    window.timed = chosen.then(() =>
      probe.time(() => probe.until(() => probe.$('textarea:enabled')).then(() => probe.formula(text))),
    );
  }, formula);
  await page.getByLabel('Open data file').setInputFiles(file);
  return page.evaluate(() => window.timed);
}

/** From choosing the file to the message that refuses it. */
export async function refusalOf(page, file) {
  await page.evaluate(() => {
    const chosen = new Promise((resolve) => addEventListener('change', resolve, { capture: true, once: true }));
    window.timed = chosen.then(async ({ timeStamp }) => {
      await probe.until(() => probe.$('[role=alert]')?.textContent.includes('at most'));
      return performance.now() - timeStamp;
    });
  });
  await page.getByLabel('Open data file').setInputFiles(file);
  return page.evaluate(() => window.timed);
}

export async function open(page, file, formula) {
  await visit(page);
  // Long enough to read the first screen, and for the offline copy to be made.
  await page.waitForTimeout(3_000);
  return openAndFit(page, file, formula);
}

export async function changeFormula(page, formula, quiet) {
  await rest(page, quiet);
  return page.evaluate((text) => probe.time(() => probe.formula(text)), formula);
}

export async function choose(page, label, value) {
  await rest(page);
  return page.evaluate(([name, choice]) => probe.time(() => probe.set(probe.field(name), choice)), [label, value]);
}

export async function tick(page, column) {
  await rest(page, 1_500);
  return page.evaluate((name) => probe.time(() => probe.field(name).click(), true), column);
}

/** From the start of the navigation to the first example's table. */
export async function firstVisit(page) {
  await page.addInitScript(installProbes);
  await page.addInitScript(() => {
    window.timed = probe
      .until(() => probe.$('.examples button'))
      .then(() => probe.time(() => probe.$('.examples button').click()))
      .then(() => performance.now());
  });
  await page.goto(SITE);
  return page.evaluate(() => window.timed);
}
