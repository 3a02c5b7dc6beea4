// Fixed effects without their dummies D, by Frisch–Waugh–Lovell, as fixest's feols(y ~ x | a + b).
// The effect with the most groups is eliminated exactly, by group means. That leaves a small system for the levels
// of the others, S = D₂'WD₂ − N'(D₁'WD₁)⁻¹N, solved directly where it fits and iteratively where it does not.

import type { Groups } from '../design/groups';
import { extentOf } from '../numeric/extent';
import { conjugateGradient } from '../numeric/conjugateGradient';
import { cholesky, solveTransposed, solveUpper, type Triangle } from '../numeric/triangular';
import { dot, plusMultiple, unitVector } from '../numeric/vector';
import { Refusal } from '../table/notice';
import { countComponents, crossTable, timesCross, timesCrossTransposed, type CrossTable } from './crossTable';

const MOST_DIRECT_LEVELS = 1_000;

/** One array per effect, in the order of `Absorber.effects`, with an entry per level. */
export type PerLevel = Float64Array[];

export function sumByLevel(
  { codes, levels }: Groups,
  values: Float64Array | undefined,
  weights: Float64Array | undefined,
  origin = 0,
): Float64Array {
  const sums = new Float64Array(levels.length);
  if (values && weights) for (let i = 0; i < codes.length; i++) sums[codes[i]] += weights[i] * (values[i] - origin);
  else if (values) for (let i = 0; i < codes.length; i++) sums[codes[i]] += values[i] - origin;
  else for (let i = 0; i < codes.length; i++) sums[codes[i]] += weights ? weights[i] : 1;
  return sums;
}

function addByLevel(target: Float64Array, effects: Groups[], values: PerLevel, sign: number): Float64Array {
  effects.forEach(({ codes }, effect) => {
    const perLevel = values[effect];
    for (let i = 0; i < codes.length; i++) target[i] += sign * perLevel[codes[i]];
  });
  return target;
}

export class Absorber {
  /** The largest first. */
  readonly effects: Groups[];
  /** How many independent dummies the effects stand for. */
  readonly rank: number;
  private readonly others: Groups[];
  private readonly offsets = [0];
  private readonly groupWeights: Float64Array;
  private readonly levelWeights: Float64Array;
  private readonly cross: CrossTable;
  private readonly factor?: Triangle;

  constructor(
    effects: Groups[],
    private readonly weights?: Float64Array,
  ) {
    this.effects = effects.toSorted((a, b) => b.levels.length - a.levels.length);
    const [main, ...others] = this.effects;
    this.others = others;
    for (const { levels } of others) this.offsets.push(this.offsets.at(-1)! + levels.length);
    this.groupWeights = sumByLevel(main, undefined, weights);
    this.levelWeights = this.stack(others.map((effect) => sumByLevel(effect, undefined, weights)));
    this.cross = crossTable(main, others, this.offsets, weights);
    if (this.levelWeights.length <= MOST_DIRECT_LEVELS) {
      const { r, rank } = cholesky(this.reducedMatrix(), (level) => 1e-9 * this.levelWeights[level]);
      this.factor = r;
      this.rank = main.levels.length + rank;
    } else {
      // Exact for two effects. With more, a dependence among three at once goes uncounted, as in fixest.
      const redundant = (effect: Groups, i: number): number =>
        Math.max(...this.effects.slice(0, i + 1).map((larger) => countComponents(larger, effect)));
      this.rank = others.reduce(
        (rank, effect, i) => rank + effect.levels.length - redundant(effect, i),
        main.levels.length,
      );
    }
  }

  private stack(parts: PerLevel): Float64Array {
    const stacked = new Float64Array(this.offsets.at(-1)!);
    parts.forEach((part, effect) => stacked.set(part, this.offsets[effect]));
    return stacked;
  }

  private split(stacked: Float64Array): PerLevel {
    return this.others.map((_, effect) => stacked.subarray(this.offsets[effect], this.offsets[effect + 1]));
  }

  private reducedMatrix(): Float64Array[] {
    const { others, offsets, weights, cross, levelWeights } = this;
    const s = Array.from(levelWeights, (weight, level) =>
      unitVector(levelWeights.length, level).map((one) => one * weight),
    );
    others.forEach((a, i) =>
      others.forEach(
        (b, j) =>
          i !== j &&
          a.codes.forEach((code, row) => (s[offsets[i] + code][offsets[j] + b.codes[row]] += weights?.[row] ?? 1)),
      ),
    );
    const { starts, levels, totals } = cross;
    this.groupWeights.forEach((weight, group) => {
      for (let a = starts[group]; a < starts[group + 1]; a++) {
        const [column, share] = [s[levels[a]], totals[a] / weight];
        for (let b = starts[group]; b < starts[group + 1]; b++) column[levels[b]] -= share * totals[b];
      }
    });
    return s;
  }

  private perGroupWeight(sums: Float64Array): Float64Array {
    return sums.map((sum, group) => sum / this.groupWeights[group]);
  }

  private solveReduced(b: Float64Array, size: number): Float64Array {
    if (this.factor) return solveUpper(this.factor, solveTransposed(this.factor, b));
    const times = (v: Float64Array): Float64Array => {
      const spread = addByLevel(new Float64Array(this.others[0].codes.length), this.others, this.split(v), 1);
      const direct = this.stack(this.others.map((effect) => sumByLevel(effect, spread, this.weights)));
      return plusMultiple(
        direct,
        -1,
        timesCrossTransposed(this.cross, this.perGroupWeight(timesCross(this.cross, v)), v.length),
      );
    };
    const solution = conjugateGradient(times, b, this.levelWeights, size);
    if (solution) return solution;
    throw new Refusal(
      'effects-diverge',
      'The absorbed effects cannot be told apart here, because too few rows link their levels. Absorb fewer of them.',
    );
  }

  /** A solution of D'WDα = sums. */
  solve([groupSums, ...rest]: PerLevel): PerLevel {
    const levelSums = this.stack(rest);
    const groupMeans = this.perGroupWeight(groupSums);
    const size = levelSums.reduce(
      (total, sum, level) => total + sum ** 2 / this.levelWeights[level],
      dot(groupSums, groupMeans),
    );
    const levelEffects = this.solveReduced(
      plusMultiple(levelSums, -1, timesCrossTransposed(this.cross, groupMeans, levelSums.length)),
      size,
    );
    return [
      this.perGroupWeight(plusMultiple(groupSums, -1, timesCross(this.cross, levelEffects))),
      ...this.split(levelEffects),
    ];
  }

  /** The coefficients of the dummies in a regression of `values` − `origin` on them. */
  effectsOf(values: Float64Array, origin = 0): PerLevel {
    return this.solve(this.effects.map((effect) => sumByLevel(effect, values, this.weights, origin)));
  }

  /** Dα */
  spread(effects: PerLevel): Float64Array {
    return addByLevel(new Float64Array(this.effects[0].codes.length), this.effects, effects, 1);
  }

  /** What the effects leave of a column: exactly zero where that is no more than rounding. */
  within(values: Float64Array): Float64Array {
    const { mean, min, max } = extentOf(values);
    const centred = new Float64Array(values.length);
    for (let i = 0; i < values.length; i++) centred[i] = values[i] - mean;
    const rest = addByLevel(centred, this.effects, this.effectsOf(values, mean), -1);
    return rest.some((value) => Math.abs(value) > 1e-9 * (max - min)) ? rest : rest.fill(0);
  }

  /** The diagonal of the dummies' hat matrix, which only the direct solution gives. */
  leverage(): Float64Array | undefined {
    if (!this.factor) return undefined;
    const { others, offsets, cross, levelWeights } = this;
    const inverse = Array.from(levelWeights, (_, level) =>
      this.solveReduced(unitVector(levelWeights.length, level), 0),
    );
    const leverage = new Float64Array(cross.rowsByGroup.length);
    const towardsMean = new Float64Array(levelWeights.length);
    // With d a row's dummies and m their group mean, h = w(1/group weight + (d − m)'S⁻(d − m)).
    this.groupWeights.forEach((weight, group) => {
      const [from, to] = [cross.starts[group], cross.starts[group + 1]];
      let shared = 1 / weight;
      for (let a = from; a < to; a++) {
        let sum = 0;
        for (let b = from; b < to; b++) sum += inverse[cross.levels[a]][cross.levels[b]] * cross.totals[b];
        towardsMean[cross.levels[a]] = sum / weight;
        shared += (sum * cross.totals[a]) / weight ** 2;
      }
      for (let at = cross.rowStarts[group]; at < cross.rowStarts[group + 1]; at++) {
        const row = cross.rowsByGroup[at];
        let value = shared;
        for (let i = 0; i < others.length; i++) {
          const level = offsets[i] + others[i].codes[row];
          value -= 2 * towardsMean[level];
          for (let j = 0; j < others.length; j++) value += inverse[level][offsets[j] + others[j].codes[row]];
        }
        leverage[row] = value * (this.weights?.[row] ?? 1);
      }
    });
    return leverage;
  }
}
