// Why a coefficient changes when terms are added (Gelbach 2016). On the same rows,
// short = long + Σ (an added term's coefficient × that term's regression on the variable), exactly.

import { columnKeys } from '../design/encoding';
import { termLabel } from '../formula/formula';
import { dot, materialize, plusMultiple } from '../numeric/vector';
import { fittedValues, timesWeights, type Fit } from '../regression/fit';
import { linearPredictor } from '../regression/predict';
import { Refusal } from '../table/notice';
import { list } from '../table/wording';
import { commonRows, haveSameRows } from './compare';
import { coefficientWeights } from './partialling';
import type { ModelSpec } from './spec';
import type { Workspace } from './workspace';

interface Step {
  label: string;
  /** What it adds on the way from the short model's coefficient to the long one's. */
  change: number;
  /** For a term of one column: the two factors, whose product is minus the change. */
  factors?: { coefficient: number; association: number };
  /** For a change of rows: how many are gained, or lost if negative. */
  rows?: number;
}

export interface Decomposition {
  label: string;
  short: number;
  long: number;
  steps: Step[];
}

/** A coefficient, by its name in the short model and its key in any. */
interface Target {
  name: string;
  key: string;
}

function columnOf(fit: Fit, { name, key }: Target): number {
  const column = columnKeys(fit.design.encoding).indexOf(key);
  if (column >= 0 && !Number.isNaN(fit.coefficients[column])) return column;
  throw new Refusal(
    'not-estimated',
    `${name} is not estimated in both models on their common rows, so its change cannot be split up.`,
  );
}

function termSteps(short: Fit, long: Fit, target: Target): Step[] {
  const { design } = long;
  const { a } = coefficientWeights(short, columnOf(short, target));
  const weighted = timesWeights(long, a);
  const [shortKeys, longKeys] = [short, long].map((fit) => columnKeys(fit.design.encoding));
  const shared = new Set(short.solution.kept.map((j) => shortKeys[j]));
  const added = long.solution.kept.filter((j) => !shared.has(longKeys[j]));

  const steps = [...new Set(added.map((j) => design.encoding.columns[j].term))].map((term): Step => {
    const parts = added
      .filter((j) => design.encoding.columns[j].term === term)
      .map((j) => ({ coefficient: long.coefficients[j], association: dot(weighted, materialize(design.X[j])) }));
    const change = parts.reduce((total, { coefficient, association }) => total - coefficient * association, 0);
    return {
      label: term < 0 ? 'the intercept' : termLabel(design.encoding.terms[term]),
      change,
      factors: parts.length === 1 ? parts[0] : undefined,
    };
  });
  const newEffects = design.absorbed
    .map((effect) => effect.name)
    .filter((effect) => !short.design.absorbed.some((other) => other.name === effect));
  if (newEffects.length === 0) return steps;
  const effects = plusMultiple(fittedValues(long), -1, linearPredictor(long, design.X, long.n));
  return [...steps, { label: `effects of ${list(newEffects)}`, change: -dot(weighted, effects) }];
}

/** The models must nest. `name` is a coefficient of both. */
export function decompose(
  workspace: Workspace,
  shortSpec: ModelSpec,
  longSpec: ModelSpec,
  name: string,
  within?: Uint8Array,
): Decomposition {
  const [short, long] = [shortSpec, longSpec].map((spec) => workspace.model(spec, within).fit);
  const common = haveSameRows(short, long) ? undefined : commonRows([short, long]);
  const [shortOnCommon, longOnCommon] = common
    ? [shortSpec, longSpec].map((spec) => workspace.model(spec, common).fit)
    : [short, long];
  const { encoding } = short.design;
  const target = { name, key: columnKeys(encoding)[encoding.columns.findIndex((column) => column.name === name)] };
  const value = (fit: Fit): number => fit.coefficients[columnOf(fit, target)];
  const rowStep = (from: Fit, to: Fit): Step[] =>
    from.n === to.n
      ? []
      : [{ label: to.n < from.n ? 'lost rows' : 'gained rows', change: value(to) - value(from), rows: to.n - from.n }];
  return {
    label: encoding.columns[columnOf(short, target)].label,
    short: value(short),
    long: value(long),
    steps: [
      ...rowStep(short, shortOnCommon),
      ...termSteps(shortOnCommon, longOnCommon, target),
      ...rowStep(longOnCommon, long),
    ],
  };
}
