// What a model says, in plain sentences. The rules are in docs/methods.md.

import {
  deviationOf,
  effectOf,
  representativeValues,
  rolesOf,
  scenariosOf,
  slopeAt,
  turningPoints,
  type Role,
  type Setting,
} from '../analysis/effects';
import { logScaleOf } from '../analysis/logScale';
import { summarize } from '../analysis/summary';
import { isCall, label } from '../formula/expression';
import { extentOf } from '../numeric/extent';
import type { Estimate, Model } from '../regression/inference';
import { count, list, quote } from '../table/wording';
import { formatLevel, formatNumber, formatPercent, formatShort, pPhrase } from './format';
import { settingPhrase, settingText } from './settings';

export interface Reading {
  /** The design columns that it is about. */
  columns: number[];
  text: string;
}

const MOST_VARIABLES = 40;
const MOST_LEVELS = 12;

/** How a change in the left-hand side is said: "67.9 % higher price". */
interface Voice {
  /** From the formula's scale to the one that is spoken. */
  convert(change: number): number;
  amount(value: number): string;
  name: string;
}

function voiceOf({ fit: { design } }: Model): Voice {
  const { response } = design.spec.formula;
  const scale = logScaleOf(response);
  if (scale)
    return { convert: (change) => Math.expm1(change * scale.logBase), amount: formatPercent, name: scale.inner };
  if (design.responseLevels) {
    return {
      convert: (change) => 100 * change,
      amount: (value) => `${formatNumber(value, 3)} points`,
      name: `chance that ${label(response)} is ${quote(design.responseLevels[1])}`,
    };
  }
  if (isCall(response, 'scale'))
    return {
      convert: (change) => change,
      amount: (value) => `${formatNumber(value)} standard deviations`,
      name: label(response.args[0].value),
    };
  return { convert: (change) => change, amount: (value) => formatNumber(value), name: label(response) };
}

function outcome(model: Model, { estimate, lower, upper }: Estimate): string {
  const { convert, amount, name } = voiceOf(model);
  const change = `${amount(Math.abs(convert(estimate)))} ${estimate < 0 ? 'lower' : 'higher'} ${name}`;
  if (Number.isNaN(lower)) return change;
  const doubt = lower < 0 && upper > 0 ? ', so the data leave the direction open' : '';
  return `${change} (${formatLevel(model.level)} interval ${amount(convert(lower))} to ${amount(convert(upper))}${doubt})`;
}

function heldPhrase({ fit }: Model, role: Role): string {
  const others = rolesOf(fit)
    .map(({ input }) => input)
    .filter((input) => input !== role.input && !role.moderators.includes(input));
  const effects = fit.design.absorbed.map(({ name }) => `the ${name} effects`);
  const names = [
    ...(others.length > 4 ? [`the ${others.length} other variables`] : others.map((input) => input.label)),
    ...effects,
  ];
  return names.length > 0 ? `, holding ${list(names)} fixed` : '';
}

interface Change {
  /** Such as "one more unit of mpg". */
  subject: string;
  effect: Estimate;
  columns?: number[];
  at?: Setting;
  /** Said after the sentence. */
  remark?: string;
}

function levelChanges(model: Model, { input, columns }: Role, scenario: Setting[]): Change[] {
  const { encoding } = model.fit.design;
  const levels = input.levels!;
  const isCondition = input.column.type !== 'category' && input.column.logical;
  return levels.slice(1, MOST_LEVELS + 1).map((level, i) => {
    const own = columns.filter((j) =>
      encoding.columns[j].parts.some((part) => encoding.variables[part.variable].levels?.[part.level!] === level),
    );
    return {
      subject: isCondition
        ? `${input.label} being true rather than false`
        : `${input.label} = ${level} rather than ${levels[0]}`,
      effect: effectOf(model, input, 0, i + 1, scenario),
      columns: own.length > 0 ? own : columns,
    };
  });
}

function logChange(model: Model, { input }: Role, scenario: Setting[], perDeviation: boolean): Change {
  const effectOfRatio = (ratio: number): Estimate =>
    effectOf(model, input, input.typical, input.typical * ratio, scenario);
  const scale = logScaleOf(model.fit.design.spec.formula.response);
  const remark = scale && `The elasticity is ${formatNumber(effectOfRatio(Math.E).estimate * scale.logBase)}.`;
  if (!perDeviation)
    return { subject: `${scale ? 10 : 1} % more ${input.label}`, effect: effectOfRatio(scale ? 1.1 : 1.01), remark };
  const deviation = deviationOf(input, true);
  return {
    subject: `one standard deviation more log(${input.label}) (${formatNumber(deviation)})`,
    effect: effectOfRatio(Math.exp(deviation)),
    remark,
  };
}

function scaled({ estimate, lower, upper, ...rest }: Estimate, factor: number): Estimate {
  return { ...rest, estimate: estimate * factor, lower: lower * factor, upper: upper * factor };
}

function changesOf(model: Model, role: Role, scenario: Setting[], perDeviation: boolean): Change[] {
  const { input, shape } = role;
  if (shape === 'levels') return levelChanges(model, role, scenario);
  if (shape === 'log') return [logChange(model, role, scenario, perDeviation)];
  const step = perDeviation ? deviationOf(input) : 1;
  const unit =
    input.type === 'date'
      ? 'day'
      : ((input.column as { unit?: string }).unit?.replace(/^%$/, 'percentage point') ?? 'unit');
  const subject = perDeviation
    ? `one standard deviation more ${input.label} (${formatShort(step)})`
    : `one more ${unit} of ${input.label}`;
  if (shape === 'linear') return [{ subject, effect: scaled(slopeAt(model, input, input.typical, scenario), step) }];
  return representativeValues(input).map((value) => ({
    subject,
    at: { input, value },
    effect: scaled(slopeAt(model, input, value, scenario), step),
  }));
}

function sentence(text: string): string {
  return `${text.replace(/^(?:one|where|at|the) /, (word) => word[0].toUpperCase() + word.slice(1))}.`;
}

function readRole(model: Model, role: Role, perDeviation: boolean): Reading[] {
  const { input, columns, shape } = role;
  const dropped = columns.filter((j) => Number.isNaN(model.fit.coefficients[j]));
  if (dropped.length > 0)
    return [
      {
        columns,
        text: `${input.label} cannot be read on its own, because ${model.fit.design.encoding.columns[dropped[0]].label} was left out as collinear.`,
      },
    ];
  const held = heldPhrase(model, role);
  return scenariosOf(role).flatMap((scenario) => {
    const where = scenario.length > 0 ? `where ${list(scenario.map(settingPhrase))}, ` : '';
    const changes = changesOf(model, role, scenario, perDeviation).filter(({ effect }) =>
      Number.isFinite(effect.estimate),
    );
    if (shape !== 'curved') {
      return changes.map(({ subject, effect, remark, columns: own = columns }) => ({
        columns: own,
        text: [sentence(`${where}${subject} is associated with ${outcome(model, effect)}${held}`), remark]
          .filter(Boolean)
          .join(' '),
      }));
    }
    if (changes.length === 0) return [];
    const slopes = changes.map(({ effect, at }) => `${outcome(model, effect)} at ${settingText(at!)}`).join('; ');
    const turns = turningPoints(model.fit, input, scenario).map(
      ({ at, peak }) =>
        ` The curve has a turning point, its ${peak ? 'peak' : 'low'}, at ${settingPhrase({ input, value: at })}.`,
    );
    const text = `${sentence(`${where}the slope of ${input.label} depends on its value${held}`)} ${sentence(`${changes[0].subject} is associated with ${slopes}`)}${turns.join('')}`;
    return [{ columns, text }];
  });
}

function readIntercept(model: Model): Reading[] {
  const { design, coefficients } = model.fit;
  if (!design.intercept) return [];
  const response = label(design.spec.formula.response);
  if (design.X.length === 1)
    return [
      {
        columns: [0],
        text: `With no independent variables, the intercept is the mean of ${response}: ${formatNumber(coefficients[0])}.`,
      },
    ];
  const beyond = design.X.some((column, j) => j > 0 && (extentOf(column).min > 0 || extentOf(column).max < 0));
  const categories = design.encoding.variables.some(({ levels }) => levels)
    ? ' and each category is at its reference level'
    : '';
  return [
    {
      columns: [0],
      text: `The intercept, ${formatNumber(coefficients[0])}, is the predicted ${response} where every term is zero${categories}.${beyond ? ' No row is near there, so it only anchors the line.' : ''}`,
    },
  ];
}

function readFit(model: Model): Reading[] {
  const { fit, overall, response, squares } = summarize(model);
  if (overall.df1 === 0) return [];
  const within =
    fit.withinR2 === undefined ? '' : `, and ${formatPercent(fit.withinR2)} of what the absorbed effects leave`;
  const test = overall.withheld
    ? ''
    : ` If every slope were zero, an F as large as ${formatNumber(overall.f)} would ${overall.p < 0.05 ? 'be rare' : 'not be unusual'} (${pPhrase(overall.p)}).`;
  const text = `The model accounts for ${formatPercent(fit.r2)} of the variation in ${response}${squares.centred ? '' : ' about zero'}${within}. Its fitted values miss by ${formatNumber(fit.mae)} on average.${test}`;
  return [{ columns: [], text }];
}

export function readings(model: Model, perDeviation: boolean): Reading[] {
  const roles = rolesOf(model.fit);
  const unread = roles.length - MOST_VARIABLES;
  const cut = roles.filter(({ input }) => (input.levels?.length ?? 0) > MOST_LEVELS + 1);
  return [
    ...roles.slice(0, MOST_VARIABLES).flatMap((role) => readRole(model, role, perDeviation)),
    ...cut.map(({ input, columns }) => ({ columns, text: `The other levels of ${input.label} read the same way.` })),
    ...(unread > 0 ? [{ columns: [], text: `The table has ${count(unread, 'more variable')}.` }] : []),
    ...readIntercept(model),
    ...readFit(model),
  ];
}
