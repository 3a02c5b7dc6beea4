// How the residuals are distributed.

import { finiteValues, highest, histogram, range } from '../../numeric/descriptive';
import { normalDensity, normalQuantile } from '../../numeric/distributions';
import { evenlySpaced, lowerBound } from '../../numeric/vector';
import { residualShape, residualsToTest, standardizedResiduals } from '../../regression/assumptionTests';
import type { Fit } from '../../regression/fit';
import type { Model } from '../../regression/inference';
import { band, line, MOST_POINTS, rectangles, type Figure, type Layer, type Tone } from '../figure';
import { formatCount, formatNumber } from '../format';
import { pointsOf } from './cloud';
import type { PlotContext } from './context';
import { formerValues, hollow } from './excluded';

const TAIL_POINTS = 100;

/** R's ppoints(), for one rank counted from 0. */
function plottingPosition(rank: number, n: number): number {
  const offset = n <= 10 ? 3 / 8 : 0.5;
  return (rank + 1 - offset) / (n + 1 - 2 * offset);
}

function normalScores(fit: Fit): Float64Array {
  const values = standardizedResiduals(fit);
  const sorted = finiteValues(values).toSorted();
  return values.map((value) => normalQuantile(plottingPosition(lowerBound(sorted, value), sorted.length)));
}

/** R's qqnorm() of rstandard(), with the large-sample 95 % band of each order statistic if asked. */
export function normalQuantilePlot(model: Model, { former }: PlotContext, withEnvelope: boolean): Figure {
  const { fit } = model;
  const values = standardizedResiduals(fit);
  const n = values.reduce((total, value) => total + Number(!Number.isNaN(value)), 0);
  const probability = (rank: number): number => plottingPosition(rank, n);
  const expected = (rank: number): number => normalQuantile(probability(rank));

  const many = n > MOST_POINTS;
  const lowest = many
    ? highest(fit.n, TAIL_POINTS, (i) => -values[i])
    : [...values.keys()].filter((i) => !Number.isNaN(values[i])).sort((a, b) => values[a] - values[b]);
  const top = many ? highest(fit.n, TAIL_POINTS, (i) => values[i]) : [];
  const [positions, ranks] = [
    [...lowest, ...top],
    [...lowest.keys(), ...top.map((_, i) => n - 1 - i)],
  ];
  const layers: Layer[] = [
    pointsOf(
      fit.design.table,
      positions.map((i) => fit.design.rows[i]),
      ranks.map(expected),
      positions.map((i) => values[i]),
      'accent',
    ),
    ...hollow(model, formerValues(model, former, normalScores), formerValues(model, former, standardizedResiduals)),
  ];

  // Ranks crowd towards the ends, where the curve bends most.
  const spaced = (first: number): number[] =>
    evenlySpaced(-1, 1, 121).map((u) =>
      Math.round((n - 1) / 2 + Math.sign(u) * ((n - 1) / 2 - first) * (1 - (1 - Math.abs(u)) ** 3)),
    );
  if (many) {
    const sorted = values.toSorted();
    layers.push(
      line(
        spaced(TAIL_POINTS).map(expected),
        spaced(TAIL_POINTS).map((rank) => sorted[rank]),
        'accent',
      ),
    );
  }
  const z = spaced(0).map(expected);
  const margins = spaced(0).map(
    (rank, i) => (1.96 * Math.sqrt((probability(rank) * (1 - probability(rank))) / n)) / normalDensity(z[i]),
  );
  const envelope = withEnvelope
    ? [
        band(
          z,
          z.map((value, i) => value - margins[i]),
          z.map((value, i) => value + margins[i]),
          'muted',
          0.2,
        ),
      ]
    : [];
  const note = many
    ? ` The curve runs through all ${formatCount(n)} rows; the ${TAIL_POINTS} at each end are drawn singly.`
    : '';
  return {
    title: 'Normal Q-Q plot',
    caption: `Normal errors fall along the diagonal${withEnvelope ? ', each inside the envelope 95 % of the time' : ''}. Ends that curl away mean heavy tails or skew.${note}`,
    x: { title: 'Normal quantile' },
    y: { title: 'Standardised residual' },
    layers: [...envelope, line(range(z), range(z), 'ink', 'thin'), ...layers],
  };
}

export function histogramBars(values: Float64Array, tone: Tone): { bars: Layer; width: number; tallest: number } {
  const { start, width, counts } = histogram(
    values,
    Math.min(60, Math.max(5, Math.round(2.4 * Math.cbrt(values.length)))),
  );
  const bars = rectangles(
    counts.map((count, i) => [start + (i + 0.04) * width, 0, start + (i + 0.96) * width, count]),
    tone,
    0.55,
  );
  return { bars, width, tallest: Math.max(...counts) };
}

export function residualHistogram({ fit }: Model): Figure {
  const residuals = residualsToTest(fit);
  const { bars, width } = histogramBars(residuals, 'accent');
  const spread = Math.sqrt(fit.solution.rss / fit.n);
  const at = evenlySpaced(...range([...range(residuals), -3 * spread, 3 * spread]), 100);
  const { skewness, kurtosis } = residualShape(fit);
  return {
    title: 'Histogram of residuals',
    caption: `Skewness is ${formatNumber(skewness, 2)} and kurtosis ${formatNumber(kurtosis, 3)}; the normal curve drawn has 0 and 3.`,
    x: { title: fit.design.weights ? 'Weighted residual' : 'Residual' },
    y: { title: 'Rows' },
    layers: [
      bars,
      line(
        at,
        at.map((value) => (normalDensity(value / spread) * fit.n * width) / spread),
        'ink',
        'thin',
      ),
    ],
  };
}
