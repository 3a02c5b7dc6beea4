import { runTest, TEST_NAMES, type InfluentialRow, type TestName } from '../analysis/diagnostics';
import { rowNamer } from '../analysis/outline';
import { varianceInflation } from '../regression/collinearity';
import type { Fit } from '../regression/fit';
import { exclusionNote } from './modelTables';
import { number, probability, whole, type ResultTable } from './resultTable';

const VARIANTS: Partial<Record<TestName, string>> = {
  reset: 'F, adding squared and cubed fitted values',
  breuschPagan: 'Koenker’s χ², on the model’s terms',
  white: 'χ², with squares and products',
  breuschGodfrey: 'χ², order 1',
};
const SHOWN_DFBETAS = 12;

const notesOf = ({ design }: Fit): string[] => exclusionNote({ excluded: design.spec.excluded.length });

export function assumptionTable(fit: Fit, title: string, names: TestName[]): ResultTable {
  const outcomes = names.map((name) => runTest(fit, name));
  return {
    title,
    columns: ['Test', 'Statistic', 'df', 'p'],
    rows: outcomes.map(({ value }, i) => ({
      aside: VARIANTS[names[i]],
      cells: [
        TEST_NAMES[names[i]],
        number(value?.statistic ?? NaN),
        value?.df === undefined ? '' : whole(value.df),
        value?.p === undefined ? '' : probability(value.p),
      ],
    })),
    notes: [
      ...outcomes.flatMap(({ failure }, i) => (failure ? [`No ${TEST_NAMES[names[i]]} test. ${failure.message}`] : [])),
      ...(fit.design.weights ? ['On weighted residuals.'] : []),
      ...notesOf(fit),
    ],
  };
}

export function inflationTable(fit: Fit): ResultTable {
  return {
    title: 'Variance inflation',
    columns: ['Term', 'VIF', 'df', 'Std. error multiplied by'],
    rows: varianceInflation(fit).map(({ term, vif, df }) => ({
      cells: [term, number(vif), whole(df), number(vif ** (1 / (2 * df)))],
    })),
    notes: ['Generalised VIF, one per term.', ...notesOf(fit)],
  };
}

export function influenceTable(fit: Fit, rows: InfluentialRow[]): ResultTable {
  const { design, solution } = fit;
  const nameOf = rowNamer(design.table);
  const slopes = [...solution.kept.keys()].slice(Number(design.intercept));
  const pull = (j: number): number => Math.max(...rows.map(({ dfbetas }) => Math.abs(dfbetas[j])));
  const shown = slopes
    .toSorted((a, b) => pull(b) - pull(a))
    .slice(0, SHOWN_DFBETAS)
    .sort((a, b) => a - b);
  return {
    title: 'Most influential rows',
    columns: [
      'Row',
      'Cook’s D',
      'Leverage',
      'Studentised residual',
      ...shown.map((j) => `DFBETAS ${design.encoding.columns[solution.kept[j]].label}`),
    ],
    rows: rows.map(({ row, cooksDistance, leverage, studentized, dfbetas }) => ({
      key: row,
      aside: nameOf?.(row),
      cells: [
        `Row ${row + 1}`,
        number(cooksDistance),
        number(leverage),
        number(studentized),
        ...shown.map((j) => number(dfbetas[j])),
      ],
    })),
    notes: [
      'DFBETAS is how many standard errors the row moves a coefficient.',
      ...(shown.length < slopes.length ? [`The ${shown.length} most affected coefficients are shown.`] : []),
      ...notesOf(fit),
    ],
  };
}
