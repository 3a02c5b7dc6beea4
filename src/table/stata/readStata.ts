import { packed } from '../../numeric/packed';
import { tabulate } from '../../numeric/vector';
import { levelAt } from '../levels';
import { Refusal } from '../notice';
import { CellWriter, emptyCells } from '../read/cells';
import { withoutCodes } from '../read/missing';
import { distinctNames } from '../read/names';
import { surveyCells } from '../read/survey';
import { typeColumn, type TypedColumn } from '../read/typeColumn';
import { columnFix, columnSettings, type ColumnSettings, type ImportedTable, type ImportSettings } from '../settings';
import { DAY_MS, toCategories, type Categories } from '../table';
import { list, quote } from '../wording';
import { Cursor } from './cursor';
import { readLayout, type Layout, type Variable } from './layout';

/** Stata counts from 1960-01-01. */
const EPOCH_DAYS = -3653;
/** Days or milliseconds. Weeks, months and quarters stay counts, which is how time series use them. */
const DATE_FORMAT = /^%-?(?:t?d|t[cC])/;
/** With more unlabelled values than this, the labels mark special codes in a measurement. */
const MOST_UNLABELLED = 10;

function readNumbers(
  { view, littleEndian }: Cursor,
  { rowCount, rowSize, dataStart }: Layout,
  { storage, offset }: Variable,
): Float64Array {
  // Values above each type's largest are Stata's missing values: ., .a, … .z.
  const readers: Record<string, [(at: number) => number, number]> = {
    byte: [(at) => view.getInt8(at), 101],
    int: [(at) => view.getInt16(at, littleEndian), 32_741],
    long: [(at) => view.getInt32(at, littleEndian), 2_147_483_621],
    float: [(at) => view.getFloat32(at, littleEndian), 2 ** 127],
    double: [(at) => view.getFloat64(at, littleEndian), 2 ** 1023],
  };
  const [read, firstMissing] = readers[storage];
  return tabulate(rowCount, (row) => {
    const value = read(dataStart + row * rowSize + offset);
    return Math.abs(value) < Infinity && value < firstMissing ? value : NaN;
  });
}

function withLabels(numbered: Categories, labels: Map<number, string>): Categories {
  const texts = numbered.levelValues!.map((value) => labels.get(value) || String(value));
  const uses = new Map<string, number>();
  for (const text of texts) uses.set(text, (uses.get(text) ?? 0) + 1);
  return {
    ...numbered,
    levels: texts.map((text, code) => (uses.get(text) === 1 ? text : `${text} (${levelAt(numbered.levels, code)})`)),
  };
}

function typeNumbers(
  values: Float64Array,
  { format, valueLabels }: Variable,
  { name, type }: ColumnSettings,
): TypedColumn {
  const clock = /^%-?t[cC]/.test(format);
  if (type === 'date' || (!type && DATE_FORMAT.test(format))) {
    return {
      column: { name, type: 'date', values: values.map((value) => (clock ? value / DAY_MS : value) + EPOCH_DAYS) },
      notices: [],
    };
  }
  const column = { name, type: 'number', values: packed(values) } as const;
  if (type === 'number' || (!type && !valueLabels)) return { column, notices: [] };
  const numbered = toCategories(column);
  const labelled = numbered.levelValues!.filter((value) => valueLabels?.has(value));
  if (type || (labelled.length > 0 && numbered.levels.length - labelled.length <= MOST_UNLABELLED)) {
    return { column: { name, ...withLabels(numbered, valueLabels ?? new Map()) }, notices: [] };
  }
  const examples = list(
    labelled.map((value) => `${value} ${quote(valueLabels!.get(value)!)}`),
    4,
  );
  const message = `${name} was read as numbers, since only some of its values have labels: ${examples}. Add any that mean “missing” as missing codes.`;
  const fix = columnFix('Read it as a category', { name, type: 'category' });
  return { column, notices: labelled.length > 0 ? [{ code: 'partly-labelled', column: name, message, fix }] : [] };
}

export async function readStata(file: Blob, settings: ImportSettings): Promise<ImportedTable> {
  const cursor = new Cursor(new Uint8Array(await file.arrayBuffer()));
  const layout = readLayout(cursor, settings.encoding);
  const { rowCount, rowSize, dataStart, variables } = layout;
  if (rowCount === 0 || variables.length === 0) throw new Refusal('no-rows', 'This Stata file has no rows of data.');
  const { names, notices } = distinctNames(variables.map(({ name }) => name));
  const missingCodes = settings.missingCodes ?? [];

  const columns = variables.map((variable, j) => {
    const chosen = columnSettings(settings, names[j]);
    let typed;
    if (variable.storage === 'text' || variable.storage === 'longText') {
      const writer = new CellWriter(emptyCells(rowCount));
      for (let row = 0, at = dataStart + variable.offset; row < rowCount; row++, at += rowSize) {
        writer.write(row, variable.storage === 'text' ? cursor.textAt(at, variable.size) : layout.longTextAt(at));
      }
      typed = typeColumn(surveyCells(writer.cells, missingCodes), chosen, {}, missingCodes);
    } else {
      const codes = DATE_FORMAT.test(variable.format) ? [] : missingCodes;
      typed = typeNumbers(withoutCodes(readNumbers(cursor, layout, variable), codes), variable, chosen);
    }
    notices.push(...typed.notices);
    return { ...typed.column, label: variable.label || undefined };
  });
  return {
    table: { rowCount, columns },
    report: { format: 'stata', encoding: layout.encoding, setAside: [], notices },
  };
}
