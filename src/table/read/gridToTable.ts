// From a file's rows as they stand to a typed table and the report of what was set aside.

import { packed } from '../../numeric/packed';
import { compact, materialize } from '../../numeric/vector';
import { pickLevels } from '../levels';
import { Refusal } from '../notice';
import type { ImportedTable, ImportNotice, ImportReport, ImportSettings, SetAside } from '../settings';
import { cellText, rowsWhere, type Column, type Table } from '../table';
import { count, list, quote, shorten } from '../wording';
import { isUnit } from './cellKind';
import { compactCells, EMPTY, rowTexts, type Grid } from './cells';
import { findLabelledRows, isBlankRow, type OddRows } from './footer';
import { findHead, type Head } from './header';
import { distinctNames } from './names';
import { alignRows } from './raggedRows';
import { findSumRows } from './totals';
import { typeColumns } from './typeColumn';

/** What the format's own reader knows. `widths` counts the fields of a text file's first rows. */
export type GridOrigin = Omit<ImportReport, 'setAside'> & { widths?: number[] };

const LISTED_ROWS = 200;

function describe(grid: Grid, row: number, reason: SetAside['reason']): SetAside {
  return { line: row + 1, reason, text: shorten(rowTexts(grid, row).filter(Boolean).join(' · '), 200) };
}

function headRows(grid: Grid, { header, body }: Head): SetAside[] {
  const rows = [...rowsWhere(body, (row) => row !== header && !isBlankRow(grid, row))];
  const described = rows.map((row) => describe(grid, row, header >= 0 && row > header ? 'description' : 'title'));
  return described.filter(({ text }) => !/^sep=.?$/i.test(text));
}

function setAsideNotices(setAside: SetAside[]): ImportNotice[] {
  const wordings: Record<SetAside['reason'], string> = {
    title: 'above the table',
    description: 'of units or descriptions below the header',
    total: 'of totals',
    note: 'of notes below the data',
    'repeated header': 'repeating the header',
  };
  return Object.entries(wordings).flatMap(([reason, wording]) => {
    const rows = setAside.filter((row) => row.reason === reason);
    const examples = list(
      rows.slice(0, 2).map(({ text, line }) => `${quote(text)} (line ${line})`),
      2,
      rows.length,
    );
    const fix = reason === 'title' ? undefined : { label: 'Keep as data', settings: { keepAllRows: true } };
    const message = `Set aside ${count(rows.length, 'row')} ${wording}: ${examples}.`;
    return rows.length > 0 ? [{ code: `set-aside-${reason.replace(' ', '-')}`, message, fix }] : [];
  });
}

/** A name's blank may be the lower half of a merged cell. */
function headerCells(grid: Grid, { header }: Head, hasData: boolean[]): string[] {
  if (header < 0) return grid.columns.map(() => '');
  const above = header > 0 ? rowTexts(grid, header - 1) : [];
  return rowTexts(grid, header).map(
    (name, j) => name || (hasData[j] && above.filter(Boolean).length > 1 ? above[j] : ''),
  );
}

function withDescription(column: Column, description = ''): Column {
  if (!description) return column;
  return isUnit(description)
    ? { ...column, unit: description.replace(/^[[(]|[\])]$/g, '') }
    : { ...column, label: description };
}

/** The column at only these rows, in its own memory, without the levels that none of them has. */
function compactColumn(column: Column, rows: Int32Array): Column {
  if (column.type !== 'category') return { ...column, values: packed(compact(materialize(column.values), rows)) };
  const codes = compact(column.codes, rows);
  const recode = new Int32Array(column.levels.length).fill(-1);
  const used: number[] = [];
  codes.forEach((code, row) => {
    if (code < 0) return;
    if (recode[code] < 0) recode[code] = used.push(code) - 1;
    codes[row] = recode[code];
  });
  return {
    ...column,
    codes,
    levels: pickLevels(column.levels, Int32Array.from(used)),
    levelValues: column.levelValues && used.map((code) => column.levelValues![code]),
  };
}

/** Uses up the grid, whose memory becomes the table's. */
export function gridToTable(grid: Grid, settings: ImportSettings, { widths, ...origin }: GridOrigin): ImportedTable {
  if (grid.columns.every(({ forms }) => forms.every((form) => form === EMPTY)))
    throw new Refusal('empty-file', 'The file is empty: it has no column names and no rows.');
  if ((settings.headerRow ?? 0) > grid.rowCount)
    throw new Refusal('no-rows', `The file has only ${count(grid.rowCount, 'row')}.`);
  const head = findHead(grid, settings.headerRow);
  if (settings.keepAllRows && head.header >= 0) head.body = head.header + 1;
  const oddRows: OddRows = settings.keepAllRows ? new Map() : findLabelledRows(grid, head);
  const firstOdd = [...oddRows.keys()].reduce((a, b) => Math.min(a, b), Infinity);
  const rows = rowsWhere(
    grid.rowCount,
    (row) => row >= head.body && !isBlankRow(grid, row) && (row < firstOdd || !oddRows.has(row)),
  );
  if (rows.length === 0) throw new Refusal('no-rows', 'The file has a header but no rows of data below it.');

  const setAside = [...headRows(grid, head), ...[...oddRows].map(([row, reason]) => describe(grid, row, reason))];
  const descriptions = head.header >= 0 && head.body > head.header + 1 ? rowTexts(grid, head.header + 1) : [];
  const hasData = grid.columns.map(({ forms }) => rows.some((row) => forms[row] !== EMPTY));
  const header = headerCells(grid, head, hasData);
  const body = grid.columns.map((cells) => compactCells(cells, rows));
  const aligned = alignRows(header, body, widths?.[head.header], origin.separator);
  const { names, notices: nameNotices } = distinctNames(aligned.names);
  const present = names.flatMap((_, j) => (aligned.names[j] || hasData[j] ? [j] : []));

  const { typed, conventions } = typeColumns(
    present.map((j) => ({ name: names[j], cells: body[j] })),
    settings,
    origin.separator,
  );
  let table = {
    rowCount: rows.length,
    columns: typed.map(({ column }, i) => withDescription(column, descriptions[present[i]])),
  };

  const sumRows = settings.keepAllRows ? new Set<number>() : findSumRows(table);
  if (sumRows.size > 0) {
    for (const row of sumRows) setAside.push({ line: rows[row] + 1, reason: 'total', text: rowText(table, row) });
    const kept = rowsWhere(table.rowCount, (row) => !sumRows.has(row));
    table = {
      rowCount: kept.length,
      columns: table.columns.map((column) => compactColumn(column, kept)),
    };
  }

  const noHeader = {
    code: 'no-header',
    message: `The file seems to have no header, so its columns are named ${names[0]} and so on.`,
  };
  const notices = [
    ...origin.notices,
    ...(head.header < 0 && settings.headerRow !== 0
      ? [{ ...noHeader, fix: { label: 'Use the first row', settings: { headerRow: head.body + 1 } } }]
      : []),
    ...setAsideNotices(setAside.sort((a, b) => a.line - b.line)),
    ...aligned.notices,
    ...nameNotices,
    ...typed.flatMap((column) => column.notices),
  ];
  const decimal = settings.decimal ?? conventions.decimal;
  return {
    table,
    report: { ...origin, decimal, headerRow: head.header + 1, setAside: setAside.slice(0, LISTED_ROWS), notices },
  };
}

function rowText({ columns }: Table, row: number): string {
  return shorten(
    columns
      .map((column) => cellText(column, row))
      .filter(Boolean)
      .join(' · '),
    200,
  );
}
