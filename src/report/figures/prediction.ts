import { predictionInputs, type TypedPrediction } from '../../analysis/prediction';
import { inputValue, predictorInputs } from '../../design/inputs';
import { evaluate } from '../../formula/evaluate';
import { valueAt } from '../../numeric/vector';
import type { Model } from '../../regression/inference';
import { cellText, type Numbers } from '../../table/table';
import { segments } from '../figure';
import { formatNumber } from '../format';
import { fittedPlot, type FittedPlot, type PlotOptions } from './fitted';

/** The fitted curve through the typed values, with the prediction marked on it. */
export function predictionPlot(
  model: Model,
  prediction: TypedPrediction,
  { x }: PlotOptions,
  selected: number[],
): FittedPlot {
  const { design } = model.fit;
  const known = new Map(
    predictionInputs(model.fit).map((input, i) => [input.key, inputValue(input, [prediction.settings[i]])]),
  );
  const settings = predictorInputs(design).map((input) => {
    const value = evaluate(input.expression, { known, centres: design.encoding.centres });
    const level = input.levels?.indexOf(cellText(value, 0)) ?? -1;
    // A dummy that is set between 0 and 1 is at neither of its levels.
    return level >= 0
      ? { input, value: level }
      : { input: input.levels ? { ...input, levels: undefined } : input, value: valueAt((value as Numbers).values, 0) };
  });
  const plot = fittedPlot(model, { x, lines: '', predictionBand: true }, { settings, selected });
  const at = settings.find(({ input }) => input.key === plot.x)?.value ?? design.rows[0] + 1;
  const { estimate, predictionLower, predictionUpper } = prediction;
  const { figure } = plot;
  figure.layers.push(segments([[at, predictionLower, at, predictionUpper]], 'contrast'), {
    kind: 'points',
    x: [at],
    y: [estimate],
    tone: 'contrast',
    look: 'large',
  });
  return {
    ...plot,
    figure: {
      ...figure,
      title: 'Prediction on the fit',
      caption: `The mark is the prediction, ${formatNumber(estimate)}, with its interval for a new row. ${figure.caption}`,
    },
  };
}
