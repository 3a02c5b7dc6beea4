import { predictionInputs, predictTyped } from '../analysis/prediction';
import { blankResponseRows, predictTable } from '../analysis/predictRows';
import { prepare } from '../analysis/prepare';
import { UNTOUCHED_DATA, type ModelSpec } from '../analysis/spec';
import type { Workspace } from '../analysis/workspace';
import { outlineOf, type InputOutline } from '../design/inputs';
import type { FittedPlot } from '../report/figures/fitted';
import { predictionPlot } from '../report/figures/prediction';
import { accuracyTable, predictionTable, rowPredictionTable } from '../report/predictionTables';
import type { ResultTable } from '../report/resultTable';
import type { Notice } from '../table/notice';
import { rowsWhere, type Table } from '../table/table';
import { readInParallel } from './helpers';

const LISTED_PREDICTIONS = 100;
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

export const predictionQueries = {
  accuracy: (workspace: Workspace, spec: ModelSpec): ResultTable => accuracyTable(workspace.model(spec)),
  predictionInputs: (workspace: Workspace, spec: ModelSpec): InputOutline[] =>
    predictionInputs(workspace.model(spec).fit).map(outlineOf),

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
};
