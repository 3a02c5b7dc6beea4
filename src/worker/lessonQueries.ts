import { derive, type Derivation } from '../analysis/derivation';
import { noisePath } from '../analysis/noise';
import { chooseSlope } from '../analysis/partialling';
import type { Scenario } from '../analysis/scenarios';
import { simulator } from '../analysis/simulate';
import type { ModelSpec } from '../analysis/spec';
import type { Workspace } from '../analysis/workspace';
import { once } from '../numeric/once';
import type { Fit } from '../regression/fit';
import type { Figure } from '../report/figure';
import { scratchCopy, type Scratch } from '../report/figures/byHand';
import { controllingFigure } from '../report/figures/controlling';
import { planeOf, type Plane } from '../report/figures/plane';
import { noiseFigure, variationFigure, type Variation } from '../report/figures/rSquared';
import { samplingFigures, type SamplingView } from '../report/figures/sampling';

const noiseOf = once((fit: Fit) => noisePath(fit, 1));

/** The series being watched, so that drawing more does not draw the earlier samples again. */
const watched = once<Fit, { key?: string; series?: ReturnType<typeof simulator> }>(() => ({}));

export const lessonQueries = {
  derivation: (workspace: Workspace, spec: ModelSpec): Derivation => derive(workspace.model(spec).fit),
  plane: (workspace: Workspace, spec: ModelSpec, terms: (string | undefined)[]): Plane =>
    planeOf(workspace.model(spec).fit, terms),
  variation: (workspace: Workspace, spec: ModelSpec, part: Variation): Figure =>
    variationFigure(workspace.model(spec).fit, part),

  scratch(workspace: Workspace, spec: ModelSpec, term?: string): Scratch {
    const { fit } = workspace.model(spec);
    return scratchCopy(fit, chooseSlope(fit, term));
  },

  controlling(
    workspace: Workspace,
    spec: ModelSpec,
    term: string | undefined,
    share: number,
    selected: number[],
  ): ReturnType<typeof controllingFigure> {
    const { fit } = workspace.model(spec);
    return controllingFigure(fit, chooseSlope(fit, term), share, selected);
  },

  noise(workspace: Workspace, spec: ModelSpec, added: number): { figure: Figure; most: number } {
    const path = noiseOf(workspace.model(spec).fit);
    const most = path.r2.length - 1;
    return { figure: noiseFigure(path, Math.min(added, most)), most };
  },

  sampling(
    workspace: Workspace,
    spec: ModelSpec,
    term: string | undefined,
    scenario: Scenario,
    seed: number,
    draws: number,
  ): SamplingView & { draws: number } {
    const { fit } = workspace.model(spec);
    const column = chooseSlope(fit, term);
    const [current, key] = [watched(fit), JSON.stringify([column, scenario, seed, spec.level])];
    if (current.key !== key)
      Object.assign(current, { series: simulator(fit, column, scenario, seed, spec.level), key });
    return { ...samplingFigures(fit, column, current.series!.take(draws)), draws };
  },
};
