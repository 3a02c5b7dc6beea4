import { commonRows, compareModels, fitAll, type Comparison } from '../analysis/compare';
import { decompose, type Decomposition } from '../analysis/decompose';
import { compareErrors, testTerms, testTyped, type ErrorComparison, type NamedTest } from '../analysis/hypotheses';
import { blankResponseRows, predictionInputs, predictTable, predictTyped } from '../analysis/prediction';
import { prepare } from '../analysis/prepare';
import { UNTOUCHED_DATA, type ModelSpec, type NamedModel } from '../analysis/spec';
import { summarize, type Summary } from '../analysis/summary';
import type { Workspace } from '../analysis/workspace';
import { predictorInputs, type Input } from '../design/inputs';
import type { Alternative } from '../numeric/distributions';
import { testZero, type FTest } from '../regression/inference';
import { assess, type Assessment, type Assumption } from '../report/assumptions';
import type { Figure } from '../report/figure';
import { FIGURES, plotContext, type FigureName } from '../report/figures/catalogue';
import { tCurve, type CoefficientTest } from '../report/figures/distribution';
import { fittedPlot, type FittedPlot, type PlotOptions } from '../report/figures/fitted';
import { predictionPlot } from '../report/figures/prediction';
import { accuracyTable, predictionTable, rowPredictionTable } from '../report/predictionTables';
import { readings, type Reading } from '../report/readings';
import type { ResultTable } from '../report/resultTable';
import { slopeTable, slopeVariables, type ChosenValues } from '../report/slopeTable';
import { attempt, Refusal, type Notice, type Outcome } from '../table/notice';
import { rowsWhere, type Table } from '../table/table';
import { lanes, readInParallel } from './helpers';

export type InputOutline = Omit<Input, 'column' | 'rows' | 'expression'>;

const LISTED_PREDICTIONS = 100;
const LISTED_LEVELS = 300;

function outlineOf({ key, label, type, levels, dummy, min, max, typical }: Input): InputOutline {
  // Past the limit only the typical level is sent, and the page lets the user type another.
  const many = levels && levels.length > LISTED_LEVELS;
  return { key, label, type, dummy, min, max, levels: many ? [levels[typical]] : levels, typical: many ? 0 : typical };
}

/** The rows of `file`, or else the model's own rows that lack a response. */
export async function rowsToPredict(
  workspace: Workspace,
  spec: ModelSpec,
  file?: Blob,
): Promise<{ table: Table; rows: Int32Array; notices: Notice[] }> {
  if (!file) return { table: workspace.table, rows: blankResponseRows(workspace.model(spec).fit), notices: [] };
  const { missingCodes, columns } = workspace.data.settings;
  const imported = await readInParallel(file, { missingCodes, columns });
  const { table } = prepare(imported.table, { ...UNTOUCHED_DATA, computed: workspace.data.computed });
  return { table, rows: rowsWhere(table.rowCount, () => true), notices: imported.report.notices };
}

export const modelQueries = {
  summary: async (workspace: Workspace, spec: ModelSpec): Promise<Summary> =>
    summarize(await workspace.modelInParallel(spec, lanes())),
  readings: (workspace: Workspace, spec: ModelSpec, perDeviation: boolean): Reading[] =>
    readings(workspace.model(spec), perDeviation),
  predictors: (workspace: Workspace, spec: ModelSpec): InputOutline[] =>
    predictorInputs(workspace.model(spec).fit.design).map(outlineOf),
  assessment: (workspace: Workspace, spec: ModelSpec, assumption: Assumption): Assessment =>
    assess(workspace.model(spec), assumption),
  errorChoices: (workspace: Workspace, spec: ModelSpec): ErrorComparison[] => compareErrors(workspace, spec),
  jointTest: (workspace: Workspace, spec: ModelSpec, columns: number[]): FTest =>
    testZero(workspace.model(spec), columns),
  accuracy: (workspace: Workspace, spec: ModelSpec): ResultTable => accuracyTable(workspace.model(spec)),
  predictionInputs: (workspace: Workspace, spec: ModelSpec): InputOutline[] =>
    predictionInputs(workspace.model(spec).fit).map(outlineOf),

  fittedPlot(workspace: Workspace, spec: ModelSpec, options: PlotOptions, selected: number[]): FittedPlot {
    return fittedPlot(workspace.model(spec), options, plotContext(workspace, spec, selected));
  },

  figure(
    workspace: Workspace,
    spec: ModelSpec,
    name: FigureName,
    subject: string | undefined,
    selected: number[],
  ): Figure {
    return FIGURES[name](workspace.model(spec), plotContext(workspace, spec, selected), subject);
  },

  tests(workspace: Workspace, spec: ModelSpec, typed: string[]): { typed: Outcome<NamedTest>[]; terms: NamedTest[] } {
    const model = workspace.model(spec);
    return { typed: typed.map((text) => attempt(() => testTyped(model, text))), terms: testTerms(model) };
  },

  coefficientTest(
    workspace: Workspace,
    spec: ModelSpec,
    column: number,
    nullValue: number,
    alternative: Alternative,
  ): CoefficientTest {
    const { coefficients, errors } = summarize(workspace.model(spec));
    const { estimate, se, label } = coefficients[column];
    if (Number.isNaN(se)) throw new Refusal('withheld', `${label} has no standard error, so it cannot be tested.`);
    return tCurve((estimate - nullValue) / se, errors.df, alternative);
  },

  slopes(
    workspace: Workspace,
    spec: ModelSpec,
    chosen: ChosenValues,
  ): { variables: ReturnType<typeof slopeVariables>; table: Outcome<ResultTable> } {
    const model = workspace.model(spec);
    return { variables: slopeVariables(model), table: attempt(() => slopeTable(model, chosen)) };
  },

  prediction(
    workspace: Workspace,
    spec: ModelSpec,
    given: [string, string][],
    weight: number | undefined,
    x: string | undefined,
    selected: number[],
  ): { table: ResultTable; plot: FittedPlot; notices: Notice[] } {
    const model = workspace.model(spec);
    const prediction = predictTyped(model, given, weight);
    return {
      table: predictionTable(model, [prediction], [], weight),
      plot: predictionPlot(model, prediction, { x }, selected),
      notices: prediction.notices,
    };
  },

  async rowPredictions(
    workspace: Workspace,
    spec: ModelSpec,
    second?: { id: string; file: Blob },
  ): Promise<{ table: ResultTable; total: number; notices: Notice[] }> {
    const { table, rows, notices } = await rowsToPredict(workspace, spec, second?.file);
    const model = workspace.model(spec);
    return {
      table: rowPredictionTable(model, predictTable(model, table, rows.subarray(0, LISTED_PREDICTIONS))),
      total: rows.length,
      notices,
    };
  },

  comparison: (workspace: Workspace, models: NamedModel[], onCommonRows: boolean): Comparison =>
    compareModels(
      fitAll(
        workspace,
        models.map(({ model }) => model),
        onCommonRows,
      ),
    ),

  decomposition(
    workspace: Workspace,
    specs: ModelSpec[],
    onCommonRows: boolean,
    short: number,
    long: number,
    term: string,
  ): Decomposition {
    const within = onCommonRows
      ? commonRows(fitAll(workspace, specs, false).flatMap(({ value }) => value?.fit ?? []))
      : undefined;
    return decompose(workspace, specs[short], specs[long], term, within);
  },
};
