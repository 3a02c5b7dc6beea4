// The figures of the Learn tab that are computed from the whole model.

import type { NoisePath } from '../../analysis/noise';
import { morph } from '../../analysis/partialling';
import { spreadRows } from '../../analysis/sample';
import { coverage, type Simulation } from '../../analysis/simulate';
import { label } from '../../formula/expression';
import { mean, range, standardDeviation } from '../../numeric/descriptive';
import { once, remember } from '../../numeric/once';
import { materialize } from '../../numeric/vector';
import { fittedValues, type Fit } from '../../regression/fit';
import { line, padded, segments, type Figure, type Layer } from '../figure';
import { formatCount, formatNumber, formatPercent } from '../format';
import { cloud, scatterOf } from './cloud';
import { histogramBars } from './distribution';

const MOST_STICKS = 400;
const SHOWN_DRAWS = 50;

const responseOf = ({ design }: Fit): string => label(design.spec.formula.response);

const morphEnds = once<Fit, Map<number, { x: [number, number]; y: [number, number]; simple: number }>>(() => new Map());

export function controllingFigure(
  fit: Fit,
  column: number,
  share: number,
  selected: number[],
): { figure: Figure; simple: number; slope: number; multiple: number } {
  // The axes cover both ends of the morph, so that only the points move.
  const ends = remember(morphEnds(fit), column, () => {
    const [start, end] = [morph(fit, column, 0), morph(fit, column, 1)];
    const covering = (axis: 'x' | 'y'): [number, number] => padded(range([...range(start[axis]), ...range(end[axis])]));
    return { x: covering('x'), y: covering('y'), simple: start.slope };
  });
  const { x, y, intercept, slope } = morph(fit, column, share);
  const { layers, note } = cloud(scatterOf(fit, x, y, selected));
  const name = fit.design.encoding.columns[column].label;
  const stage = share === 0 ? '' : share === 1 ? ', given the others' : ', partly adjusted';
  const centre = fit.design.intercept || fit.absorber ? mean(x, fit.design.weights) : 0;
  const through = (gradient: number): number[] =>
    ends.x.map((at) => intercept + slope * centre + gradient * (at - centre));
  const figure = {
    title: 'Controlling for the others',
    caption: `With ${Math.round(100 * share)} % of what the other terms explain taken out of both axes, the slope is ${formatNumber(slope)}.${note}`,
    x: { title: name + stage, range: ends.x },
    y: { title: responseOf(fit) + stage, range: ends.y },
    layers: [
      line(ends.x, through(ends.simple), 'muted', 'dashed', 'Simple regression'),
      ...layers,
      line(ends.x, through(slope), 'contrast', undefined, 'Fit to these points'),
    ],
  };
  return { figure, simple: ends.simple, slope, multiple: fit.coefficients[column] };
}

export type Variation = 'total' | 'explained' | 'residual';

export function variationFigure(fit: Fit, part: Variation): Figure {
  const { design, solution } = fit;
  const fitted = fittedValues(fit);
  const simple = design.intercept && solution.kept.length === 2;
  const x = simple ? materialize(design.X[solution.kept[1]]) : fitted;
  const centre = design.intercept || fit.absorber ? mean(design.y, design.weights) : 0;
  const { layers, note } = cloud(scatterOf(fit, x, design.y));
  const stick = (i: number): [number, number, number, number] => [
    x[i],
    part === 'residual' ? fitted[i] : centre,
    x[i],
    part === 'explained' ? fitted[i] : design.y[i],
  ];
  const ends = range(x).map((value) => x.indexOf(value));
  const runs = {
    total: 'from the mean to each point',
    explained: 'from the mean to the fit',
    residual: 'from the fit to each point',
  }[part];
  const some = fit.n > MOST_STICKS ? ` Sticks are drawn for ${MOST_STICKS} of the ${formatCount(fit.n)} rows.` : '';
  return {
    title: 'Variation on the plot',
    caption: `The ${part} variation is the sum of the squared sticks, which run ${runs.replace('the mean', centre === 0 ? 'zero' : 'the mean')}.${some}${note}`,
    x: { title: simple ? design.encoding.columns[solution.kept[1]].label : 'Fitted value' },
    y: { title: responseOf(fit) },
    layers: [
      segments(
        [...spreadRows(fit.n, MOST_STICKS)].map(stick),
        { total: 'muted', explained: 2, residual: 'contrast' }[part] as Layer['tone'],
        'thin',
      ),
      ...layers,
      line(range(x), [centre, centre], 'ink', 'dashed', centre === 0 ? 'Zero' : 'Mean'),
      line(
        range(x),
        ends.map((i) => fitted[i]),
        'ink',
        undefined,
        'Fit',
      ),
    ],
  };
}

export function noiseFigure({ r2, adjR2, draws }: NoisePath, added: number): Figure {
  const at = [...r2.keys()].slice(0, added + 1);
  const series = (values: number[], tone: 'accent' | 'contrast', name: string, look?: 'dashed'): Layer[] => [
    line(at, values.slice(0, added + 1), tone, look, name),
    { kind: 'points', x: [added], y: [values[added]], tone, look: 'large' },
  ];
  return {
    title: 'Adding noise variables',
    caption: `With ${added} columns of pure noise, R² is ${formatNumber(r2[added])} and adjusted R² ${formatNumber(adjR2[added])}${draws > 1 ? `, each the mean of ${draws} random draws` : ''}. R² can only rise; the adjustment takes back what chance gives.`,
    x: { title: 'Noise variables added', range: padded([0, r2.length - 1], 0.04) },
    y: { title: 'Share of variation', range: padded(range([...r2, ...adjR2]), 0.2) },
    layers: [...series(r2, 'accent', 'R²'), ...series(adjR2, 'contrast', 'Adjusted R²', 'dashed')],
  };
}

export interface SamplingView {
  lines: Figure;
  estimates: Figure;
  intervals: Figure;
  classical: number;
  robust: number;
  robustName: string;
}

export function samplingFigures(fit: Fit, column: number, simulation: Simulation): SamplingView {
  const { truth, draws, x, y, n, robustName } = simulation;
  const name = fit.design.encoding.columns[column].label;
  const recent = draws.slice(-SHOWN_DRAWS);
  const first = draws.length - recent.length + 1;
  const [left, right] = range(x);
  const values = Float64Array.from(draws, ({ estimate }) => estimate);
  const { bars, tallest } = histogramBars(values, 'accent');
  const reach = Math.max(2.2 * draws[0].classical, ...values.map((value) => 1.1 * Math.abs(value - truth)));
  const intervalsOf = (covers: boolean): [number, number, number, number][] =>
    recent.flatMap((draw, i) =>
      Math.abs(draw.estimate - truth) <= draw.classical === covers
        ? [[first + i, draw.estimate - draw.classical, first + i, draw.estimate + draw.classical]]
        : [],
    );
  const missed = intervalsOf(false);
  const [classical, robust] = [coverage(simulation, 'classical'), coverage(simulation, 'robust')];
  const height = Math.abs(truth) * Math.max(-left, right) + 3.5 * standardDeviation(fit.solution.residuals);

  const lines: Figure = {
    title: 'Fitted lines',
    caption: `Points are the latest sample of ${formatCount(n)} rows${n < fit.n ? `, spread evenly over the ${formatCount(fit.n)}` : ''}. Faint lines are the last ${recent.length} fits.`,
    x: { title: `${name}, given the others` },
    y: { title: `${responseOf(fit)}, given the others`, range: [-height, height] },
    layers: [
      { kind: 'points', x: [...x], y: [...y], tone: 'muted' },
      segments(
        recent.map(({ estimate }) => [left, left * estimate, right, right * estimate]),
        'accent',
        'faint',
      ),
      line(
        [left, right],
        [left * recent.at(-1)!.estimate, right * recent.at(-1)!.estimate],
        'accent',
        undefined,
        'Latest fit',
      ),
      line([left, right], [left * truth, right * truth], 'ink', 'dashed', 'Truth'),
    ],
  };
  const estimates: Figure = {
    title: 'Distribution of the estimate',
    caption: `The truth is ${formatNumber(truth)}. The estimates average ${formatNumber(mean(values))}${draws.length > 1 ? `, with standard deviation ${formatNumber(standardDeviation(values))}` : ''}.`,
    x: { title: `Estimate for ${name}`, range: [truth - reach, truth + reach] },
    y: { title: 'Samples' },
    layers: [
      draws.length > 1 ? bars : segments([[values[0], 0, values[0], 1]], 'accent'),
      line([truth, truth], [0, tallest * 1.1], 'ink', 'dashed', 'Truth'),
    ],
  };
  const intervals: Figure = {
    title: 'Coverage of the intervals',
    caption: `The last ${recent.length} classical intervals; those that miss the truth are marked with a dot. Over all samples ${formatPercent(classical)} cover it.`,
    x: { title: 'Sample', range: [first - 1, first + Math.max(recent.length, 10)] },
    y: { title: `Estimate for ${name}` },
    layers: [
      segments(intervalsOf(true), 'accent', 'thin', 'Covers'),
      segments(missed, 'contrast'),
      {
        kind: 'points',
        x: missed.map(([at]) => at),
        y: missed.map(([, low, , high]) => (low + high) / 2),
        tone: 'contrast',
        look: 'large',
        name: 'Misses',
      },
      line([first - 1, first + Math.max(recent.length, 10)], [truth, truth], 'ink', 'dashed'),
    ],
  };
  return { lines, estimates, intervals, classical, robust, robustName };
}
