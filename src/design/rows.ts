// Chooses a model's rows, once, and says why each of the others was left out.

import { evaluate, evaluateColumn, type Scope } from '../formula/evaluate';
import { columnsIn, isCall, label, named, print, type Expression } from '../formula/expression';
import { asNumbers, type Value } from '../formula/values';
import { extentOf } from '../numeric/extent';
import { once } from '../numeric/once';
import { unpacked } from '../numeric/packed';
import type { Vector } from '../numeric/vector';
import { Refusal, type Notice } from '../table/notice';
import { isMissing, rowsWhere } from '../table/table';
import { count, list, rowList } from '../table/wording';

const gapsInCells = once((column: Vector | Int32Array) => {
  // The kernel needs a column's mean anyway, and a finite one rules out any gap.
  if (!(column instanceof Int32Array) && Number.isFinite(extentOf(column).mean)) return [];
  const cells = column instanceof Int32Array ? column : unpacked(column);
  const lowest = cells instanceof Int32Array ? 0 : -Number.MAX_VALUE;
  const rows: number[] = [];
  for (let row = 0; row < cells.length; row++) if (!(cells[row] >= lowest && cells[row] < Infinity)) rows.push(row);
  return rows;
});

/** The rows where the value is missing or not finite. */
function gapsIn(value: Value): number[] {
  return gapsInCells(value.type === 'category' ? value.codes : value.values);
}

function whyUndefined(expression: Expression): string {
  if (isCall(expression, 'log', 'ln', 'log2', 'log10')) return 'the log of zero or a negative number';
  if (/\b(?:lag|diff)\(/.test(print(expression))) return 'no earlier value';
  return isCall(expression, 'sqrt') ? 'the root of a negative number' : 'not a finite number';
}

let allRows: Int32Array = new Int32Array(0);

export class RowChoice {
  readonly notices: Notice[] = [];
  private readonly out: Uint8Array;
  private outCount = 0;

  constructor(
    private readonly rowCount: number,
    private readonly scope: Scope,
  ) {
    this.out = new Uint8Array(rowCount);
  }

  get rows(): Int32Array {
    if (this.outCount > 0) return rowsWhere(this.rowCount, (row) => !this.out[row]);
    if (allRows.length !== this.rowCount) allRows = rowsWhere(this.rowCount, () => true);
    return allRows;
  }

  /** Leaves out those of `rows` that are still in. `say` words the notice from how many and which. */
  leaveOut(rows: Iterable<number>, code: string, say: (amount: string, which: string) => string): void {
    const fresh = [...rows].filter((row) => this.out[row] === 0 && (this.out[row] = 1));
    this.outCount += fresh.length;
    if (fresh.length > 0) this.notices.push({ code, message: say(count(fresh.length, 'row'), rowList(fresh)) });
  }

  filter(condition: Expression): void {
    const value = evaluateColumn(condition, this.scope, this.rowCount);
    const truths = asNumbers(value, condition);
    if (truths.some((truth) => truth !== 0 && truth !== 1 && !Number.isNaN(truth))) {
      throw new Refusal(
        'bad-filter',
        `A filter must be true or false for each row, as in ${print(condition)} > 0.`,
        condition.span,
      );
    }
    this.leaveOut(
      rowsWhere(this.rowCount, (row) => truths[row] !== 1),
      'filtered',
      (amount) => `The filter ${print(condition)} left out ${amount}.`,
    );
  }

  /** Keeps only the rows where every one of the variables has a finite value. */
  requireValues(variables: { expression: Expression; value: Value }[]): void {
    const missingIn = new Map<string, Set<number>>();
    for (const { expression, value } of variables) {
      const rows = gapsIn(value).filter((row) => !this.out[row]);
      for (const name of rows.length > 0 ? columnsIn(expression) : []) {
        const column = evaluate(named(name), this.scope);
        const missing = rows.filter((row) => isMissing(column, row));
        if (missing.length > 0) missingIn.set(name, new Set([...(missingIn.get(name) ?? []), ...missing]));
      }
    }
    const columns = list(
      [...missingIn].map(([name, rows]) => (missingIn.size > 1 ? `${name} (${rows.size})` : name)),
      20,
    );
    const missing = Int32Array.from([...missingIn.values()].flatMap((rows) => [...rows])).sort();
    this.leaveOut(
      missing,
      'missing',
      (amount, which) => `Left out ${amount} with a missing value in ${columns}: ${which}.`,
    );
    for (const { expression, value } of variables) {
      this.leaveOut(
        gapsIn(value),
        'not-finite',
        (amount, which) =>
          `Left out ${amount} where ${label(expression)} is undefined (${whyUndefined(expression)}): ${which}.`,
      );
    }
  }

  requirePositive(weights: Float64Array, name: string): void {
    const negative = rowsWhere(this.rowCount, (row) => weights[row] < 0 && !this.out[row]);
    if (negative.length > 0)
      throw new Refusal(
        'negative-weight',
        `Weights cannot be negative, but ${name} is negative in ${rowList([...negative])}.`,
      );
    this.leaveOut(
      rowsWhere(this.rowCount, (row) => weights[row] === 0),
      'zero-weight',
      (amount, which) => `Left out ${amount} with zero weight in ${name}: ${which}.`,
    );
  }
}
