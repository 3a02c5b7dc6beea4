import type { ModelSpec } from '../../analysis/spec';
import type { Workspace } from '../../analysis/workspace';
import { valueAt } from '../../numeric/vector';
import { cellText } from '../../table/table';
import { toCsv } from '../csv';
import { planScript, type Plan, type Traits } from './plan';
import { pythonScript } from './python';
import { rScript } from './r';
import { stataScript } from './stata';

export type Language = 'R' | 'Python' | 'Stata';

const LANGUAGES: Record<Language, Traits & { write(plan: Plan, dataFile: string): string }> = {
  R: { write: rScript, threeValued: true, codesLikeR: true, inlines: true },
  Python: { write: pythonScript, threeValued: false, codesLikeR: false, inlines: true },
  Stata: { write: stataScript, threeValued: false, codesLikeR: false, inlines: false },
};

/** `dataFile` must be a plain file name. */
export function writeScript(workspace: Workspace, spec: ModelSpec, language: Language, dataFile: string): string {
  return LANGUAGES[language].write(planScript(workspace, workspace.model(spec), LANGUAGES[language]), dataFile);
}

/** The columns that the script reads, on all rows, with corrections made. */
export function writeScriptData(workspace: Workspace, spec: ModelSpec, language: Language): Promise<Blob> {
  const { sources } = planScript(workspace, workspace.model(spec), LANGUAGES[language]);
  const columns = [...sources.values()];
  const rowAt = (row: number): (string | number)[] => [
    row + 1,
    ...columns.map((column) => (column.type === 'category' ? cellText(column, row) : valueAt(column.values, row))),
  ];
  return toCsv(['row', ...sources.keys()], workspace.table.rowCount, rowAt, false);
}
