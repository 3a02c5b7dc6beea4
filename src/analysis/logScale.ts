import { isCall, label, type Expression } from '../formula/expression';
import { mean } from '../numeric/descriptive';
import { once } from '../numeric/once';
import type { Fit } from '../regression/fit';

/** How to undo a logged response. */
export interface LogScale {
  /** What was logged. */
  inner: string;
  /** The natural log of the base. */
  logBase: number;
}

export function logScaleOf(expression: Expression): LogScale | undefined {
  if (isCall(expression, 'I')) return logScaleOf(expression.args[0].value);
  if (!isCall(expression, 'log', 'ln', 'log2', 'log10')) return undefined;
  return {
    inner: label(expression.args[0].value),
    logBase: { log: 1, ln: 1, log2: Math.LN2, log10: Math.LN10 }[expression.callee],
  };
}

/** Duan's factor, which turns the back-transformed median into a mean. */
export const smearingFactor = once(({ design, solution }: Fit) => {
  const logBase = logScaleOf(design.spec.formula.response)?.logBase ?? NaN;
  return mean(
    solution.residuals.map((residual) => Math.exp(residual * logBase)),
    design.weights,
  );
});
