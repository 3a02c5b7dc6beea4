// Plots of a fit's residuals, one point per row.

import {
  curveAlong,
  excludedPartialResiduals,
  excludedRows,
  partialResiduals,
  positionsAt,
  positionsOf,
} from '../../analysis/curves';
import { addedVariable } from '../../analysis/partialling';
import type { Input } from '../../design/inputs';
import { label } from '../../formula/expression';
import { range } from '../../numeric/descriptive';
import { smooth } from '../../numeric/smooth';
import { evenlySpaced, tabulate, valueAt } from '../../numeric/vector';
import { autocorrelations, residualsToTest, standardizedResiduals } from '../../regression/assumptionTests';
import { fittedValues, weightedResiduals, type Fit } from '../../regression/fit';
import type { Model } from '../../regression/inference';
import { influenceOf } from '../../regression/influence';
import { metricsOf } from '../../regression/metrics';
import { line, rectangles, type Axis, type Figure, type Layer } from '../figure';
import { formatNumber } from '../format';
import { cloud, scatterOf } from './cloud';
import type { PlotContext } from './context';
import { formerValues, hollow } from './excluded';
import { axisOf, jittered } from './positions';

const residualAxis = ({ design }: Fit): Axis => ({ title: design.weights ? 'Weighted residual' : 'Residual' });
const FITTED_AXIS = { title: 'Fitted value' };

function level(x: Float64Array, y: number): Layer {
  return line(range(x), [y, y], 'muted', 'thin');
}

function smoother(x: Float64Array, y: Float64Array): Layer {
  const curve = smooth(x, y);
  return line(curve.x, curve.y, 'contrast');
}

function excludedResiduals(model: Model): number[] {
  const { spec, table } = model.fit.design;
  const { rows, residuals } = excludedRows(model);
  const weights = table.columns.find(({ name }) => name === spec.weights);
  return residuals.map(
    (residual, i) => residual * (weights?.type === 'number' ? Math.sqrt(valueAt(weights.values, rows[i])) : 1),
  );
}

/** A perfect fit leaves only rounding, which would draw as a pattern. */
function residualsOf(fit: Fit): Float64Array {
  return Number.isNaN(fit.sigma) ? new Float64Array(fit.n) : weightedResiduals(fit);
}

export function residualsAgainstFitted(model: Model, { selected }: PlotContext): Figure {
  const { fit } = model;
  const [x, y] = [fittedValues(fit), residualsOf(fit)];
  const { layers, note } = cloud(scatterOf(fit, x, y, selected));
  return {
    title: 'Residuals against fitted values',
    caption: `A good model leaves an even cloud about zero. A bend in the smoother suggests a missing curve; a fan, unequal variance.${note}`,
    x: FITTED_AXIS,
    y: residualAxis(fit),
    layers: [
      level(x, 0),
      ...layers,
      ...hollow(model, excludedRows(model).fitted, excludedResiduals(model)),
      smoother(x, y),
    ],
  };
}

export function observedAgainstFitted(model: Model, { selected }: PlotContext): Figure {
  const { fit } = model;
  const x = fittedValues(fit);
  const { layers, note } = cloud(scatterOf(fit, x, fit.design.y, selected));
  const excluded = excludedRows(model);
  return {
    title: 'Observed against fitted values',
    caption: `A perfect fit would put every point on the diagonal. R² is ${formatNumber(metricsOf(fit).r2)}.${note}`,
    x: FITTED_AXIS,
    y: { title: label(fit.design.spec.formula.response) },
    layers: [...layers, ...hollow(model, excluded.fitted, excluded.y), line(range(x), range(x), 'ink', 'thin')],
  };
}

export function residualsAgainst(model: Model, input: Input, { selected }: PlotContext): Figure {
  const { fit } = model;
  const [x, y] = [positionsOf(input), residualsToTest(fit)];
  const { layers, note } = cloud(scatterOf(fit, input.levels ? jittered(x, 1) : x, y, selected));
  const excluded = hollow(model, positionsAt(input, excludedRows(model).rows), excludedResiduals(model));
  return {
    title: `Residuals against ${input.label}`,
    caption:
      (input.levels
        ? 'Compare the spread between the levels.'
        : 'The smoother stays near zero if the model has this variable’s shape right.') + note,
    x: axisOf(input),
    y: residualAxis(fit),
    layers: [level(x, 0), ...layers, ...excluded, ...(input.levels ? [] : [smoother(x, y)])],
  };
}

export function componentPlusResidual(model: Model, input: Input, { selected }: PlotContext): Figure {
  const { fit } = model;
  const [x, y] = [positionsOf(input), partialResiduals(fit, [input])];
  const { layers, note } = cloud(scatterOf(fit, input.levels ? jittered(x, 1) : x, y, selected));
  const at = input.levels ? [...input.levels.keys()] : evenlySpaced(...range(x), 48);
  const component = curveAlong(model, input, at, []).map(({ estimate }) => estimate);
  const excludedAt = positionsAt(input, excludedRows(model).rows);
  const excluded = hollow(model, excludedAt, excludedPartialResiduals(model, input, excludedAt));
  return {
    title: `Component plus residual for ${input.label}`,
    caption: `Dashed is the shape that the model assumes${input.levels ? '' : '; the smoother is the shape that the data suggest'}.${note}`,
    x: axisOf(input),
    y: { title: 'Component + residual' },
    layers: [...layers, ...excluded, line(at, component, 'ink', 'dashed'), ...(input.levels ? [] : [smoother(x, y)])],
  };
}

export function scaleLocation(model: Model, { selected, former }: PlotContext): Figure {
  const { fit } = model;
  const spread = (of: Fit): Float64Array => standardizedResiduals(of).map((value) => Math.sqrt(Math.abs(value)));
  const [x, y] = [fittedValues(fit), spread(fit)];
  const excluded = hollow(model, formerValues(model, former, fittedValues), formerValues(model, former, spread));
  const { layers, note } = cloud(scatterOf(fit, x, y, selected));
  const caption = `With constant variance the smoother is level.${note}`;
  return {
    title: 'Scale–location',
    caption,
    x: FITTED_AXIS,
    y: { title: '√|standardised residual|' },
    layers: [...layers, ...excluded, smoother(x, y)],
  };
}

export function residualsInOrder(model: Model, { selected }: PlotContext): Figure {
  const { fit } = model;
  const [x, y] = [tabulate(fit.n, (i) => fit.design.rows[i] + 1), residualsToTest(fit)];
  const { layers, note } = cloud(scatterOf(fit, x, y, selected));
  const path = fit.n <= 400 ? [line([...x], [...y], 'accent', 'faint')] : [];
  return {
    title: 'Residuals in order',
    caption: `Long runs on one side of zero suggest that neighbouring rows share their errors.${note}`,
    x: { title: 'Row' },
    y: residualAxis(fit),
    layers: [
      level(x, 0),
      ...path,
      ...layers,
      ...hollow(
        model,
        excludedRows(model).rows.map((row) => row + 1),
        excludedResiduals(model),
      ),
    ],
  };
}

export function autocorrelationPlot({ fit }: Model): Figure {
  const values = autocorrelations(fit, Math.min(fit.n - 1, 24, Math.floor(10 * Math.log10(fit.n))));
  const bound = 1.96 / Math.sqrt(fit.n);
  const ends = [0.5, values.length + 0.5];
  return {
    title: 'Autocorrelations',
    caption: `At lag 1 the residuals correlate ${formatNumber(values[0])}. Independent errors keep about 19 bars in 20 between the dashed lines.`,
    x: { title: 'Lag' },
    y: { title: 'Correlation' },
    layers: [
      rectangles(
        values.map((value, i) => [i + 0.75, 0, i + 1.25, value]),
        'accent',
        0.8,
      ),
      line([...ends, NaN, ...ends], [bound, bound, NaN, -bound, -bound], 'muted', 'dashed'),
    ],
  };
}

export function influencePlot(model: Model, { selected, former }: PlotContext): Figure {
  const { fit } = model;
  residualsToTest(fit);
  const { leverage, studentized } = influenceOf(fit);
  const { layers, note } = cloud(scatterOf(fit, leverage, studentized, selected));
  const excludedX = formerValues(model, former, (before) => influenceOf(before).leverage);
  const excludedY = formerValues(model, former, (before) => influenceOf(before).studentized);
  const widest = Math.min(1, 1.08 * range([...range(leverage), ...excludedX])[1]);
  const tallest =
    1.15 *
    Math.max(
      2.5,
      ...range([...range(studentized), ...excludedY])
        .map(Math.abs)
        .filter(Number.isFinite),
    );
  const at = evenlySpaced(widest / 100, widest, 100);
  const contours = [0.5, 1].map((distance): Layer => {
    // Cook's distance is defined on the internal residual r; the axis shows the external one.
    const heights = at
      .map((h) => (distance * fit.k * (1 - h)) / h)
      .map((r2) => Math.sqrt((r2 * (fit.dfResidual - 1)) / (fit.dfResidual - r2)));
    return line(
      [...at, NaN, ...at],
      [...heights, NaN, ...heights.map((height) => -height)],
      'contrast',
      distance < 1 ? 'dashed' : 'thin',
      `Cook’s D = ${distance}`,
    );
  });
  return {
    title: 'Leverage and studentised residuals',
    caption: `Rows far to the right are unusual in the independent variables, and rows far from zero are badly fitted. A row beyond a contour moves the fit on its own.${note}`,
    x: { title: 'Leverage', range: [0, widest] },
    y: { title: 'Studentised residual', range: [-tallest, tallest] },
    layers: [
      line([0, widest], [0, 0], 'muted', 'thin'),
      ...contours,
      ...layers,
      ...hollow(model, excludedX, excludedY),
    ],
  };
}

export function addedVariablePlot(model: Model, column: number, { selected, former }: PlotContext): Figure {
  const { fit } = model;
  const { x, y } = addedVariable(fit, column);
  const { layers, note } = cloud(scatterOf(fit, x, y, selected));
  const [name, slope] = [fit.design.encoding.columns[column].label, fit.coefficients[column]];
  // Excluding all of a level's rows takes its column away, so the column is found again by name.
  const isSame = (other: { name: string }): boolean => other.name === fit.design.encoding.columns[column].name;
  const [excludedX, excludedY] = (['x', 'y'] as const).map((axis) =>
    formerValues(
      model,
      former,
      (before) => addedVariable(before, before.design.encoding.columns.findIndex(isSame))[axis],
    ),
  );
  return {
    title: `Added-variable plot for ${name}`,
    caption: `With the other terms taken out of both axes, the slope is the coefficient, ${formatNumber(slope)}. Points far out sideways decide it.${note}`,
    x: { title: `${name}, given the others` },
    y: { title: `${label(fit.design.spec.formula.response)}, given the others` },
    layers: [
      ...layers,
      ...hollow(model, excludedX, excludedY),
      line(
        range(x),
        range(x).map((value) => value * slope),
        'ink',
      ),
    ],
  };
}
