// A prediction from typed values of the raw variables.

import { inputValue, rawInputs, type Input } from '../design/inputs';
import { findName, matchName } from '../formula/names';
import { toCoordinates } from '../numeric/basis';
import { norm } from '../numeric/vector';
import type { Fit } from '../regression/fit';
import type { Model } from '../regression/inference';
import { leverageOf } from '../regression/influence';
import { isEstimable, matrixAt, rowOf, rowPredictor, type Prediction } from '../regression/predict';
import { codeOfLevel, levelAt } from '../table/levels';
import { Refusal, type Notice } from '../table/notice';
import { unambiguousDate } from '../table/read/dateText';
import { typedNumber } from '../table/read/numberText';
import { namesOf, valueText } from '../table/table';
import { list, quote } from '../table/wording';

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
  if (column.type !== 'category' || codeOfLevel(column.levels, text) >= 0) return text;
  return levelAt(column.levels, column.levelValues?.indexOf(typedNumber(text.trim())) ?? -1) || text;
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
  const names = [...inputs.map(({ label: name }) => name), ...namesOf(fit.design.table.columns)];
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
