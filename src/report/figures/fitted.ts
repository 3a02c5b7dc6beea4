// The scatter with its fit.

import {
  curveAlong,
  excludedPartialResiduals,
  excludedRows,
  partialResiduals,
  positionsAt,
  positionsOf,
} from '../../analysis/curves';
import type { Setting } from '../../analysis/effects';
import { logScaleOf } from '../../analysis/prediction';
import { predictorInputs, type Input } from '../../design/inputs';
import { label } from '../../formula/expression';
import { range } from '../../numeric/descriptive';
import { seededRandom } from '../../numeric/random';
import { evenlySpaced, tabulate } from '../../numeric/vector';
import type { Model } from '../../regression/inference';
import type { Prediction } from '../../regression/predict';
import { list } from '../../table/wording';
import { band, line, segments, type Axis, type Figure, type Layer, type Tone } from '../figure';
import { formatLevel } from '../format';
import { settingPhrase } from '../settings';
import { cloud, scatterOf } from './cloud';
import { hollow } from './excluded';

export interface PlotOptions {
  /** The variable on the x axis, and the category that gets a line per level, by key. An empty `lines` means none. */
  x?: string;
  lines?: string;
  rawPoints?: boolean;
  predictionBand?: boolean;
  jitter?: boolean;
  /** Undo a logged response. */
  originalScale?: boolean;
}

export interface PlotContext {
  /** The same model without its hand exclusions. */
  former?: Model;
  selected?: number[];
  /** Values to hold variables at, in place of their typical ones. */
  settings?: Setting[];
}

export interface FittedPlot {
  figure: Figure;
  /** What the plot's controls can offer, and what was chosen. */
  variables: { key: string; label: string; canGroup: boolean }[];
  x?: string;
  lines?: string;
  holdsOthers: boolean;
  logged: boolean;
}

const [AUTOMATIC_GROUPS, MOST_GROUPS] = [6, 24];
const CURVE_POINTS = 48;
/** More values held fixed than this would bury the caption. */
const MOST_NAMED = 6;

export function axisOf({ label: title, type, levels }: Input): Axis {
  return { title, dates: type === 'date' && !levels, categories: levels };
}

/** R's jitter(): up to a fifth of the smallest gap either way, though never too little to see. */
export function jittered(values: Float64Array, seed: number): Float64Array {
  const sorted = values.slice(0, 5_000).sort();
  const gap = sorted.reduce(
    (least, value, i) => (value > sorted[i - 1] ? Math.min(least, value - sorted[i - 1]) : least),
    Infinity,
  );
  const reach = Number.isFinite(gap) ? Math.max(gap / 5, (sorted[sorted.length - 1] - sorted[0]) / 100) : 0;
  const random = seededRandom(seed);
  return values.map((value) => value + reach * (2 * random.uniform() - 1));
}

function fitLayers(
  at: number[],
  curve: Prediction[],
  tone: Tone,
  discrete: boolean,
  { predictionBand }: PlotOptions,
  show: (y: number) => number,
): Layer[] {
  const [estimate, lower, upper, low, high] = (
    ['estimate', 'lower', 'upper', 'predictionLower', 'predictionUpper'] as const
  ).map((key) => curve.map((point) => show(point[key])));
  const strong = tone === 'accent' ? 'ink' : tone;
  if (!discrete)
    return [
      ...(predictionBand ? [line([...at, NaN, ...at], [...low, NaN, ...high], tone, 'dashed')] : []),
      band(at, lower, upper, tone, 0.16),
      line(at, estimate, strong),
    ];
  const bars = (from: number[], to: number[], look?: 'dashed'): Layer =>
    segments(
      at.map((x, i) => [x, from[i], x, to[i]]),
      strong,
      look,
    );
  return [
    ...(predictionBand ? [bars(low, high, 'dashed')] : []),
    bars(lower, upper),
    { kind: 'points', x: at, y: estimate, tone: strong, look: 'large' },
  ];
}

function captionOf(
  model: Model,
  x: Input | undefined,
  held: Setting[],
  partial: boolean,
  options: PlotOptions,
): string {
  const effects = model.fit.design.absorbed.map(({ name }) => name);
  const holding = [
    ...(held.length > MOST_NAMED ? [`the other ${held.length} variables fixed`] : held.map(settingPhrase)),
    ...(effects.length > 0 ? [`the average effect of ${list(effects)}`] : []),
  ];
  const [mark, interval] = x?.levels ? ['Fitted means', 'intervals'] : ['Fit', 'band'];
  return [
    `${mark} with ${formatLevel(model.level)} confidence ${interval}${options.predictionBand ? ` and dashed prediction ${interval}` : ''}`,
    holding.length > 0 ? `, holding ${list(holding)}. Points are ${partial ? 'partial residuals' : 'raw values'}` : '',
    options.jitter ? `${holding.length > 0 ? ',' : '. Points are'} jittered.` : '.',
  ].join('');
}

export function fittedPlot(
  model: Model,
  options: PlotOptions,
  { former, selected, settings = [] }: PlotContext = {},
): FittedPlot {
  const { fit } = model;
  const { design } = fit;
  const inputs = predictorInputs(design);
  const x = inputs.find(({ key }) => key === options.x) ?? inputs.find(({ levels }) => !levels) ?? inputs.at(0);
  const groupable = inputs.filter((input) => input !== x && input.levels && input.levels.length <= MOST_GROUPS);
  const group =
    options.lines === ''
      ? undefined
      : (groupable.find(({ key }) => key === options.lines) ??
        groupable.find(({ levels }) => levels!.length <= AUTOMATIC_GROUPS));
  const varying = [x, group].filter((input) => !!input);
  const held = inputs
    .filter((input) => !varying.includes(input))
    .map((input) => settings.find((setting) => setting.input.key === input.key) ?? { input, value: input.typical });
  const holdsOthers = held.length > 0 || !!fit.absorber;
  const partial = holdsOthers && !options.rawPoints;
  const scale = logScaleOf(design.spec.formula.response);
  const unlogged = options.originalScale ? scale : undefined;
  const show = (value: number): number => (unlogged ? Math.exp(value * unlogged.logBase) : value);

  const positions = x ? positionsOf(x) : tabulate(fit.n, (i) => design.rows[i] + 1);
  const groups = group && {
    indices: positionsOf(group),
    names: group.levels!.map((_, value) =>
      group.type === 'category' ? group.levels![value] : settingPhrase({ input: group, value }),
    ),
  };
  // Side by side, so that groups do not hide each other at a level.
  const dodge = (index: number): number =>
    x?.levels && groups ? ((index + 0.5) / groups.names.length - 0.5) * 0.7 : 0;
  let [across, up] = [positions, partial ? partialResiduals(fit, varying, held) : design.y];
  if (unlogged) up = up.map(show);
  if (options.jitter) up = jittered(up, 2);
  if (options.jitter || x?.levels) across = jittered(across, 1);
  if (x?.levels && groups)
    across = across.map(
      (value, i) => positions[i] + (value - positions[i]) / groups.names.length + dodge(groups.indices[i]),
    );
  const points = cloud({ ...scatterOf(fit, across, up, selected), groups });

  const excluded = excludedRows(model);
  const excludedAt = x ? positionsAt(x, excluded.rows) : excluded.rows.map((row) => row + 1);
  const excludedGroups = group && excluded.rows.length > 0 ? positionsAt(group, excluded.rows) : [];
  const heldFor = (index: number): Setting[] => (group ? [...held, { input: group, value: index }] : held);
  const excludedY = (
    partial ? excludedPartialResiduals(model, x, excludedAt, (i) => heldFor(excludedGroups[i])) : excluded.y
  ).map(show);

  const marked = settings.find(({ input }) => input.key === x?.key)?.value;
  const curves = (groups?.names ?? ['']).flatMap((_, index) => {
    const own = groups ? positions.filter((__, i) => groups.indices[i] === index) : positions;
    const at = x?.levels
      ? [...new Set(own)].sort((a, b) => a - b)
      : evenlySpaced(...range([...range(own), marked ?? NaN]), CURVE_POINTS);
    const tone = groups ? index : 'accent';
    const layers = fitLayers(
      at.map((value) => value + dodge(index)),
      curveAlong(model, x, at, heldFor(index)),
      tone,
      !!x?.levels,
      options,
      show,
    );
    const ghostAt = x?.levels
      ? at
      : evenlySpaced(
          ...range([...at, ...excludedAt.filter((__, i) => !group || excludedGroups[i] === index)]),
          CURVE_POINTS,
        );
    const ghost = former && ghostCurve(former, x, ghostAt, heldFor(index));
    return ghost
      ? [
          line(
            ghostAt.map((value) => value + dodge(index)),
            ghost.map(show),
            'muted',
            'dashed',
            index === 0 ? 'Fit with all rows' : undefined,
          ),
          ...layers,
        ]
      : layers;
  });

  const figure = {
    title: 'Fitted model',
    caption: captionOf(model, x, held, partial, options) + (unlogged ? ' The fit is the median.' : '') + points.note,
    x: x ? axisOf(x) : { title: 'Row' },
    y: { title: unlogged?.inner ?? label(design.spec.formula.response) },
    layers: [...points.layers, ...hollow(model, excludedAt, excludedY), ...curves],
  };
  const variables = inputs.map((input) => ({
    key: input.key,
    label: input.label,
    canGroup: groupable.includes(input),
  }));
  return { figure, variables, x: x?.key, lines: group?.key, holdsOthers, logged: !!scale };
}

/** The former model's curve at the same values. Its levels may be more, so they are matched by name. */
function ghostCurve(former: Model, x: Input | undefined, at: number[], held: Setting[]): number[] {
  const counterpart = (input: Input): Input => predictorInputs(former.fit.design).find(({ key }) => key === input.key)!;
  const translate = (input: Input, value: number): number => {
    if (!input.levels) return value;
    return counterpart(input).levels?.indexOf(input.levels[value]) ?? Number(input.levels[value]);
  };
  const settings = held.map(({ input, value }) => ({ input: counterpart(input), value: translate(input, value) }));
  return curveAlong(
    former,
    x && counterpart(x),
    at.map((value) => (x ? translate(x, value) : value)),
    settings,
  ).map(({ estimate }) => estimate);
}
