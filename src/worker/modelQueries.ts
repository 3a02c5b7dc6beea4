import { commonRows, compareModels, fitAll, type Comparison } from '../analysis/compare';
import { decompose, type Decomposition } from '../analysis/decompose';
import { compareErrors, testTerms, testTyped, type ErrorComparison, type NamedTest } from '../analysis/hypotheses';
import type { ModelSpec, NamedModel } from '../analysis/spec';
import { summarize, type Summary } from '../analysis/summary';
import type { Workspace } from '../analysis/workspace';
import { outlineOf, predictorInputs, type InputOutline } from '../design/inputs';
import type { Alternative } from '../numeric/distributions';
import { testZero, type FTest } from '../regression/inference';
import { assess, type Assessment, type Assumption } from '../report/assumptions';
import type { Figure } from '../report/figure';
import { FIGURES, type FigureName } from '../report/figures/catalogue';
import { plotContext } from '../report/figures/context';
import { fittedPlot, type FittedPlot, type PlotOptions } from '../report/figures/fitted';
import { tCurve, type CoefficientTest } from '../report/figures/tCurve';
import { readings, type Reading } from '../report/readings';
import type { ResultTable } from '../report/resultTable';
import { slopeTable, slopeVariables, type ChosenValues } from '../report/slopeTable';
import { attempt, Refusal, type Outcome } from '../table/notice';
import { lanes } from './helpers';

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
