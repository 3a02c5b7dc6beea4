// What the Diagnostics tab says about each assumption: its tests, a sentence on them, and what might help.

import { mostInfluential, runTest, type TestName } from '../analysis/diagnostics';
import { logScaleOf } from '../analysis/logScale';
import { extentOf } from '../numeric/extent';
import { autocorrelations, residualShape, residualsToTest } from '../regression/assumptionTests';
import { conditionNumber, varianceInflation } from '../regression/collinearity';
import type { Fit } from '../regression/fit';
import type { Model } from '../regression/inference';
import { assumptionTable, inflationTable, influenceTable } from './diagnosticTables';
import { formatCount, formatNumber, pPhrase } from './format';
import type { ResultTable } from './resultTable';

export type Assumption = 'linearity' | 'variance' | 'independence' | 'normality' | 'collinearity' | 'influence';
export type Remedy = 'square' | 'log-response' | 'robust' | 'newey-west' | 'cluster';

export interface Assessment {
  table: ResultTable;
  finding: string;
  remedies: Remedy[];
}

const [FEW_ROWS, MANY_ROWS] = [60, 5_000];

/** Never a bare pass or fail: the sample's size decides how much either answer is worth. */
function weigh(fit: Fit, names: TestName[], problem: string): { text: string; rejects: boolean } {
  const p = Math.min(...names.map((name) => runTest(fit, name).value?.p ?? Infinity));
  const rows = `${formatCount(fit.n)} rows`;
  if (p === Infinity) return { text: 'No test can be computed here, so judge by the plot.', rejects: false };
  const evidence = `${names.length > 1 ? 'smallest ' : ''}${pPhrase(p)}`;
  if (p < 0.05) {
    const caveat =
      fit.n >= MANY_ROWS ? ` With ${rows} even a trivial departure is detected, so judge its size from the plot.` : '';
    return {
      text: `There is ${p < 0.005 ? 'strong' : 'some'} evidence of ${problem} (${evidence}).${caveat}`,
      rejects: true,
    };
  }
  const caveat =
    fit.n < FEW_ROWS
      ? `With only ${rows} such a test has little power, so it could easily miss a real problem.`
      : 'That does not prove the assumption, so look at the plot too.';
  return { text: `There is no clear evidence of ${problem} (${evidence}). ${caveat}`, rejects: false };
}

function canLog({ design }: Fit): Remedy[] {
  const { response } = design.spec.formula;
  return extentOf(design.y).min > 0 && !logScaleOf(response) ? ['log-response'] : [];
}

const ASSESSORS: Record<Assumption, (model: Model) => Assessment> = {
  linearity({ fit }) {
    const { text } = weigh(fit, ['reset'], 'curvature that the model misses');
    return {
      table: assumptionTable(fit, 'Test of linearity', ['reset']),
      finding: text,
      remedies: ['square', ...canLog(fit)],
    };
  },
  variance({ fit, covariance }) {
    const names: TestName[] = ['breuschPagan', 'white'];
    const { text, rejects } = weigh(fit, names, 'unequal variance');
    const classical = covariance.choice.kind === 'classical';
    const consequence = classical
      ? ' The estimates stay unbiased, but classical standard errors can mislead.'
      : ' The standard errors in use already allow for it.';
    return {
      table: assumptionTable(fit, 'Tests of constant variance', names),
      finding: text + (rejects ? consequence : ''),
      remedies: [...(classical ? (['robust'] as const) : []), ...canLog(fit)],
    };
  },
  independence({ fit, covariance }) {
    const { text } = weigh(fit, ['breuschGodfrey'], 'correlation between neighbouring rows');
    const finding = `These mean something only if the rows are in a real order, such as time; a file sorted by the dependent variable or by group can fail them for that reason alone. ${text} Neighbouring residuals correlate ${formatNumber(autocorrelations(fit, 1)[0], 2)}.`;
    return {
      table: assumptionTable(fit, 'Tests of independence', ['durbinWatson', 'breuschGodfrey']),
      finding,
      remedies: covariance.choice.kind === 'HAC' ? ['cluster'] : ['newey-west', 'cluster'],
    };
  },
  normality({ fit }) {
    const names: TestName[] = ['jarqueBera', 'shapiroWilk'];
    const { text } = weigh(fit, names, 'errors that are not normal');
    const stakes =
      fit.dfResidual >= 50
        ? 'With this many rows, tests of coefficients hardly depend on normality; prediction intervals still do.'
        : 'With so few rows, the exactness of t and F rests on it.';
    return {
      table: assumptionTable(fit, 'Tests of normality', names),
      finding: `${text} ${stakes}`,
      remedies: residualShape(fit).skewness > 0 ? canLog(fit) : [],
    };
  },
  collinearity({ fit }) {
    const widening = ({ vif, df }: { vif: number; df: number }): number => vif ** (1 / (2 * df)) || 0;
    const [worst] = varianceInflation(fit).sort((a, b) => widening(b) - widening(a));
    const condition = conditionNumber(fit);
    const finding =
      fit.design.encoding.terms.length < 2
        ? 'With fewer than two terms there is nothing to be collinear with.'
        : `The standard error of ${worst.term} is ${formatNumber(widening(worst), 3)} times what it would be if the term were unrelated to the others.${Number.isNaN(condition) ? '' : ` The condition number of the standardised terms is ${formatNumber(condition, 3)}; above about 30 is severe.`} Collinearity costs precision but causes no bias, and between a variable and its own square or interaction it is expected.`;
    return { table: inflationTable(fit), finding, remedies: [] };
  },
  influence({ fit }) {
    const rows = mostInfluential(fit, 8);
    const [top] = rows;
    const finding = top
      ? `Row ${top.row + 1} has the most influence, with Cook’s distance ${formatNumber(top.cooksDistance)} and leverage ${formatNumber(top.leverage, 2)} against an average of ${formatNumber(fit.k / fit.n, 2)}. ${top.cooksDistance > 0.5 ? 'It moves the fit noticeably on its own. Check it for errors and report the fit with and without it; being unusual is no reason to drop it.' : 'No single row moves the fit much, though a group of rows together still could.'}`
      : 'No row’s influence can be computed.';
    return { table: influenceTable(fit, rows), finding, remedies: [] };
  },
};

export function assess(model: Model, assumption: Assumption): Assessment {
  if (assumption !== 'collinearity') residualsToTest(model.fit);
  return ASSESSORS[assumption](model);
}
