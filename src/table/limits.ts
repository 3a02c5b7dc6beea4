import { Refusal } from './notice';
import { count } from './wording';

/** Past these a browser tab runs out of memory or patience. docs/performance.md lists them. */
const LIMITS = {
  fileBytes: [1_500_000_000, 'bytes in a file'],
  workbookBytes: [400_000_000, 'bytes in an unpacked workbook'],
  sheetCells: [30_000_000, 'cells in a sheet, counting the empty ones between'],
  rows: [20_000_000, 'rows'],
  columns: [5_000, 'columns'],
  cells: [200_000_000, 'cells'],
  levels: [1_000, 'levels in a category that is an independent variable'],
  coefficients: [1_500, 'coefficients in a model'],
  formulaLength: [6_000, 'names, numbers and signs in a formula'],
  formulaDepth: [100, 'levels of nesting in a formula'],
} as const;

export function checkLimit(limit: keyof typeof LIMITS, amount: number, advice = ''): void {
  const [most, what] = LIMITS[limit];
  if (amount > most) throw new Refusal('limit', `Leastwise takes at most ${count(most, what, what)}. ${advice}`.trim());
}

export function checkTableSize(rows: number, columns: number): void {
  checkLimit('columns', columns, 'Save a file with only the columns you need.');
  checkLimit('rows', rows, 'Save a file with fewer rows.');
  checkLimit('cells', rows * columns, 'Save a file with fewer rows or columns.');
}
