// What goes into a link: the document, and only as much of the data as was agreed to.

import Papa from 'papaparse';
import { testTyped } from '../analysis/hypotheses';
import type { ModelSpec } from '../analysis/spec';
import type { Workspace } from '../analysis/workspace';
import { predictorInputs, rawInputs } from '../design/inputs';
import { columnsIn } from '../formula/expression';
import { columnsOf, parseFormula, printFormula } from '../formula/formula';
import { parseExpression } from '../formula/names';
import { levelAt } from '../table/levels';
import { attempt } from '../table/notice';
import type { ColumnSettings } from '../table/settings';
import { cellText, isMissing, namesOf, type Column, type Table } from '../table/table';
import type { Document } from './document';

/** Written out, so that a row with nothing in these columns is not taken for a blank line. */
const MISSING = '(missing)';
/** No table this large compresses into a link. */
const MOST_CELLS = 300_000;

function namesIn(expression: string, table: Table): string[] {
  return attempt(() => columnsIn(parseExpression(expression, table.columns))).value ?? [];
}

/** The columns that the models read, and those that their computed columns are made from, in table order. */
export function columnsInUse(
  table: Table,
  { model, pinned, data }: Pick<Document, 'model' | 'pinned' | 'data'>,
): string[] {
  const used = new Set(
    [model, ...pinned.map((entry) => entry.model)].flatMap(({ formula, filter, weights, clusters, errors }) => [
      ...(attempt(() => columnsOf(parseFormula(formula, table.columns))).value ?? []),
      ...namesIn(filter, table),
      ...(weights === undefined ? [] : [weights]),
      ...(errors === 'cluster' ? clusters : []),
    ]),
  );
  for (const { name, expression } of data.computed.toReversed())
    if (used.has(name)) for (const source of namesIn(expression, table)) used.add(source);
  return namesOf(table.columns).filter((name) => used.has(name));
}

/** Settings that make the column read back as it is, with nothing left to guess. */
function exactSettings(column: Column): ColumnSettings {
  const { name, type, label, unit } = column;
  if (column.type !== 'category') return { name, type, label, unit };
  const valueLabels = column.levelValues?.map((value, code): [number, string] => [value, levelAt(column.levels, code)]);
  return { name, type, label, valueLabels, keepMissingWords: true, letterCase: 'part' };
}

/** Choices made for an earlier model can still quote the names and values of columns that are no longer in use. */
function withoutOtherColumns(workspace: Workspace, { model, tests, view }: Document): Pick<Document, 'tests' | 'view'> {
  const fitted = attempt(() => workspace.model(model)).value;
  const design = fitted?.fit.design;
  const inputs = design
    ? [...rawInputs(design), ...predictorInputs(design)].flatMap(({ key, label }) => [key, label])
    : [];
  const known = new Set(['', ...inputs, ...namesOf(design?.encoding.columns ?? [])]);
  const ifKnown = (name?: string): string | undefined => (known.has(name!) ? name : undefined);
  return {
    tests: tests.filter((text) => fitted && attempt(() => testTyped(fitted, text)).value),
    view: {
      ...view,
      focus: ifKnown(view.focus),
      plot: { ...view.plot, x: ifKnown(view.plot?.x), lines: ifKnown(view.plot?.lines) },
      predictAt: view.predictAt?.filter(([name]) => known.has(name)),
      slopesAt: view.slopesAt?.filter(({ key }) => known.has(key)),
    },
  };
}

/** The corrected table as CSV, and the document to go with it. Undefined where that is far too much for a link. */
export function withOwnData(
  workspace: Workspace,
  document: Document,
  onlyUsed: boolean,
): { csv: string; document: Document } | undefined {
  const { table } = workspace;
  const names = onlyUsed ? columnsInUse(table, document) : namesOf(table.columns);
  const computed = document.data.computed.filter(({ name }) => names.includes(name));
  const columns = table.columns.filter(
    ({ name }) => names.includes(name) && !computed.some((step) => step.name === name),
  );
  if (columns.length * table.rowCount > MOST_CELLS) return undefined;

  const rows = Array.from({ length: table.rowCount }, (_, row) =>
    columns.map((column) => (isMissing(column, row) ? MISSING : cellText(column, row))),
  );
  const settings = {
    encoding: 'utf-8',
    separator: ',',
    decimal: '.',
    headerRow: 1,
    keepAllRows: true,
    missingCodes: [MISSING],
    columns: columns.map(exactSettings),
  } satisfies Document['data']['settings'];
  // A dot, or a column that is named only to be removed, would mean something else with fewer columns.
  const spelledOut = (model: ModelSpec): ModelSpec => ({
    ...model,
    formula:
      (onlyUsed && attempt(() => printFormula(parseFormula(model.formula, table.columns))).value) || model.formula,
    clusters: model.clusters.filter((name) => names.includes(name)),
  });
  return {
    csv: Papa.unparse([namesOf(columns), ...rows], { newline: '\n' }),
    document: {
      ...document,
      data: { settings, addedColumns: [], edits: [], computed },
      ...(onlyUsed && withoutOtherColumns(workspace, document)),
      model: spelledOut(document.model),
      pinned: document.pinned.map(({ name, model }) => ({ name, model: spelledOut(model) })),
    },
  };
}
