import { logScaleOf, smearingFactor } from '../analysis/logScale';
import { predictionInputs } from '../analysis/prediction';
import type { RowPrediction } from '../analysis/predictRows';
import { summarize } from '../analysis/summary';
import type { Model } from '../regression/inference';
import { crossValidate, metricsOf } from '../regression/metrics';
import type { Prediction } from '../regression/predict';
import { attempt } from '../table/notice';
import { formatLevel, formatNumber } from './format';
import { exclusionNote, modelNotes } from './modelTables';
import { number, type Cell, type ResultRow, type ResultTable } from './resultTable';

function headings({ level }: Model): string[] {
  const percent = formatLevel(level);
  return [
    'Prediction',
    `Mean, lower ${percent}`,
    `Mean, upper ${percent}`,
    `New row, lower ${percent}`,
    `New row, upper ${percent}`,
  ];
}

function cellsOf(
  { estimate, lower, upper, predictionLower, predictionUpper }: Prediction,
  convert = (value: number): number => value,
): Cell[] {
  return [estimate, lower, upper, predictionLower, predictionUpper].map((value) => number(convert(value)));
}

function notesOf(model: Model, weight?: number): string[] {
  const summary = summarize(model);
  const newWeight = summary.weights
    ? [`A new row is taken to have weight ${formatNumber(weight ?? summary.weights.mean)}.`]
    : [];
  return [...modelNotes(summary), ...newWeight];
}

/** One prediction on the formula's own scale and, for a logged response, on the original one. */
function scaleRows(model: Model, prediction: Prediction, prefix: string): ResultRow[] {
  const rows: ResultRow[] = [{ cells: [prefix + summarize(model).response, ...cellsOf(prediction)] }];
  const scale = logScaleOf(model.fit.design.spec.formula.response);
  if (!scale) return rows;
  const unlog = (value: number): number => Math.exp(value * scale.logBase);
  const factor = smearingFactor(model.fit);
  return [
    ...rows,
    { cells: [prefix + scale.inner, ...cellsOf(prediction, unlog)], aside: 'median' },
    {
      cells: [prefix + scale.inner, number(unlog(prediction.estimate) * factor), '', '', '', ''],
      aside: `mean (smearing factor ${formatNumber(factor)})`,
    },
  ];
}

export function predictionTable(
  model: Model,
  predictions: Prediction[],
  names: string[] = [],
  weight?: number,
): ResultTable {
  return {
    title: 'Prediction',
    columns: ['Of', ...headings(model)],
    mixedUnits: true,
    rows: predictions.flatMap((prediction, i) => scaleRows(model, prediction, names[i] ? `${names[i]}: ` : '')),
    notes: notesOf(model, weight),
  };
}

export function rowPredictionTable(model: Model, predictions: RowPrediction[]): ResultTable {
  const scale = logScaleOf(model.fit.design.spec.formula.response);
  const original = ({ estimate }: Prediction): Cell[] =>
    scale ? [1, smearingFactor(model.fit)].map((factor) => number(factor * Math.exp(estimate * scale.logBase))) : [];
  const lacksIntervals =
    model.fit.absorber && predictions.some(({ estimate, lower }) => !Number.isNaN(estimate) && Number.isNaN(lower));
  return {
    title: 'Predicted rows',
    columns: [
      'Row',
      ...predictionInputs(model.fit).map(({ label }) => label),
      ...headings(model),
      ...(scale ? [`Median ${scale.inner}`, `Mean ${scale.inner}`] : []),
      'Remark',
    ],
    rows: predictions.map((prediction) => ({
      cells: [
        String(prediction.row + 1),
        ...prediction.cells,
        ...cellsOf(prediction),
        ...original(prediction),
        prediction.remark,
      ],
    })),
    notes: [
      ...notesOf(model),
      ...(lacksIntervals ? ['With absorbed effects, a long list of rows gets no intervals.'] : []),
    ],
  };
}

export function accuracyTable(model: Model): ResultTable {
  const inSample = metricsOf(model.fit);
  const { value, failure } = attempt(() => crossValidate(model.fit));
  return {
    title: 'How well it predicts',
    columns: ['Measure', 'In sample', 'Cross-validated'],
    rows: (['rmse', 'mae'] as const).map((measure) => ({
      cells: [measure.toUpperCase(), number(inSample[measure]), number(value?.[measure] ?? NaN)],
    })),
    notes: [
      failure?.message ?? 'Cross-validation predicts each row from all the others (leave-one-out).',
      ...exclusionNote(summarize(model)),
    ],
  };
}
