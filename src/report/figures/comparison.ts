import type { Decomposition } from '../../analysis/decompose';
import type { Summary } from '../../analysis/summary';
import { range } from '../../numeric/descriptive';
import { line, padded, rectangles, segments, type Figure, type Layer } from '../figure';
import { formatLevel, formatNumber } from '../format';

/** One coefficient across the models. Terms differ in units, so each gets its own axis. */
export function coefficientPlot(names: string[], summaries: (Summary | undefined)[], label: string): Figure {
  const found = summaries.flatMap(
    (summary, model) =>
      summary?.coefficients.filter((row) => row.label === label).map((row) => ({ ...row, name: names[model] })) ?? [],
  );
  const levels = [...new Set(summaries.flatMap((summary) => (summary ? formatLevel(summary.level) : [])))].join(' or ');
  const [least, most] = range(found.map(({ estimate }) => estimate));
  return {
    title: 'Coefficient plot',
    caption: `The estimate for ${label} in each model that has it, with its ${levels} interval. ${least === most ? `It is ${formatNumber(least)}` : `It runs from ${formatNumber(least)} to ${formatNumber(most)}`}.`,
    x: {
      title: `Coefficient of ${label}`,
      range: padded(range([0, ...found.flatMap(({ estimate, lower, upper }) => [estimate, lower, upper])])),
    },
    y: { title: '', categories: found.map(({ name }) => name), range: [found.length - 0.5, -0.5] },
    layers: [
      line([0, 0], [-0.5, found.length - 0.5], 'muted', 'dashed'),
      segments(
        found.map(({ lower, upper }, i) => [lower, i, upper, i]),
        'accent',
      ),
      {
        kind: 'points',
        x: found.map(({ estimate }) => estimate),
        y: [...found.keys()],
        tone: 'accent',
        look: 'large',
      },
    ],
  };
}

const signed = (value: number): string => (value > 0 ? '+' : '') + formatNumber(value);

export function waterfall({ label, short, long, steps }: Decomposition, shortName: string, longName: string): Figure {
  let running = short;
  const bars = [
    { from: 0, to: short },
    ...steps.map(({ change }) => ({ from: running, to: (running += change) })),
    { from: 0, to: long },
  ];
  const last = bars.length - 1;
  const layerOf = (keep: (i: number) => boolean, tone: 'accent' | 'contrast' | 'muted'): Layer =>
    rectangles(
      bars.flatMap(({ from, to }, i) => (keep(i) ? [[from, i - 0.3, to, i + 0.3]] : [])),
      tone,
      0.8,
    );
  const [low, high] = padded(range([0, ...bars.map(({ to }) => to)]));
  return {
    title: 'From the short model to the long one',
    caption: `The coefficient of ${label} goes from ${formatNumber(short)} to ${formatNumber(long)}. The steps between add up exactly.`,
    x: { title: `Coefficient of ${label}`, range: [low, high] },
    y: {
      title: '',
      categories: [shortName, ...steps.map((step) => (step.rows ? step.label : `through ${step.label}`)), longName],
      range: [last + 0.5, -0.5],
    },
    layers: [
      segments(
        [
          [0, -0.5, 0, last + 0.5],
          ...bars.slice(0, last).map(({ to }, i): [number, number, number, number] => [to, i, to, i + 1]),
        ],
        'muted',
        'thin',
      ),
      layerOf((i) => i === 0 || i === last, 'accent'),
      layerOf((i) => !!steps[i - 1] && !steps[i - 1].rows, 'contrast'),
      layerOf((i) => !!steps[i - 1]?.rows, 'muted'),
      {
        kind: 'labels',
        x: bars.map(({ from, to }) => Math.max(from, to) + 0.015 * (high - low)),
        y: [...bars.keys()],
        texts: [formatNumber(short), ...steps.map(({ change }) => signed(change)), formatNumber(long)],
        tone: 'ink',
        position: 'middle right',
      },
    ],
  };
}
