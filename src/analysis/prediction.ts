// Predictions from what a user has: typed values of the raw variables, or the rows of a table.

import { inputValue, rawInputs, type Input } from '../design/inputs';
import { evaluateColumn, scopeOf } from '../formula/evaluate';
import { columnsIn, isCall, label, printName, type Expression } from '../formula/expression';
import { findName, matchName } from '../formula/names';
import { asCategories } from '../formula/values';
import { mean } from '../numeric/descriptive';
import { once } from '../numeric/once';
import { norm, tabulate } from '../numeric/vector';
import { toCoordinates } from '../numeric/basis';
import type { Fit } from '../regression/fit';
import type { Model } from '../regression/inference';
import { leverageOf } from '../regression/influence';
import { errorSizes, type Metrics } from '../regression/metrics';
import { isEstimable, matrixAt, rowOf, rowPredictor, type Prediction } from '../regression/predict';
import { Refusal, type Notice } from '../table/notice';
import { unambiguousDate } from '../table/read/dateText';
import { typedNumber } from '../table/read/numberText';
import { cellText, isMissing, rowsWhere, valueText, type Table } from '../table/table';
import { list, quote } from '../table/wording';

/** How to undo a logged response. */
export interface LogScale {
  /** What was logged. */
  inner: string;
  /** The natural log of the base. */
  logBase: number;
}

export function logScaleOf(expression: Expression): LogScale | undefined {
  if (isCall(expression, 'I')) return logScaleOf(expression.args[0].value);
  if (!isCall(expression, 'log', 'ln', 'log2', 'log10')) return undefined;
  return {
    inner: label(expression.args[0].value),
    logBase: { log: 1, ln: 1, log2: Math.LN2, log10: Math.LN10 }[expression.callee],
  };
}

/** Duan's factor, which turns the back-transformed median into a mean. */
export const smearingFactor = once(({ design, solution }: Fit) => {
  const logBase = logScaleOf(design.spec.formula.response)?.logBase ?? NaN;
  return mean(
    solution.residuals.map((residual) => Math.exp(residual * logBase)),
    design.weights,
  );
});

/** The number, or the index of the level, that typed text stands for. */
export function readSetting(input: Pick<Input, 'levels' | 'type' | 'label'>, text: string): number {
  const { levels, type, label: name } = input;
  const typed = text.trim();
  if (levels) {
    const level = matchName(typed, levels) ?? levels.find((other) => typed !== '' && Number(other) === Number(typed));
    if (level !== undefined) return levels.indexOf(level);
    throw new Refusal(
      'unseen-level',
      `The model has seen no ${name} ${quote(typed)}. It knows ${list(levels.map(quote))}.`,
    );
  }
  const value = type === 'date' ? unambiguousDate(typed) : typedNumber(typed);
  if (Number.isNaN(value)) {
    throw new Refusal(
      'bad-value',
      `${name} needs ${type === 'date' ? 'a date such as 2024-03-31' : 'a number'}, not ${quote(typed)}.`,
    );
  }
  return value;
}

/** A labelled number may be typed as its number. */
function labelFor({ column }: Input, text: string): string {
  if (column.type !== 'category' || column.levels.includes(text)) return text;
  return column.levels[column.levelValues?.indexOf(typedNumber(text.trim())) ?? -1] ?? text;
}

/** A dummy may be set anywhere between 0 and 1, such as at its mean. */
export function predictionInputs({ design }: Fit): Input[] {
  return rawInputs(design).map((input) => (input.dummy ? { ...input, levels: undefined, min: 0, max: 1 } : input));
}

function extrapolationNotices(fit: Fit, inputs: Input[], settings: number[], x: Float64Array): Notice[] {
  const outside = inputs.flatMap(({ levels, min, max, label: name, type }, i) => {
    const text = (value: number): string =>
      valueText(type === 'date' ? 'date' : 'number', type === 'date' ? value : Number(value.toPrecision(6)));
    return !levels && (settings[i] < min || settings[i] > max)
      ? [`${name} = ${text(settings[i])} is outside the data (${text(min)} to ${text(max)})`]
      : [];
  });
  if (outside.length > 0) return [{ code: 'extrapolation', message: `This is an extrapolation: ${list(outside)}.` }];
  if (fit.absorber || fit.design.weights) return [];
  const leverage =
    norm(
      toCoordinates(
        fit.solution.basis,
        Float64Array.from(fit.solution.kept, (j) => x[j]),
      ),
    ) ** 2;
  const message =
    'This is an extrapolation: each value occurs in the data, but this combination lies farther out than any row.';
  return leverageOf(fit).every((seen) => leverage > seen * (1 + 1e-6)) ? [{ code: 'extrapolation', message }] : [];
}

const NOT_ESTIMABLE: Notice = {
  code: 'not-estimable',
  message:
    'The data cannot determine this prediction: no rows link these values, so it depends on which collinear column or effect was left out.',
};

export interface TypedPrediction extends Prediction {
  settings: number[];
  notices: Notice[];
}

/** `given` pairs a raw variable's name with the text typed for it. */
export function predictTyped(model: Model, given: [name: string, text: string][], weight?: number): TypedPrediction {
  const { fit } = model;
  const inputs = predictionInputs(fit);
  const names = [...inputs.map(({ label: name }) => name), ...fit.design.table.columns.map(({ name }) => name)];
  const texts = new Map(given.map(([name, text]) => [findName(name, [...new Set(names)], 'variable'), text]));
  const lacking = inputs.filter(({ label: name }) => !texts.has(name)).map(({ label: name }) => name);
  if (lacking.length > 0) throw new Refusal('missing-value', `To predict, give a value for ${list(lacking)}.`);

  const settings = inputs.map((input) => readSetting(input, labelFor(input, texts.get(input.label)!)));
  const known = new Map(inputs.map((input, i) => [input.key, inputValue(input, [settings[i]])]));
  const prediction = rowPredictor(model, known, 1, 1, weight)(0);
  const x = rowOf(matrixAt(fit, known, 1), 0);
  if (Number.isNaN(prediction.estimate)) {
    const column = fit.design.encoding.columns[x.findIndex((value) => !Number.isFinite(value))];
    throw new Refusal(
      'bad-value',
      column
        ? `${column.label} is undefined at these values.`
        : 'These values give a level that the model has not seen.',
    );
  }
  const notices = isEstimable(fit, known) ? extrapolationNotices(fit, inputs, settings, x) : [NOT_ESTIMABLE];
  return { ...prediction, settings, notices };
}

export interface RowPrediction extends Prediction {
  row: number;
  /** The raw variables' cells. */
  cells: string[];
  /** Why there is no prediction, or that it extrapolates. */
  remark: string;
}

export function blankResponseRows({ design: { table, spec } }: Fit): Int32Array {
  const names = columnsIn(spec.formula.response);
  const columns = table.columns.filter(({ name }) => names.includes(name));
  return rowsWhere(table.rowCount, (row) => columns.some((column) => isMissing(column, row)));
}

/** Predicts `rows` of the model's own table or of another with the same columns. */
export function predictTable(model: Model, table: Table, rows: ArrayLike<number>): RowPrediction[] {
  const inputs = predictionInputs(model.fit);
  const scope = scopeOf(table);
  for (const name of inputs.flatMap(({ expression }) => columnsIn(expression))) {
    scope.known.set(
      printName(name),
      scope.known.get(
        printName(
          findName(
            name,
            table.columns.map((column) => column.name),
          ),
        ),
      )!,
    );
  }
  const values = inputs.map(({ expression, levels, type, key }) => {
    const value = evaluateColumn(expression, scope, table.rowCount);
    if (!levels || type !== 'category') return value;
    // The other file may spell a level in another case, or hold codes that it took for numbers.
    const categories = asCategories(value);
    const respelled = {
      ...categories,
      levels: categories.levels.map(
        (level) => matchName(level, levels) ?? levels.find((known) => Number(known) === Number(level)) ?? level,
      ),
    };
    scope.known.set(key, respelled);
    return respelled;
  });
  const levelSets = inputs.map(({ levels }) => levels && new Set(levels));
  const remarkOn = ({ label: name, min, max }: Input, i: number, row: number): string => {
    const value = values[i];
    if (isMissing(value, row)) return `${name} is missing`;
    if (levelSets[i])
      return levelSets[i].has(cellText(value, row)) ? '' : `unseen ${name} ${quote(cellText(value, row))}`;
    return value.type !== 'category' && (value.values[row] < min || value.values[row] > max)
      ? `extrapolates in ${name}`
      : '';
  };
  const predict = rowPredictor(model, scope.known, table.rowCount, rows.length);
  return Array.from(rows, (row) => {
    const remark = inputs
      .map((input, i) => remarkOn(input, i, row))
      .filter(Boolean)
      .join('; ');
    return { ...predict(row), row, cells: values.map((value) => cellText(value, row)), remark };
  });
}

/** Leave-one-out errors, which for least squares are exactly e/(1 − h). */
export function crossValidate(fit: Fit): Pick<Metrics, 'rmse' | 'mae'> {
  const leverage = leverageOf(fit);
  if (leverage.includes(1)) {
    throw new Refusal(
      'not-computable',
      `Row ${fit.design.rows[leverage.indexOf(1)] + 1} has leverage 1, so it cannot be predicted from the other rows.`,
    );
  }
  return errorSizes(
    tabulate(fit.n, (i) => fit.solution.residuals[i] / (1 - leverage[i])),
    fit.design.weights,
  );
}
