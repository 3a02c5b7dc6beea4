// The figures of one model that need no more than a name to ask for.

import { chooseSlope } from '../../analysis/partialling';
import { predictorInputs, type Input } from '../../design/inputs';
import type { Model } from '../../regression/inference';
import { Refusal } from '../../table/notice';
import type { Figure } from '../figure';
import type { PlotContext } from './context';
import { normalQuantilePlot, residualHistogram } from './distribution';
import {
  addedVariablePlot,
  autocorrelationPlot,
  componentPlusResidual,
  influencePlot,
  observedAgainstFitted,
  residualsAgainst,
  residualsAgainstFitted,
  residualsInOrder,
  scaleLocation,
} from './residuals';

function chooseInput({ fit }: Model, key?: string): Input {
  const inputs = predictorInputs(fit.design);
  if (inputs.length === 0) throw new Refusal('no-predictor', 'Tick an independent variable first.');
  return inputs.find((input) => input.key === key) ?? inputs[0];
}

/** `subject` is the variable or coefficient, for the figures that are about one. */
export const FIGURES = {
  residuals: residualsAgainstFitted,
  observed: observedAgainstFitted,
  quantiles: (model, context) => normalQuantilePlot(model, context, false),
  quantilesWithEnvelope: (model, context) => normalQuantilePlot(model, context, true),
  histogram: residualHistogram,
  byPredictor: (model, context, subject) => residualsAgainst(model, chooseInput(model, subject), context),
  component: (model, context, subject) => componentPlusResidual(model, chooseInput(model, subject), context),
  scaleLocation,
  inOrder: residualsInOrder,
  autocorrelations: autocorrelationPlot,
  influence: influencePlot,
  addedVariable: (model, context, subject) => addedVariablePlot(model, chooseSlope(model.fit, subject), context),
} satisfies Record<string, (model: Model, context: PlotContext, subject?: string) => Figure>;

export type FigureName = keyof typeof FIGURES;
