// Chooses a model's rows, once, and says why each of the others was left out.

import { evaluate, evaluateColumn, type Scope } from '../formula/evaluate';
import { columnsIn, isCall, label, named, print, type Expression } from '../formula/expression';
import { asNumbers, type Value } from '../formula/values';
import { extentOf } from '../numeric/extent';
import { unpacked } from '../numeric/packed';
import { noteGarbage } from '../numeric/release';
import { Refusal, type Notice } from '../table/notice';
import { allRows, isMissing, rowsWhere } from '../table/table';
import { count, list, LISTED_ROWS, rowList } from '../table/wording';

/** The rows where the value is missing or not finite. */
function gapsIn(value: Value): Int32Array {
  if (value.type === 'category') return rowsWhere(value.codes.length, (row) => value.codes[row] < 0);
  const values = unpacked(value.values);
  const rows = new Int32Array(values.length);
  let found = 0;
  for (let row = 0; row < values.length; row++) if (!Number.isFinite(values[row])) rows[found++] = row;
  noteGarbage(4 * found);
  return rows.subarray(0, found);
}

function mayHaveGaps(value: Value): boolean {
  // The kernel needs a column's mean anyway, and a finite one rules out any gap.
  return value.type === 'category' ? value.codes.includes(-1) : !Number.isFinite(extentOf(value.values).mean);
}

function whyUndefined(expression: Expression): string {
  if (isCall(expression, 'log', 'ln', 'log2', 'log10')) return 'the log of zero or a negative number';
  if (/\b(?:lag|diff)\(/.test(print(expression))) return 'no earlier value';
  return isCall(expression, 'sqrt') ? 'the root of a negative number' : 'not a finite number';
}

interface Evaluated {
  expression: Expression;
  value: Value;
}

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
    return this.outCount > 0 ? rowsWhere(this.rowCount, (row) => !this.out[row]) : allRows(this.rowCount);
  }

  /** Leaves out those of `rows` that are still in. `say` words the notice from how many and which. */
  leaveOut(rows: ArrayLike<number>, code: string, say: (amount: string, which: string) => string): void {
    const [before, first] = [this.outCount, [] as number[]];
    for (let i = 0; i < rows.length; i++) {
      if (this.out[rows[i]] !== 0) continue;
      this.out[rows[i]] = 1;
      if (this.outCount++ < before + LISTED_ROWS) first.push(rows[i]);
    }
    const fresh = this.outCount - before;
    if (fresh > 0) this.notices.push({ code, message: say(count(fresh, 'row'), rowList(first, fresh)) });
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

  /** The rows still in where a variable has a gap because a column has one, and how many each column accounts for. */
  private findMissing(variables: Evaluated[]): { rows: Int32Array; counts: [name: string, rows: number][] } {
    const users = new Map<string, Value[]>();
    for (const { expression, value } of variables)
      for (const name of columnsIn(expression)) users.set(name, [...(users.get(name) ?? []), value]);
    // The last column that accounted for each row, counted from 1, so that no column counts a row twice.
    const blamed = new Uint16Array(this.rowCount);
    const counts = [...users].map(([name, values], index): [string, number] => {
      const column = evaluate(named(name), this.scope);
      let found = 0;
      for (const value of values)
        gapsIn(value).forEach((row) => {
          if (this.out[row] || blamed[row] === index + 1 || !isMissing(column, row)) return;
          blamed[row] = index + 1;
          found++;
        });
      return [name, found];
    });
    return { rows: rowsWhere(this.rowCount, (row) => blamed[row] > 0), counts: counts.filter(([, rows]) => rows > 0) };
  }

  /** Keeps only the rows where every one of the variables has a finite value. */
  requireValues(variables: Evaluated[]): void {
    const gappy = variables.filter(({ value }) => mayHaveGaps(value));
    if (gappy.length === 0) return;
    const { rows, counts } = this.findMissing(gappy);
    const columns = list(
      counts.map(([name, missing]) => (counts.length > 1 ? `${name} (${missing})` : name)),
      20,
    );
    this.leaveOut(
      rows,
      'missing',
      (amount, which) => `Left out ${amount} with a missing value in ${columns}: ${which}.`,
    );
    for (const { expression, value } of gappy) {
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
