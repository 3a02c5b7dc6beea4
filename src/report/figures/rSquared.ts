// The figures of the lesson on R².

import type { NoisePath } from '../../analysis/noise';
import { spreadRows } from '../../analysis/sample';
import { label } from '../../formula/expression';
import { mean, range } from '../../numeric/descriptive';
import { materialize } from '../../numeric/vector';
import { fittedValues, type Fit } from '../../regression/fit';
import { line, padded, segments, type Figure, type Layer } from '../figure';
import { formatCount, formatNumber } from '../format';
import { cloud, scatterOf } from './cloud';

const MOST_STICKS = 400;

export type Variation = 'total' | 'explained' | 'residual';

export function variationFigure(fit: Fit, part: Variation): Figure {
  const { design, solution } = fit;
  const fitted = fittedValues(fit);
  const simple = design.intercept && solution.kept.length === 2;
  const x = simple ? materialize(design.X[solution.kept[1]]) : fitted;
  const centre = design.intercept || fit.absorber ? mean(design.y, design.weights) : 0;
  const { layers, note } = cloud(scatterOf(fit, x, design.y));
  const stick = (i: number): [number, number, number, number] => [
    x[i],
    part === 'residual' ? fitted[i] : centre,
    x[i],
    part === 'explained' ? fitted[i] : design.y[i],
  ];
  const ends = range(x).map((value) => x.indexOf(value));
  const runs = {
    total: 'from the mean to each point',
    explained: 'from the mean to the fit',
    residual: 'from the fit to each point',
  }[part];
  const some = fit.n > MOST_STICKS ? ` Sticks are drawn for ${MOST_STICKS} of the ${formatCount(fit.n)} rows.` : '';
  return {
    title: 'Variation on the plot',
    caption: `The ${part} variation is the sum of the squared sticks, which run ${runs.replace('the mean', centre === 0 ? 'zero' : 'the mean')}.${some}${note}`,
    x: { title: simple ? design.encoding.columns[solution.kept[1]].label : 'Fitted value' },
    y: { title: label(design.spec.formula.response) },
    layers: [
      segments(
        [...spreadRows(fit.n, MOST_STICKS)].map(stick),
        { total: 'muted', explained: 2, residual: 'contrast' }[part] as Layer['tone'],
        'thin',
      ),
      ...layers,
      line(range(x), [centre, centre], 'ink', 'dashed', centre === 0 ? 'Zero' : 'Mean'),
      line(
        range(x),
        ends.map((i) => fitted[i]),
        'ink',
        undefined,
        'Fit',
      ),
    ],
  };
}

export function noiseFigure({ r2, adjR2, draws }: NoisePath, added: number): Figure {
  const at = [...r2.keys()].slice(0, added + 1);
  const series = (values: number[], tone: 'accent' | 'contrast', name: string, look?: 'dashed'): Layer[] => [
    line(at, values.slice(0, added + 1), tone, look, name),
    { kind: 'points', x: [added], y: [values[added]], tone, look: 'large' },
  ];
  return {
    title: 'Adding noise variables',
    caption: `With ${added} columns of pure noise, R² is ${formatNumber(r2[added])} and adjusted R² ${formatNumber(adjR2[added])}${draws > 1 ? `, each the mean of ${draws} random draws` : ''}. R² can only rise; the adjustment takes back what chance gives.`,
    x: { title: 'Noise variables added', range: padded([0, r2.length - 1], 0.04) },
    y: { title: 'Share of variation', range: padded(range([...r2, ...adjR2]), 0.2) },
    layers: [...series(r2, 'accent', 'R²'), ...series(adjR2, 'contrast', 'Adjusted R²', 'dashed')],
  };
}
