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
import { logScaleOf } from '../../analysis/logScale';
import { predictorInputs, type Input } from '../../design/inputs';
import { label } from '../../formula/expression';
import { range } from '../../numeric/descriptive';
import { evenlySpaced, tabulate } from '../../numeric/vector';
import type { Fit } from '../../regression/fit';
import type { Model } from '../../regression/inference';
import type { Prediction } from '../../regression/predict';
import { list } from '../../table/wording';
import { band, line, segments, type Figure, type Layer, type Tone } from '../figure';
import { formatLevel } from '../format';
import { settingPhrase } from '../settings';
import { cloud, scatterOf, type Cloud } from './cloud';
import type { PlotContext } from './context';
import { hollow } from './excluded';
import { axisOf, jittered } from './positions';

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

function captionOf(model: Model, { x, held, partial }: Arrangement, options: PlotOptions): string {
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

/** What the options come to for one model. */
interface Arrangement {
  x?: Input;
  /** The category with a line per level. */
  group?: Input;
  groupable: Input[];
  held: Setting[];
  /** Whether the points have the held variables taken out. */
  partial: boolean;
  /** From the formula's scale to the one that is drawn. */
  show(value: number): number;
}

function arrange({ fit }: Model, options: PlotOptions, settings: Setting[]): Arrangement {
  const inputs = predictorInputs(fit.design);
  const x = inputs.find(({ key }) => key === options.x) ?? inputs.find(({ levels }) => !levels) ?? inputs.at(0);
  const groupable = inputs.filter((input) => input !== x && input.levels && input.levels.length <= MOST_GROUPS);
  const group =
    options.lines === ''
      ? undefined
      : (groupable.find(({ key }) => key === options.lines) ??
        groupable.find(({ levels }) => levels!.length <= AUTOMATIC_GROUPS));
  const held = inputs
    .filter((input) => input !== x && input !== group)
    .map((input) => settings.find((setting) => setting.input.key === input.key) ?? { input, value: input.typical });
  const scale = options.originalScale ? logScaleOf(fit.design.spec.formula.response) : undefined;
  return {
    x,
    group,
    groupable,
    held,
    partial: (held.length > 0 || !!fit.absorber) && !options.rawPoints,
    show: (value) => (scale ? Math.exp(value * scale.logBase) : value),
  };
}

/** Groups stand side by side at a level, so that they do not hide each other. */
function dodge({ x, group }: Arrangement, index: number): number {
  return x?.levels && group ? ((index + 0.5) / group.levels!.length - 0.5) * 0.7 : 0;
}

function heldFor({ group, held }: Arrangement, index: number): Setting[] {
  return group ? [...held, { input: group, value: index }] : held;
}

/** With no variable to plot against, a row stands at its number. */
function positionsAlong({ design, n }: Fit, x: Input | undefined): Float64Array {
  return x ? positionsOf(x) : tabulate(n, (i) => design.rows[i] + 1);
}

function excludedPlaces(model: Model, { x, group }: Arrangement): { at: number[]; groups: number[] } {
  const { rows } = excludedRows(model);
  return {
    at: x ? positionsAt(x, rows) : rows.map((row) => row + 1),
    groups: group ? positionsAt(group, rows) : rows.map(() => 0),
  };
}

function pointsFor(model: Model, arrangement: Arrangement, options: PlotOptions, selected?: number[]): Cloud {
  const { fit } = model;
  const { x, group, held, partial, show } = arrangement;
  const positions = positionsAlong(fit, x);
  const groups = group && {
    indices: positionsOf(group),
    names: group.levels!.map((level, value) =>
      group.type === 'category' ? level : settingPhrase({ input: group, value }),
    ),
  };
  let [across, up] = [
    positions,
    partial
      ? partialResiduals(
          fit,
          [x, group].filter((input) => !!input),
          held,
        )
      : fit.design.y,
  ];
  if (options.originalScale) up = up.map(show);
  if (options.jitter) up = jittered(up, 2);
  if (options.jitter || x?.levels) across = jittered(across, 1);
  if (x?.levels && groups)
    across = across.map(
      (value, i) => positions[i] + (value - positions[i]) / groups.names.length + dodge(arrangement, groups.indices[i]),
    );
  const { layers, note } = cloud({ ...scatterOf(fit, across, up, selected), groups });

  const excluded = excludedPlaces(model, arrangement);
  const heights = partial
    ? excludedPartialResiduals(model, x, excluded.at, (i) => heldFor(arrangement, excluded.groups[i]))
    : excludedRows(model).y;
  return { layers: [...layers, ...hollow(model, excluded.at, heights.map(show))], note };
}

/** One group's curve across its own rows, and under it the former model's, which reaches the excluded rows too. */
function curveFor(
  model: Model,
  arrangement: Arrangement,
  options: PlotOptions,
  { former, settings }: PlotContext,
  index: number,
): Layer[] {
  const { x, group, show } = arrangement;
  const held = heldFor(arrangement, index);
  const [positions, groups] = [positionsAlong(model.fit, x), group && positionsOf(group)];
  const own = groups ? positions.filter((_, i) => groups[i] === index) : positions;
  const marked = settings?.find(({ input }) => input.key === x?.key)?.value ?? NaN;
  const at = x?.levels
    ? [...new Set(own)].sort((a, b) => a - b)
    : evenlySpaced(...range([...range(own), marked]), CURVE_POINTS);
  const dodged = (values: number[]): number[] => values.map((value) => value + dodge(arrangement, index));
  const layers = fitLayers(
    dodged(at),
    curveAlong(model, x, at, held),
    group ? index : 'accent',
    !!x?.levels,
    options,
    show,
  );
  if (!former) return layers;

  const excluded = excludedPlaces(model, arrangement);
  const reach = range([...at, ...excluded.at.filter((_, i) => excluded.groups[i] === index)]);
  const ghostAt = x?.levels ? at : evenlySpaced(...reach, CURVE_POINTS);
  const ghost = ghostCurve(former, x, ghostAt, held).map(show);
  return [line(dodged(ghostAt), ghost, 'muted', 'dashed', index === 0 ? 'Fit with all rows' : undefined), ...layers];
}

export function fittedPlot(model: Model, options: PlotOptions, context: PlotContext = {}): FittedPlot {
  const { design, absorber } = model.fit;
  const { response } = design.spec.formula;
  const arrangement = arrange(model, options, context.settings ?? []);
  const { x, group, groupable, held } = arrangement;
  const unlogged = options.originalScale ? logScaleOf(response) : undefined;
  const points = pointsFor(model, arrangement, options, context.selected);
  const curves = (group?.levels ?? ['']).flatMap((_, index) => curveFor(model, arrangement, options, context, index));
  return {
    figure: {
      title: 'Fitted model',
      caption: captionOf(model, arrangement, options) + (unlogged ? ' The fit is the median.' : '') + points.note,
      x: x ? axisOf(x) : { title: 'Row' },
      y: { title: unlogged?.inner ?? label(response) },
      layers: [...points.layers, ...curves],
    },
    variables: predictorInputs(design).map((input) => ({
      key: input.key,
      label: input.label,
      canGroup: groupable.includes(input),
    })),
    x: x?.key,
    lines: group?.key,
    holdsOthers: held.length > 0 || !!absorber,
    logged: !!logScaleOf(response),
  };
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
