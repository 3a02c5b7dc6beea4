// The steps that journeys share. Every journey fails on a console error or a request to another origin.
// Expected numbers in the journeys come from expected.R.

import { test as base, expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

export { expect };

export const exampleCsv = (id: string) => readFileSync(`public/examples/${id}.csv`, 'utf8');

export class App {
  /** Console errors that a journey causes on purpose. */
  tolerated = /^$/;
  readonly faults: string[] = [];

  constructor(
    readonly page: Page,
    origin: string,
  ) {
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on(
      'request',
      (request) =>
        /^(?:data|blob):/.test(request.url()) ||
        new URL(request.url()).hostname === new URL(origin).hostname ||
        this.faults.push(`Requested ${request.url()}`),
    );
  }

  get formula() {
    return this.page.getByRole('textbox', { name: 'Formula' });
  }
  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true });
  table = (name: string) => this.page.getByRole('table', { name, exact: true });
  figure = (name: string) => this.page.getByRole('figure', { name, exact: true });
  check = (name: string) => this.page.getByRole('checkbox', { name, exact: true });
  choose = (name: string, option: string) =>
    this.page.getByRole('combobox', { name, exact: true }).selectOption(option);
  tab = (name: string) => this.page.getByRole('tab', { name }).click();
  lesson = (name: string) => this.page.getByRole('radio', { name }).check();
  row = (table: string, heading: string | RegExp) =>
    this.table(table)
      .getByRole('row')
      .filter({ has: this.page.getByRole('rowheader', { name: heading }) });
  readout = (name: string | RegExp) =>
    this.page
      .locator('.readouts > div')
      .filter({ has: this.page.getByText(name, { exact: true }) })
      .locator('dd');

  /** Column 0 is the estimate, then the standard error, t and p. */
  coefficient(term: string, column = 0) {
    return this.row('Coefficients', new RegExp(`^${term.replace(/[()$]/g, '\\$&')}(?: vs .*)?$`))
      .getByRole('cell')
      .nth(column);
  }

  async example(title: string) {
    await this.page.getByRole('button', { name: title }).last().click();
    await expect(this.page.getByRole('heading', { level: 1 })).toContainText(title);
  }

  async pick(name: string, content: string | Buffer) {
    await this.page
      .getByLabel('Open data file')
      .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
  }

  async open(name: string, content: string | Buffer, formula?: string) {
    await this.pick(name, content);
    await expect(this.page.getByRole('heading', { level: 1 })).toContainText(name);
    if (formula) await this.fit(formula);
  }

  /** A real drop event. */
  async drop(files: Record<string, string>) {
    await this.page.evaluate((contents) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(contents)) dataTransfer.items.add(new File([text], name));
      for (const type of ['dragover', 'drop'])
        document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
  }

  async type(label: string, text: string) {
    const field = this.page.getByRole('textbox', { name: label, exact: true });
    // In Firefox the driver's fill() sets the value in a way that React does not notice.
    if (this.page.context().browser()?.browserType().name() === 'firefox') {
      await field.clear();
      await field.pressSequentially(text);
    } else await field.fill(text);
    await field.press('Enter');
  }

  fit = (formula: string) => this.type('Formula', formula);

  async menu(name: string, ...items: string[]) {
    await this.button(name).click();
    for (const item of items)
      await this.page
        .locator('[role^=menuitem]')
        .filter({ hasText: new RegExp(`^${item}$`) })
        .click();
    await expect(this.page.getByRole('menu')).toHaveCount(0);
  }

  async options() {
    await this.page.locator('summary', { hasText: 'Options' }).click();
  }

  /** Waits until nothing is being computed or drawn. */
  async settled() {
    await expect(this.page.locator('[aria-busy=true], [data-drawn=false], .chart.waiting')).toHaveCount(0);
  }

  async download(act: () => Promise<unknown>) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
  }

  /** Waits until autosave holds a work whose record contains `text`. */
  async saved(text: string) {
    const records = () =>
      new Promise<string>((resolve) => {
        const opening = indexedDB.open('leastwise');
        opening.onsuccess = () => {
          const reading = opening.result.transaction('works').objectStore('works').getAll();
          reading.onsuccess = () => resolve(JSON.stringify(reading.result));
        };
      });
    await expect.poll(() => this.page.evaluate(records)).toContain(text);
  }
}

export const test = base.extend<{ app: App; watch: (page: Page) => App }>({
  async watch({ baseURL }, provide) {
    const apps: App[] = [];
    await provide((page) => apps[apps.push(new App(page, baseURL!)) - 1]);
    expect(apps.flatMap((app) => app.faults.filter((fault) => !app.tolerated.test(fault)))).toEqual([]);
  },
  async app({ page, watch }, provide) {
    const app = watch(page);
    await page.goto('./');
    await provide(app);
  },
});

/** Seeded rows in which y is 1 + 2a − b plus noise, so that those are the estimates to two decimals. */
export function largeCsv(rows: number) {
  let state = 1;
  const next = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647 - 0.5;
  const lines = Array.from({ length: rows }, () => {
    const [a, b] = [next() * 10, next() * 10];
    return [1 + 2 * a - b + next() / 10, a, b].map((value) => value.toFixed(5)).join();
  });
  return `y,a,b\n${lines.join('\n')}\n`;
}
