import type { Setting } from '../../analysis/effects';
import type { ModelSpec } from '../../analysis/spec';
import type { Workspace } from '../../analysis/workspace';
import type { Model } from '../../regression/inference';
import { attempt } from '../../table/notice';

export interface PlotContext {
  /** The same model without its hand exclusions. */
  former?: Model;
  selected?: number[];
  /** Values to hold variables at, in place of their typical ones. */
  settings?: Setting[];
}

export function plotContext(workspace: Workspace, spec: ModelSpec, selected: number[] = []): PlotContext {
  return {
    selected,
    former: spec.excluded.length > 0 ? attempt(() => workspace.model({ ...spec, excluded: [] })).value : undefined,
  };
}
