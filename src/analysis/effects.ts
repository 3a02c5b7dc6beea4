// What a change in one variable is associated with. Every case is the same computation: the difference between two
// rows of the design matrix, which handles logs, powers, categories and interactions alike.

import { baseOf } from '../design/encoding';
import {
  inputValue,
  isThreshold,
  leavesOf,
  onModelRows,
  predictorInputs,
  typicalValues,
  type Input,
} from '../design/inputs';
import { evaluate, type Scope } from '../formula/evaluate';
import { isCall, literalNumber, print, type Expression } from '../formula/expression';
import { finiteValues, standardDeviation } from '../numeric/descriptive';
import { once } from '../numeric/once';
import { unpacked } from '../numeric/packed';
import { evenlySpaced, plusMultiple } from '../numeric/vector';
import { estimateOf, pointEstimate, type Estimate, type Model } from '../regression/inference';
import type { Fit } from '../regression/fit';
import { matrixAt, rowOf } from '../regression/predict';
import type { Numbers } from '../table/table';

/** How a variable enters the model. */
export type Shape = 'levels' | 'linear' | 'log' | 'curved';

export interface Setting {
  input: Input;
  /** A number, or an index into the input's levels. */
  value: number;
}

export interface Role {
  input: Input;
  shape: Shape;
  /** The design columns that it is part of. */
  columns: number[];
  /** The variables that it interacts with. */
  moderators: Input[];
}

const MOST_MODERATOR_LEVELS = 8;

/** What one of `operators` combines with a number. A number divided by it does not count: that is a curve. */
function besideNumber(expression: Expression, operators: string): Expression | undefined {
  if (expression.kind !== 'binary' || !operators.includes(expression.operator)) return undefined;
  if (literalNumber(expression.right) !== undefined) return expression.left;
  return expression.operator !== '/' && literalNumber(expression.left) !== undefined ? expression.right : undefined;
}

function shapeOf(expression: Expression, key: string): Shape {
  if (print(expression) === key) return 'linear';
  if (isCall(expression, 'I', 'center', 'scale')) return shapeOf(expression.args[0].value, key);
  if (isCall(expression, 'log', 'ln', 'log2', 'log10')) {
    const { value } = expression.args[0];
    return print(besideNumber(value, '*/') ?? value) === key ? 'log' : 'curved';
  }
  const rescaled = besideNumber(expression, '+-*/');
  return rescaled ? shapeOf(rescaled, key) : 'curved';
}

export const rolesOf = once(({ design }: Fit): Role[] => {
  const { variables, columns } = design.encoding;
  const inputs = new Map(predictorInputs(design).map((input) => [input.key, input]));
  const feeding = variables.map(({ expression }) => {
    const whole = inputs.get(print(baseOf(expression)));
    return whole ? [whole] : leavesOf(expression).map((leaf) => inputs.get(print(leaf))!);
  });
  const inputsOfColumn = columns.map(({ parts }) => parts.flatMap(({ variable }) => feeding[variable]));
  return [...inputs.values()].map((input) => {
    const own = [...columns.keys()].filter((j) => inputsOfColumn[j].includes(input));
    const shapes = new Set(
      variables.filter((_, i) => feeding[i].includes(input)).map(({ expression }) => shapeOf(expression, input.key)),
    );
    const multipliesItself = own.some((j) => inputsOfColumn[j].filter((other) => other === input).length > 1);
    const shape = input.levels ? 'levels' : shapes.size === 1 && !multipliesItself ? [...shapes][0] : 'curved';
    return {
      input,
      shape,
      columns: own,
      moderators: [...new Set(own.flatMap((j) => inputsOfColumn[j]))].filter((other) => other !== input),
    };
  });
});

/** Of the variable, or of its log. */
export function deviationOf(input: Input, logged = false): number {
  const numbers = unpacked((onModelRows(input) as Numbers).values);
  return standardDeviation(finiteValues(logged ? numbers.map(Math.log) : numbers));
}

/** Its levels, or round numbers near its mean and one standard deviation either side. */
export function representativeValues(input: Input): number[] {
  const { levels, typical, min, max } = input;
  if (levels) return [...levels.keys()].slice(0, MOST_MODERATOR_LEVELS);
  const deviation = deviationOf(input);
  const decimals = -Math.floor(Math.log10(deviation / 2));
  const round = (value: number): number =>
    decimals > 0
      ? Number(value.toFixed(Math.min(decimals, 100)))
      : Math.round(value * 10 ** decimals) * 10 ** -decimals;
  return [...new Set([-1, 0, 1].map((steps) => Math.min(max, Math.max(min, round(typical + steps * deviation)))))];
}

const typicalOf = once((fit: Fit) => typicalValues(predictorInputs(fit.design)));

/** The `held` values, and every other variable at its typical one. */
export function holding(fit: Fit, held: Setting[]): Scope['known'] {
  const known = new Map(typicalOf(fit));
  for (const { input, value } of held) known.set(input.key, inputValue(input, [value]));
  return known;
}

/** How the design row changes as the variable goes from one value to another, with the rest as `known`. */
function contrast(fit: Fit, input: Input, from: number, to: number, known: Scope['known']): Float64Array {
  const matrix = matrixAt(fit, new Map(known).set(input.key, inputValue(input, [from, to])), 2);
  const [before, after] = [rowOf(matrix, 0), rowOf(matrix, 1)];
  // A column that does not involve the variable cancels, even if it is undefined at the typical values.
  return after.map((value, j) => (Object.is(value, before[j]) ? 0 : value - before[j]));
}

export function effectOf(model: Model, input: Input, from: number, to: number, held: Setting[]): Estimate {
  return estimateOf(model, contrast(model.fit, input, from, to, holding(model.fit, held)));
}

/** Central differences at two widths, combined so as to be exact up to the fourth power. */
function derivative(fit: Fit, input: Input, at: number, held: Setting[]): Float64Array {
  const reach = input.min > 0 && at > 0 ? Math.min(at, input.max - input.min) : input.max - input.min;
  const known = holding(fit, [...held, { input, value: at }]);
  // A jump is no slope, so each threshold stays on the side where it is at this value.
  const { variables, centres } = fit.design.encoding;
  for (const base of variables.map(({ expression }) => baseOf(expression)))
    if (isThreshold(fit.design, base)) known.set(print(base), evaluate(base, { known, centres }));
  const [narrow, wide] = [1, 2].map((multiple) => {
    const [from, to] = [at - (multiple * reach) / 1024, at + (multiple * reach) / 1024];
    return contrast(fit, input, from, to, known).map((change) => change / (to - from));
  });
  return plusMultiple(narrow, 1 / 3, plusMultiple(narrow, -1, wide));
}

export function slopeAt(model: Model, input: Input, at: number, held: Setting[]): Estimate {
  return estimateOf(model, derivative(model.fit, input, at, held));
}

/** Where, within the data, the slope changes sign. */
export function turningPoints(fit: Fit, input: Input, held: Setting[]): { at: number; peak: boolean }[] {
  const rises = (at: number): number => Math.sign(pointEstimate(fit, derivative(fit, input, at, held)));
  // A turn may fall exactly on a point of the grid; its neighbours then bracket it.
  const grid = evenlySpaced(input.min, input.max, 17).filter((at) => rises(at) !== 0);
  const signs = grid.map(rises);
  return grid.slice(1).flatMap((end, i) => {
    if (signs[i] * signs[i + 1] !== -1) return [];
    let [low, high] = [grid[i], end];
    for (let step = 0; step < 24; step++) {
      const middle = (low + high) / 2;
      if (rises(middle) === signs[i]) low = middle;
      else high = middle;
    }
    return [{ at: (low + high) / 2, peak: signs[i] > 0 }];
  });
}

/** The first moderator at each of its values and the rest at their typical ones; one empty scenario if there are none. */
export function scenariosOf(
  { moderators }: Role,
  valuesOf: (input: Input) => number[] = representativeValues,
): Setting[][] {
  const [first, ...rest] = moderators;
  if (!first) return [[]];
  const others = rest.map((input) => ({ input, value: input.typical }));
  return valuesOf(first).map((value) => [{ input: first, value }, ...others]);
}
