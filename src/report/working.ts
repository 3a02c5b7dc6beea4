// Each statistic's formula with this model's numbers in it. The TeX holds only numbers, never a user's text.

import type { Coefficient, Summary } from '../analysis/summary';
import type { ErrorKind } from '../regression/errorKinds';
import { formatCount, formatP } from './format';
import { texNumber, texOfNumber } from './tex';

export interface Working {
  title: string;
  tex: string[];
  words: string;
}

const tex = String.raw;
/** Enough digits that the arithmetic can be checked by hand. */
const precise = (value: number): string => texNumber(value, 5);
const whole = (value: number): string => texOfNumber(formatCount(value));

const MEATS: Record<Exclude<ErrorKind, 'classical'>, string> = {
  HC0: tex`\sum_i e_i^2\, x_i x_i'`,
  HC1: tex`\frac{n}{n-k}\sum_i e_i^2\, x_i x_i'`,
  HC2: tex`\sum_i \frac{e_i^2}{1-h_i}\, x_i x_i'`,
  HC3: tex`\sum_i \frac{e_i^2}{(1-h_i)^2}\, x_i x_i'`,
  cluster: tex`\frac{G}{G-1}\,\frac{n-1}{n-k}\sum_g X_g' e_g e_g' X_g`,
  HAC: tex`\frac{n}{n-k}\sum_{|s-t|\le L}\Big(1-\frac{|s-t|}{L+1}\Big) e_s e_t\, x_s x_t'`,
};

function coefficientWorking(
  quantity: string,
  { label, estimate, se, t, p, unscaledError }: Coefficient,
  summary: Summary,
): Working {
  const { errors, fit, weights, coefficients, squares, absorbed } = summary;
  const w = weights ? 'w_i\\,' : '';
  const weighted = weights ? ' Each row of X and e is first multiplied by the root of its weight.' : '';
  const squaresLeft = 1 / unscaledError ** 2;
  if (quantity === 'estimate') {
    const simple =
      coefficients.length === 2 && squares.centred && absorbed.length === 0 && label === coefficients[1].label;
    const ratio = simple
      ? tex`\frac{\sum ${w}(x_i-\bar x)(y_i-\bar y)}{\sum ${w}(x_i-\bar x)^2}`
      : tex`\frac{\sum ${w}\tilde x_i\, y_i}{\sum ${w}\tilde x_i^2}`;
    const words = simple
      ? `How ${label} and the dependent variable vary together, over how much ${label} varies.`
      : `x̃ is what is left of ${label} after regressing it on the other terms. The estimate is the simple slope on that remainder.`;
    return {
      title: `Estimate for ${label}`,
      tex: [
        tex`b = ${ratio} = \frac{${precise(estimate * squaresLeft)}}{${precise(squaresLeft)}} = ${texNumber(estimate)}`,
      ],
      words,
    };
  }
  if (quantity === 'se') {
    const title = `Standard error of ${label}`;
    if (errors.kind === 'classical') {
      const line = tex`\mathrm{se} = \frac{s}{\sqrt{\sum ${w}\tilde x_i^2}} = \frac{${precise(fit.sigma)}}{\sqrt{${precise(squaresLeft)}}} = ${texNumber(se)}`;
      return {
        title,
        tex: [line],
        words: `The noise s, over how much ${label} varies apart from the other terms. The same number is the root of this term’s diagonal entry in s²(X′X)⁻¹.`,
      };
    }
    const lines = [
      tex`V = (X'X)^{-1} M\, (X'X)^{-1}`,
      tex`M = ${MEATS[errors.kind]}`,
      tex`\mathrm{se} = \sqrt{V_{jj}} = \sqrt{${precise(se ** 2)}} = ${texNumber(se)}`,
    ];
    const twoWay = errors.name.includes(') and ')
      ? ' With two clusterings, M is the sum of theirs less that of their intersection.'
      : '';
    return {
      title,
      tex: lines,
      words: `A sandwich (${errors.name}): the residuals themselves say how noisy each row is.${twoWay}${weighted}`,
    };
  }
  if (quantity === 't') {
    return {
      title: `t for ${label}`,
      tex: [tex`t = \frac{b - 0}{\mathrm{se}} = \frac{${precise(estimate)}}{${precise(se)}} = ${texNumber(t)}`],
      words: 'How many standard errors the estimate lies from zero.',
    };
  }
  const line = tex`p = 2\,\Pr\big(T_{${whole(errors.df)}} > ${texNumber(Math.abs(t))}\big) = ${texNumber(p)}`;
  return {
    title: `p for ${label}`,
    tex: [line],
    words: `If the true coefficient were zero, this is the chance (${formatP(p)}) of a t at least this far from zero. It is not the chance that the coefficient is zero.`,
  };
}

function fitWorking(quantity: string, { fit, squares, overall, n, dfResidual, weights, errors }: Summary): Working {
  const [rss, tss] = [precise(squares.residual), precise(squares.total)];
  const size = weights
    ? { symbol: tex`\sum w_i`, value: precise(n * weights.mean), w: 'w_i' }
    : { symbol: 'n', value: whole(n), w: '' };
  const spent = Number(squares.centred);
  const f =
    errors.kind === 'classical'
      ? tex`F = \frac{\mathrm{ESS}/q}{\mathrm{RSS}/(n-k)} = \frac{${precise(squares.model)}/${whole(overall.df1)}}{${rss}/${whole(dfResidual)}}`
      : tex`F = \frac{b'\,V^{-1}\,b}{q} = \frac{${precise(overall.f * overall.df1)}}{${whole(overall.df1)}}`;
  const workings: Record<string, [title: string, tex: string, result: number, words: string]> = {
    r2: [
      'R²',
      tex`R^2 = 1 - \frac{\mathrm{RSS}}{\mathrm{TSS}} = 1 - \frac{${rss}}{${tss}}`,
      fit.r2,
      `RSS sums the squared residuals, and TSS the squared distances from ${squares.centred ? 'the mean' : 'zero, as there is no intercept'}.`,
    ],
    adjR2: [
      'Adjusted R²',
      tex`\bar R^2 = 1 - \frac{\mathrm{RSS}/(n-k)}{\mathrm{TSS}/${spent ? '(n-1)' : 'n'}} = 1 - \frac{${rss}/${whole(dfResidual)}}{${tss}/${whole(n - spent)}}`,
      fit.adjR2,
      'Each sum is divided by its degrees of freedom, so a useless variable does not raise it on average.',
    ],
    sigma: [
      'Residual standard error',
      tex`s = \sqrt{\frac{\mathrm{RSS}}{n-k}} = \sqrt{\frac{${rss}}{${whole(dfResidual)}}}`,
      fit.sigma,
      'The estimate of the errors’ standard deviation, allowing for the k parameters that were fitted.',
    ],
    f: [
      'F',
      f,
      overall.f,
      errors.kind === 'classical'
        ? 'Explained variation per slope, over unexplained variation per remaining degree of freedom.'
        : `The Wald form: the q slopes b, measured against their covariance V (${errors.name}).`,
    ],
    mse: [
      'MSE',
      tex`\mathrm{MSE} = \frac{\sum ${size.w} e_i^2}{${size.symbol}} = \frac{${rss}}{${size.value}}`,
      fit.mse,
      'The mean squared residual. Some texts divide by n − k instead; that is s².',
    ],
    rmse: [
      'RMSE',
      tex`\mathrm{RMSE} = \sqrt{\mathrm{MSE}} = \sqrt{${precise(fit.mse)}}`,
      fit.rmse,
      'The root brings the MSE back to the dependent variable’s units.',
    ],
    mae: [
      'MAE',
      tex`\mathrm{MAE} = \frac{\sum ${size.w} |e_i|}{${size.symbol}} = \frac{${precise(fit.mae * n * (weights?.mean ?? 1))}}{${size.value}}`,
      fit.mae,
      'The mean size of a residual, whatever its sign.',
    ],
  };
  const [title, formula, result, words] = workings[quantity];
  return { title, tex: [`${formula} = ${texNumber(result)}`], words };
}

/** `quantity` is a cell's name for itself, and `coefficient` its row's key. */
export function workingOf(summary: Summary, quantity: string, coefficient?: number): Working {
  return coefficient === undefined
    ? fitWorking(quantity, summary)
    : coefficientWorking(quantity, summary.coefficients[coefficient], summary);
}
