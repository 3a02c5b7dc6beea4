// The contents of a report, which Word and the print page each lay out.

import { compareModels, fitAll } from '../analysis/compare';
import { testTerms, testTyped } from '../analysis/hypotheses';
import { withCurrent, type ModelSpec, type NamedModel } from '../analysis/spec';
import { summarize } from '../analysis/summary';
import type { Workspace } from '../analysis/workspace';
import { comparisonTable } from '../report/comparisonTables';
import type { Figure } from '../report/figure';
import { FIGURES } from '../report/figures/catalogue';
import { plotContext } from '../report/figures/context';
import { fittedPlot, type PlotOptions } from '../report/figures/fitted';
import { importSummary } from '../report/importSummary';
import { anovaTable, coefficientTable, fitTable, testTable } from '../report/modelTables';
import { readings } from '../report/readings';
import type { ResultTable } from '../report/resultTable';
import { attempt } from '../table/notice';
import { count, quote } from '../table/wording';

export type Block =
  | { kind: 'heading'; text: string }
  | { kind: 'list'; items: string[] }
  | { kind: 'table'; table: ResultTable }
  | { kind: 'figure'; figure: Figure };

export interface Report {
  title: string;
  formula: string;
  blocks: Block[];
}

export interface ReportRequest {
  model: ModelSpec;
  pinned: NamedModel[];
  tests: string[];
  plot?: PlotOptions;
  standardized?: boolean;
  perDeviation?: boolean;
  hideSentences?: boolean;
  hideStars?: boolean;
  commonRows?: boolean;
}

const LISTED_EDITS = 30;

function dataHistory({ table, report, data, skipped }: Workspace, fileName: string): string[] {
  const { edits, computed, settings } = data;
  return [
    `${fileName}: ${count(table.rowCount, 'row')} and ${count(table.columns.length, 'column')}. ${importSummary(report)}`,
    ...report.notices.map(({ message }) => message),
    ...(settings.missingCodes?.length ? [`Read as missing: ${settings.missingCodes.map(quote).join(', ')}.`] : []),
    ...(report.format === 'typed'
      ? []
      : edits
          .slice(0, LISTED_EDITS)
          .map(({ row, column, text }) => `Changed ${column} in row ${row + 1} to ${text ? quote(text) : 'missing'}.`)),
    ...(report.format !== 'typed' && edits.length > LISTED_EDITS
      ? [`Changed ${count(edits.length - LISTED_EDITS, 'more cell')}.`]
      : []),
    ...computed.map(({ name, expression }) => `Computed ${name} = ${expression}.`),
    ...skipped.map(({ message }) => message),
  ];
}

export function buildReport(workspace: Workspace, fileName: string, request: ReportRequest): Report {
  const model = workspace.model(request.model);
  const summary = summarize(model);
  const context = plotContext(workspace, request.model);
  const tests = [
    ...request.tests.flatMap((text) => attempt(() => testTyped(model, text)).value ?? []),
    ...testTerms(model),
  ];
  const tables = [
    coefficientTable(summary, request.standardized),
    fitTable(summary),
    anovaTable(summary),
    ...(tests.length > 0 ? [testTable(tests, summary)] : []),
  ];
  if (request.pinned.length > 0) {
    const models = withCurrent(request.pinned, request.model);
    const comparison = compareModels(
      fitAll(
        workspace,
        models.map((entry) => entry.model),
        !!request.commonRows,
      ),
    );
    tables.push(
      comparisonTable(
        models.map(({ name }) => name),
        comparison,
        !request.hideStars,
      ),
    );
  }
  const figures = [
    fittedPlot(model, request.plot ?? {}, context).figure,
    ...(['residuals', 'observed', 'quantiles', 'histogram'] as const).flatMap(
      (name) => attempt(() => FIGURES[name](model, context)).value ?? [],
    ),
  ];
  const section = (text: string, blocks: Block[]): Block[] => [{ kind: 'heading', text }, ...blocks];
  return {
    title: `Regression of ${summary.response}`,
    formula: summary.formula,
    blocks: [
      ...section(
        'Results',
        tables.map((table) => ({ kind: 'table', table })),
      ),
      ...(request.hideSentences
        ? []
        : section('What it says', [
            { kind: 'list', items: readings(model, !!request.perDeviation).map(({ text }) => text) },
          ])),
      ...section(
        'Figures',
        figures.map((figure) => ({ kind: 'figure', figure })),
      ),
      ...section('What was done to the data', [
        {
          kind: 'list',
          items: [...dataHistory(workspace, fileName), ...summary.notices.map(({ message }) => message)],
        },
      ]),
    ],
  };
}
