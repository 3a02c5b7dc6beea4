// The figures of the sampling lesson.

import { coverage, type Simulation } from '../../analysis/simulate';
import { label } from '../../formula/expression';
import { mean, range, standardDeviation } from '../../numeric/descriptive';
import type { Fit } from '../../regression/fit';
import { line, segments, type Figure } from '../figure';
import { formatCount, formatNumber, formatPercent } from '../format';
import { histogramBars } from './distribution';

const SHOWN_DRAWS = 50;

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
    y: { title: `${label(fit.design.spec.formula.response)}, given the others`, range: [-height, height] },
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
