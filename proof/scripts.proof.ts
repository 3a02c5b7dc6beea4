// Runs the exported R and Python scripts, and compares what they estimate with what Leastwise shows.

import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, test } from 'vitest';
import { expectClose, fromCsv, open, PANEL, readText, specOf } from '../fixtures/models';
import { ODD_MODEL, oddWorkspace } from '../fixtures/oddNames';
import type { ModelSpec } from '../src/analysis/spec';
import { summarize } from '../src/analysis/summary';
import type { Workspace } from '../src/analysis/workspace';
import { writeScript, writeScriptData } from '../src/export/scripts/script';

/** Each ending is put after the script, and saves the table that the script printed in full precision. */
const RUNNERS = {
  R: {
    program: 'Rscript',
    ending: `shown <- if (exists("V")) coeftest(model, vcov. = V, df = DF) else coef(summary(model))
write.table(shown[, c(1, 2, 4), drop = FALSE], "found.txt", row.names = FALSE, col.names = FALSE)`,
  },
  Python: {
    program: process.env.PYTHON ?? 'python3',
    ending: 'np.savetxt("found.txt", np.column_stack([fit.params, fit.bse, fit.pvalues]))',
  },
};

async function run(language: keyof typeof RUNNERS, workspace: Workspace, spec: ModelSpec) {
  const { program, ending } = RUNNERS[language];
  const script = writeScript(workspace, spec, language, 'data.csv');
  const folder = await mkdtemp(join(tmpdir(), 'leastwise-proof-'));
  try {
    await writeFile(join(folder, 'data.csv'), await (await writeScriptData(workspace, spec, language)).text());
    await writeFile(
      join(folder, 'script'),
      script + ending.replace('DF', /coeftest.*df = (\d+)/.exec(script)?.[1] ?? 'NULL'),
    );
    await promisify(execFile)(program, ['script'], { cwd: folder, env: { ...process.env, OPENBLAS_NUM_THREADS: '1' } });
    return (await readFile(join(folder, 'found.txt'), 'utf8'))
      .trim()
      .split('\n')
      .map((line) => {
        const [estimate, se, p] = line.split(' ').map(Number);
        return { estimate, se, p };
      });
  } finally {
    await rm(folder, { recursive: true });
  }
}

const panel = await open(PANEL);
const computed = await fromCsv(readText(PANEL), {
  computed: [
    { name: 'ratio', expression: 'x / w' },
    { name: 'size class', expression: 'ifelse(gappy > 0.5, "big", ifelse(ratio > 0, "middle", "small"))' },
    { name: 'up', expression: 'diff(gappy, by = firm) > 0' },
    { name: 'standard', expression: 'scale(z)' },
  ],
});
const [penguins, fatalities, stocks] = await Promise.all(
  ['penguins', 'fatalities', 'stocks'].map((name) => open(`public/examples/${name}.csv`)),
);
const awkward = (name: string) => open(`fixtures/data/awkward/${name}.csv`);
const clustered = (...clusters: string[]) => ({ errors: 'cluster' as const, clusters });

const MODELS: [name: string, workspace: Workspace, formula: string, options?: Partial<ModelSpec>][] = [
  [
    'reference level, interaction, missing values',
    penguins,
    'log(body_mass) ~ flipper_length * relevel(species, ref = "Gentoo") + sex',
    { excluded: [0, 5, 200] },
  ],
  ['empty cells', penguins, 'body_mass ~ species * island', { errors: 'HC1' }],
  ['computed columns', computed, 'y ~ ratio + `size class` + up + standard', { filter: 'year > 2002', errors: 'HC0' }],
  [
    'filter with missing values',
    panel,
    'y ~ poly(x, 3) + I(z > 0) + is.na(gappy)',
    { filter: '!(gappy < -0.5 & x < 0) & (g != "a" | gappy != 0.5)', errors: 'HC2' },
  ],
  ['no intercept', panel, 'y ~ 0 + g + h + g:x', { errors: 'HC3', weights: 'w' }],
  ['interactions without their margins', panel, 'y ~ x:z + g:x'],
  ['collinear columns', await awkward('dummy-trap'), 'y ~ x + red + green + blue', { errors: 'HAC', lags: 2 }],
  [
    'lags',
    panel,
    'diff(y, by = firm) ~ lag(x, 2, by = firm) + lag(g) + lag(center(z))',
    { filter: 'year != 2005', errors: 'HAC', weights: 'w' },
  ],
  [
    'scale and undefined logs',
    panel,
    'scale(y) ~ scale(gappy) * center(x) + log(abs(year - 2003)) + sqrt(z + 1)',
    { filter: 'scale(gappy) > -1', excluded: [7] },
  ],
  [
    'two-level response',
    penguins,
    'sex ~ bill_depth + I(bill_depth^2) + log2(body_mass)',
    { errors: 'HC1', level: 0.9 },
  ],
  ['one column as number and category', panel, 'y ~ factor(year) + year:x + log(w)', clustered('firm')],
  ['zero weights', await awkward('zero-weights'), 'y ~ x', { weights: 'w' }],
  ['large whole numbers', penguins, 'log(body_mass * body_mass * flipper_length) ~ bill_depth | island'],
  ['dates', stocks, 'Intel ~ market + month', { filter: 'month >= "1995-01-01"', errors: 'HAC' }],
  [
    'text and numbers in one choice',
    panel,
    'y ~ ifelse(gappy > 0, g, year > 2004) + I(lag(g) == g) + ifelse(h == "YES", -x^2, 2^-z)',
  ],
  [
    'two effects, clustered',
    fatalities,
    'I(fatal / pop * 10000) ~ beertax | state + year',
    { ...clustered('state'), weights: 'pop' },
  ],
  ['disconnected effects, HC3', panel, 'y ~ x * h + gappy | firm + shift', { errors: 'HC3' }],
  ['redundant effects, Newey–West', panel, 'y ~ x + year | firm + block + year', { errors: 'HAC' }],
  ['two-way clusters', panel, 'y ~ x + gappy | firm', clustered('firm', 'year')],
  ['negative eigenvalues', panel, 'y ~ x + factor(year)', clustered('firm', 'year')],
  ['negative eigenvalues with effects', panel, 'y ~ x * g + factor(year) | firm', clustered('firm', 'year')],
  ['odd names and labels', oddWorkspace, ODD_MODEL.formula, ODD_MODEL],
];

describe.each(['R', 'Python'] as const)('%s', (language) => {
  test.concurrent.each(MODELS)('%s', async (_, workspace, formula, options) => {
    const spec = specOf(formula, options);
    const shown = summarize(workspace.model(spec)).coefficients.filter(({ estimate }) => !Number.isNaN(estimate));
    const found = await run(language, workspace, spec);
    // The languages name and order coefficients in their own ways, and list the effects' dummies too.
    const nearest = (wanted: number) =>
      found.toSorted((a, b) => Math.abs(a.estimate - wanted) - Math.abs(b.estimate - wanted))[0];
    expectClose(
      shown.map(({ estimate }) => nearest(estimate)),
      shown.map(({ estimate, se, p }) => ({ estimate, se, p: p > 1e-300 ? p : 0 })),
      7,
    );
    if (!formula.includes(' | ')) expectClose(found.length, shown.length);
  });
});
