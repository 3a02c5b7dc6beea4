import { predictTable } from '../analysis/predictRows';
import { valueAt } from '../numeric/vector';
import { fittedValues } from '../regression/fit';
import type { Model } from '../regression/inference';
import { leverageOf } from '../regression/influence';
import { rowPredictor } from '../regression/predict';
import { rowPredictionTable } from '../report/predictionTables';
import { attempt } from '../table/notice';
import { distinctNames } from '../table/read/names';
import { cellText, namesOf, type Column, type Table } from '../table/table';
import { tableCsv, toCsv, type CsvCell } from './csv';

const ADDED = [
  'fitted',
  'residual',
  'leverage',
  'prediction',
  'mean_lower',
  'mean_upper',
  'prediction_lower',
  'prediction_upper',
];

function csvCell(column: Column, row: number): CsvCell {
  return column.type === 'number' ? valueAt(column.values, row) : cellText(column, row);
}

/** Every row of the table. Those in the model get their fit; any whose predictors are known gets a prediction. */
export function augmentedCsv(model: Model): Promise<Blob> {
  const { fit } = model;
  const { table, rows, scope } = fit.design;
  const positions = new Int32Array(table.rowCount).fill(-1);
  rows.forEach((row, position) => (positions[row] = position));
  const perPosition = [fittedValues(fit), fit.solution.residuals, attempt(() => leverageOf(fit)).value];
  const predict = rowPredictor(model, scope.known, table.rowCount, table.rowCount);
  const { names } = distinctNames([...namesOf(table.columns), ...ADDED]);
  return toCsv(names, table.rowCount, (row) => {
    const { estimate, lower, upper, predictionLower, predictionUpper } = predict(row);
    const own = perPosition.map((values) => values?.[positions[row]] ?? NaN);
    return [
      ...table.columns.map((column) => csvCell(column, row)),
      ...own,
      estimate,
      lower,
      upper,
      predictionLower,
      predictionUpper,
    ];
  });
}

export function predictionsCsv(model: Model, table: Table, rows: Int32Array): Promise<Blob> {
  return tableCsv({ ...rowPredictionTable(model, predictTable(model, table, rows)), notes: [] });
}
