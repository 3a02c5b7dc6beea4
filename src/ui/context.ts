// What every panel needs: the table's outline, the model that is on screen, and how much room there is.

import { createContext, use, type RefObject } from 'react';
import type { ColumnOutline, Outline } from '../analysis/outline';
import type { ModelSpec } from '../analysis/spec';
import type { Summary } from '../analysis/summary';
import { parseFormula, type Formula } from '../formula/formula';
import { once } from '../numeric/once';
import { MOST_POINTS } from '../report/figure';
import { useSession } from '../state/session';
import { useWork } from '../state/work';
import { attempt } from '../table/notice';
import { useOnScreen } from './controls/useOnScreen';

/** The last model that could be fitted, which lags the builder while a newer one is computed or refused. */
export interface ShownModel {
  spec: ModelSpec;
  summary: Summary;
}

export const OutlineContext = createContext<Outline | undefined>(undefined);
export const ModelContext = createContext<ShownModel | undefined>(undefined);
export const ComingSpecContext = createContext<ModelSpec | undefined>(undefined);

export const useOutline = (): Outline => use(OutlineContext)!;
export const useModel = (): ShownModel => use(ModelContext)!;
/** The model being fitted, or else the one shown. What is asked about it can arrive together with its tables. */
export const useComingSpec = (): ModelSpec => use(ComingSpecContext)!;

/** Above this many rows a panel is computed only when it is in view. */
const EAGER_ROWS = 20_000;
const NO_ROWS: number[] = [];

const lastParsed = once<ColumnOutline[], { text?: string; formula?: Formula }>(() => ({}));

/** Undefined while there is no formula, or it names a column that is gone. All who ask get the same object. */
function parsedFormula(text: string, columns: ColumnOutline[]): Formula | undefined {
  const last = lastParsed(columns);
  if (last.text !== text) Object.assign(last, { text, formula: attempt(() => parseFormula(text, columns)).value });
  return last.formula;
}

/** The builder's formula. */
export function useFormula(): Formula | undefined {
  const { columns } = useOutline();
  return parsedFormula(
    useWork(({ model }) => model.formula),
    columns,
  );
}

export function useWanted(element: RefObject<Element | null>): boolean {
  const onScreen = useOnScreen(element);
  return useOutline().rowCount <= EAGER_ROWS || onScreen;
}

/** A figure that draws density must be told which rows to draw singly. One that draws every row need not be. */
export function useSelectedForFigures(): number[] {
  const many = useOutline().rowCount > MOST_POINTS;
  return useSession(({ selected }) => (many ? selected : NO_ROWS));
}

export const onPhone = (): boolean => innerWidth < 640;
