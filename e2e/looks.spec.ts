// What a look at the screen would catch: labels cut off or overlapping, and marks left over from an earlier figure.

import { expect, largeCsv, test } from './app';

const TABS = ['Data', 'Results', 'Diagnostics', 'Predict', 'Learn', 'Compare'];

/** Long names, 30 independent variables, and one of them with 20 levels. */
function awkwardCsv() {
  let state = 1;
  const next = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const names = Array.from({ length: 28 }, (_, j) => (j % 3 ? `x${j}` : `survey_item_${j}_agreement_score`));
  const rows = Array.from({ length: 200 }, (_, i) => {
    const income = Math.round(200_000 * next());
    const others = names.map(() => next().toFixed(2));
    return [(income / 25 + 900 * next()).toFixed(2), income, ...others, `Mecklenburg district ${i % 20}`].join();
  });
  const header = ['Total annual spending on leisure', 'Household disposable income after tax', ...names, 'District'];
  return [header.join(), ...rows].join('\n');
}

/** Runs in the page. */
function blemishes() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const found = scrollWidth > clientWidth ? [`The page is ${scrollWidth} px wide`] : [];
  for (const plot of document.querySelectorAll('.plot')) {
    const frame = plot.getBoundingClientRect();
    const labels = [...plot.querySelectorAll('text')].map((label) => ({
      text: label.textContent,
      box: label.getBoundingClientRect(),
      slanted: /rotate\(-40/.test(label.getAttribute('transform') ?? ''),
    }));
    labels.forEach(({ text, box, slanted }, i) => {
      const beyond = [frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom];
      if (box.width > 0 && Math.max(...beyond) > 2.5) found.push(`${text} is cut off`);
      for (const other of slanted ? [] : labels.slice(0, i).filter((label) => !label.slanted)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across > 3 && down > 4) found.push(`${text} overlaps ${other.text}`);
      }
    });
  }
  return found;
}

for (const viewport of [
  { width: 390, height: 844 },
  { width: 1366, height: 768 },
]) {
  test(`at ${viewport.width} px no label is cut off or overlaps another`, async ({ app, page }) => {
    await app.open('A household survey with a rather long file name.csv', awkwardCsv());
    await app.fit('`Total annual spending on leisure` ~ .');
    await app.choose('x axis', 'District');
    await page.setViewportSize(viewport);
    for (const tab of TABS) {
      await app.tab(tab);
      if (tab === 'Compare') await app.button('Simple versus multiple').click();
      await expect(page.locator('.plot text').first()).toBeVisible();
      await app.settled();
      expect.soft(await page.evaluate(blemishes), tab).toEqual([]);
    }
  });
}

test('a long model folds its sentences, and keeps its two tables side by side in presenter mode', async ({
  app,
  page,
}) => {
  await app.open('survey.csv', awkwardCsv(), '`Total annual spending on leisure` ~ .');
  const sentences = page.locator('.readings li');
  await expect(sentences).toHaveCount(8);
  await app.button('Show all 44 sentences').click();
  await expect(sentences).toHaveCount(44);

  const topOf = async (name: string) => (await page.getByRole('heading', { name, exact: true }).boundingBox())!.y;
  const gap = async () => Math.abs((await topOf('Model fit')) - (await topOf('Coefficients')));
  await expect.poll(gap).toBeLessThan(5);
  await app.button('Presenter mode').click();
  await expect.poll(async () => (await topOf('Coefficients')) - (await topOf('Fitted model'))).toBeGreaterThan(0);
  await expect.poll(gap).toBeLessThan(5);
});

test('where there is nothing to show, a tab says why', async ({ app, page }) => {
  await app.open('line.csv', 'x,y\n1,2\n2,4\n3,6\n4,8\n', 'y ~ x');
  await app.tab('Diagnostics');
  await expect(page.getByRole('heading', { name: 'The fit is perfect' })).toBeVisible();
  await app.tab('Learn');
  await app.lesson('The plane');
  await expect(page.getByRole('heading', { name: 'Tick a second independent variable' })).toBeVisible();
});

test('a crowded plot leaves no dots behind when a smaller one takes its place', async ({ app }) => {
  await app.open('crowd.csv', largeCsv(1_000), 'y ~ a');
  const dots = app.figure('Fitted model').locator('canvas');
  await expect(dots).toBeVisible();
  await app.fit('y ~ sqrt(a - 4.5)');
  await expect(app.coefficient('sqrt(a - 4.5)')).toBeVisible();
  await app.settled();
  await expect(dots).toBeHidden();
});
