// Table + formula → the rows, the response and the matrix of one model.

import { evaluateColumn, scopeOf, type Scope } from '../formula/evaluate';
import { isCall, label, named, type Expression } from '../formula/expression';
import { designOrder, distinctExpressions, termKey, type Formula } from '../formula/formula';
import { asCategories, asNumbers, byLevel, type Value } from '../formula/values';
import { isCodes } from '../numeric/codes';
import { extentOf } from '../numeric/extent';
import { gather, materialize, subset, type Vector } from '../numeric/vector';
import { levelAt, pickLevels } from '../table/levels';
import { checkLimit } from '../table/limits';
import { Refusal, type Notice } from '../table/notice';
import { rowsWhere, valueText, type Table } from '../table/table';
import { count, list, quote } from '../table/wording';
import { baseOf, buildMatrix, encodeVariable, layOutColumns, type Encoding, type Variable } from './encoding';
import { groupsOn, levelsOn, sortedLevels, type Groups } from './groups';
import { RowChoice } from './rows';

export interface DesignSpec {
  formula: Formula;
  filter?: Expression;
  /** Row indices left out by hand. */
  excluded: number[];
  weights?: string;
  clusters: string[];
  /** Marks the rows to keep, so that models can be compared on the same ones. */
  common?: Uint8Array;
}

export interface Design {
  spec: DesignSpec;
  table: Table;
  /** The table's rows that the model uses, ascending. */
  rows: Int32Array;
  y: Float64Array;
  /** For a two-level response: the levels coded 0 and 1. */
  responseLevels?: string[];
  X: Vector[];
  encoding: Encoding;
  /** Whether X starts with a column of ones. */
  intercept: boolean;
  weights?: Float64Array;
  clusters: Groups[];
  absorbed: Groups[];
  /** For evaluating more expressions on the whole table, with this model's centres. */
  scope: Scope;
  notices: Notice[];
}

const reasons = (choice: RowChoice): string => choice.notices.map(({ message }) => ` ${message}`).join('');

function encodeResponse(
  response: Expression,
  value: Value,
  rows: Int32Array,
  choice: RowChoice,
): Pick<Design, 'y' | 'responseLevels'> {
  const constantAt = (text: string): Refusal =>
    new Refusal(
      'constant-response',
      `${label(response)} is ${text} in every row used, so there is nothing to explain.${reasons(choice)}`,
    );
  if (value.type !== 'category') {
    const y = materialize(subset(value.values, rows));
    const { min, max } = extentOf(y);
    if (min === max) throw constantAt(valueText(value.type, min));
    if (max - min > 1e140 || max - min < 1e-140)
      throw new Refusal('limit', `${label(response)} is too large or small to square. Rescale it.`);
    return { y };
  }
  const levels = levelsOn(value, rows);
  if (levels.length === 1) throw constantAt(quote(levelAt(levels, 0)));
  if (levels.length > 2) {
    const message = `${label(response)} is text with ${count(levels.length, 'level')} (${list(Array.from(pickLevels(levels, [0, 1, 2]), quote), 3, levels.length)}). The dependent variable must be a number or have just two levels.`;
    throw new Refusal('text-response', message, response.span);
  }
  const responseLevels = sortedLevels(value, rows);
  return {
    y: gather(
      byLevel(
        value,
        Array.from(value.levels, (level) => Number(level === responseLevels[1])),
      ),
      rows,
    ),
    responseLevels,
  };
}

function learnVariable(expression: Expression, value: Value, rows: Int32Array, choice: RowChoice): Variable {
  if (isCall(expression, 'poly') || (value.type !== 'category' && !value.logical)) return { expression };
  const name = label(expression);
  const levels = levelsOn(value, rows);
  checkLimit(
    'levels',
    levels.length,
    `${name} has ${count(levels.length, 'level')}: remove it, or absorb it as a fixed effect.`,
  );
  if (levels.length > 1) return { expression, levels: sortedLevels(value, rows) };
  const [only] = levels;
  const others = [...asCategories(value).levels].filter((level) => level !== only);
  const cause =
    others.length > 0
      ? ` No usable row has ${list(others.slice(0, 5).map(quote), 5, others.length)}.${reasons(choice)}`
      : '';
  throw new Refusal(
    'one-level',
    `${name} has only one level left, ${quote(only)}, so there is nothing to compare. Remove it from the model.${cause}`,
    expression.span,
  );
}

function encodingNotices(
  { formula }: DesignSpec,
  responseLevels: string[] | undefined,
  expressions: Expression[],
): Notice[] {
  const notices = [];
  if (responseLevels) {
    const [zero, one] = responseLevels.map(quote);
    notices.push({
      code: 'binary-response',
      message: `${label(formula.response)} is coded 1 for ${one} and 0 for ${zero}, so the model describes the probability of ${one}.`,
    });
  }
  if (expressions.some((expression) => isCall(expression, 'poly'))) {
    notices.push({ code: 'raw-powers', message: 'poly() gives raw powers here, as R does with raw = TRUE.' });
  }
  if (formula.terms.some((term) => termKey(term) === termKey([formula.response]))) {
    notices.push({
      code: 'response-as-term',
      message: `${label(formula.response)} is the dependent variable, so it was left off the right-hand side.`,
    });
  }
  return notices;
}

export function buildDesign(table: Table, spec: DesignSpec): Design {
  const { formula, filter, excluded, common } = spec;
  const scope = scopeOf(table);
  const choice = new RowChoice(table.rowCount, scope);
  if (filter) choice.filter(filter);
  choice.leaveOut(excluded, 'excluded', (amount, which) => `Excluded ${amount} by hand: ${which}.`);
  // The filter's own center() and scale() saw every row; the model's see only those that are left.
  scope.centres.clear();
  scope.learning!.rows = choice.rows;

  const terms = designOrder(formula.terms.filter((term) => termKey(term) !== termKey([formula.response])));
  const expressions = distinctExpressions(terms.flat());
  const read = (expression: Expression): { expression: Expression; value: Value } => ({
    expression,
    value: evaluateColumn(expression, scope, table.rowCount),
  });
  const response = read(formula.response);
  const predictors = expressions.map(baseOf).map(read);
  const [absorbed, clusters] = [formula.absorbed.map(read), spec.clusters.map(named).map(read)];
  const weighting = spec.weights === undefined ? [] : [read(named(spec.weights))];
  choice.requireValues([response, ...predictors, ...absorbed, ...clusters, ...weighting]);
  const weights = weighting.map(({ value, expression }) => asNumbers(value, expression)).at(0);
  if (weights) choice.requirePositive(weights, spec.weights!);
  if (common)
    choice.leaveOut(
      rowsWhere(table.rowCount, (row) => !common[row]),
      'not-common',
      (amount) => `Left out ${amount} that another model lacks.`,
    );

  const { rows } = choice;
  if (rows.length === 0) throw new Refusal('no-rows', `No rows are left to fit.${reasons(choice)}`);
  const { y, responseLevels } = encodeResponse(formula.response, response.value, rows, choice);
  const variables = expressions.map((expression, i) => learnVariable(expression, predictors[i].value, rows, choice));
  const intercept = formula.intercept && absorbed.length === 0;
  const columns = layOutColumns(terms, variables, intercept, intercept || absorbed.length > 0);
  if (columns.length === 0 && absorbed.length === 0)
    throw new Refusal('no-terms', 'The model has no terms and no intercept. Add a variable.');
  if (rows.length < columns.length) {
    throw new Refusal(
      'too-few-rows',
      `The model has ${count(columns.length, 'parameter')} but only ${count(rows.length, 'usable row')}. Remove some terms or add rows.${reasons(choice)}`,
    );
  }

  const encoding = { terms, variables, columns, centres: scope.centres };
  const frame = variables
    .map((variable, i) => encodeVariable(variable, predictors[i].value))
    .map((values) => (isCodes(values) ? gather(values, rows) : subset(values, rows)));
  const X = buildMatrix(encoding, frame, rows.length);
  const toGroups = ({ expression, value }: typeof response): Groups => groupsOn(label(expression), value, rows);
  const notices = [
    ...scope.learning!.notices,
    ...choice.notices,
    ...encodingNotices(spec, responseLevels, expressions),
  ];
  return {
    spec,
    table,
    rows,
    y,
    responseLevels,
    X,
    encoding,
    intercept,
    notices,
    weights: weights && gather(weights, rows),
    clusters: clusters.map(toGroups),
    absorbed: absorbed.map(toGroups),
    scope: { known: scope.known, centres: scope.centres },
  };
}
