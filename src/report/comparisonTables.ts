import type { Comparison } from '../analysis/compare';
import type { Decomposition } from '../analysis/decompose';
import type { Summary } from '../analysis/summary';
import { count } from '../table/wording';
import { formatNumber, stars } from './format';
import { number, probability, whole, type Cell, type ResultRow, type ResultTable } from './resultTable';

/** Every model's coefficients by label, in order of first appearance, with the intercept last. */
export function comparedTerms(summaries: (Summary | undefined)[]): string[] {
  const coefficients = summaries.flatMap((summary) => summary?.coefficients ?? []);
  return [
    ...new Set(coefficients.sort((a, b) => Number(a.isIntercept) - Number(b.isIntercept)).map(({ label }) => label)),
  ];
}

export function comparabilityWarning({ sameRows, sameResponse }: Comparison): string | undefined {
  const differences = [
    ...(sameRows ? [] : ['use different rows']),
    ...(sameResponse ? [] : ['have different dependent variables']),
  ];
  return differences.length > 0
    ? `These models ${differences.join(' and ')}, so their R² and AIC cannot be ranked.`
    : undefined;
}

export function comparisonTable(names: string[], comparison: Comparison, withStars: boolean): ResultTable {
  const summaries = comparison.summaries.map(({ value }) => value);
  const row = (heading: string, cell: (summary: Summary) => Cell): ResultRow => ({
    cells: [heading, ...summaries.map((summary) => (summary ? cell(summary) : ''))],
  });
  const ifAny = (heading: string, cell: (summary: Summary) => Cell): ResultRow[] =>
    [row(heading, cell)].filter(({ cells }) => cells.slice(1).some(Boolean));

  const estimates = comparedTerms(summaries).flatMap((label): ResultRow[] => {
    const find = ({ coefficients }: Summary): Summary['coefficients'][number] | undefined =>
      coefficients.find((coefficient) => coefficient.label === label);
    const references = new Set(summaries.flatMap((summary) => (summary && find(summary)?.reference) ?? []));
    return [
      {
        ...row(label, (summary) =>
          find(summary)
            ? { value: find(summary)!.estimate, stars: withStars ? stars(find(summary)!.p) : undefined }
            : '',
        ),
        aside: references.size > 0 ? `vs ${[...references].join(' or ')}` : undefined,
      },
      {
        ...row('', (summary) => (find(summary) ? { value: find(summary)!.se, bracketed: true } : '')),
        role: 'continuation',
      },
    ];
  });
  const effects = [...new Set(summaries.flatMap((summary) => summary?.absorbed.map(({ name }) => name) ?? []))];
  const [first, ...details] = [
    ...effects.map((effect) =>
      row(`${effect} effects`, ({ absorbed }) => (absorbed.some(({ name }) => name === effect) ? 'Yes' : 'No')),
    ),
    row('Standard errors', ({ errors }) => errors.name.replace(/ \([\d,]+ clusters\)|^robust, /g, '')),
    ...ifAny('Weights', ({ weights }) => weights?.name ?? ''),
    ...ifAny('Filtered', ({ filtered }) => (filtered ? 'Yes' : '')),
    ...ifAny('Rows excluded by hand', ({ excluded }) => (excluded > 0 ? whole(excluded) : '')),
    row('n', ({ n }) => whole(n)),
    row('R²', ({ fit, squares }) => (squares.centred ? number(fit.r2) : `${formatNumber(fit.r2)} uncentred`)),
    row('Adjusted R²', ({ fit }) => number(fit.adjR2)),
    ...ifAny('Within R²', ({ fit }) => (fit.withinR2 === undefined ? '' : number(fit.withinR2))),
    row('Residual std. error', ({ fit }) => number(fit.sigma)),
    row('AIC', ({ fit }) => number(fit.aic)),
  ];
  return {
    title: 'Model comparison',
    columns: ['Term', ...names],
    rows: [
      row('Dependent variable', ({ response }) => response),
      ...estimates.map((estimate, i) => (i === 0 ? { ...estimate, role: 'section' as const } : estimate)),
      { ...first, role: 'section' },
      ...details,
    ],
    notes: [
      'Standard errors are in brackets.',
      ...(withStars ? ['* p < 0.1, ** p < 0.05, *** p < 0.01.'] : []),
      ...[comparabilityWarning(comparison) ?? []].flat(),
      ...comparison.summaries.flatMap(({ failure }, i) => (failure ? [`${names[i]}: ${failure.message}`] : [])),
    ],
  };
}

export function nestedTestTable(names: string[], { tests, summaries }: Comparison): ResultTable {
  return {
    title: 'Nested F tests',
    columns: ['Longer model', 'Shorter model', 'F', 'df₁', 'df₂', 'p', 'Standard errors'],
    rows: tests.map(({ short, long, f, df1, df2, p, errors, withheld }) => ({
      cells: [
        names[long],
        names[short],
        number(f),
        whole(df1),
        whole(df2),
        probability(p),
        withheld ? `withheld: ${withheld}` : errors,
      ],
    })),
    notes: [
      'The null hypothesis is that everything the longer model adds is zero.',
      ...(summaries.some(({ value }) => value?.excluded) ? ['Some rows are excluded by hand.'] : []),
    ],
  };
}

const MOST_STEPS_IN_WORDS = 4;

export function decompositionInWords({ label, steps }: Decomposition): string[] {
  const largest = steps.toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change)).slice(0, MOST_STEPS_IN_WORDS);
  const rest = steps.filter((step) => !largest.includes(step));
  const sentences = steps
    .filter((step) => largest.includes(step))
    .map(({ label: term, change, factors, rows }) => {
      const moves = `${change < 0 ? 'lowers' : 'raises'} the coefficient by ${formatNumber(Math.abs(change))}`;
      if (rows)
        return `${rows < 0 ? 'Losing' : 'Gaining'} ${count(Math.abs(rows), 'row')} ${moves}, with no change in the terms.`;
      if (!factors) return `Adding ${term} ${moves}: that much of the short model’s estimate ran through it.`;
      const { coefficient, association } = factors;
      return `Adding ${term} ${moves}. One more unit of ${label} goes with ${formatNumber(Math.abs(association))} ${association < 0 ? 'less' : 'more'} ${term}, whose own coefficient is ${formatNumber(coefficient)}; the short model credited their product, ${formatNumber(-change)}, to ${label}.`;
    });
  const together = formatNumber(rest.reduce((total, { change }) => total + change, 0));
  return rest.length > 0
    ? [...sentences, `The rest, ${count(rest.length, 'smaller step')}, comes to ${together}.`]
    : sentences;
}
