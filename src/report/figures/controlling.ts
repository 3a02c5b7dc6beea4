// The figure of the lesson on controlling for other variables.

import { morph } from '../../analysis/partialling';
import { label } from '../../formula/expression';
import { mean, range } from '../../numeric/descriptive';
import { once, remember } from '../../numeric/once';
import type { Fit } from '../../regression/fit';
import { line, padded, type Figure } from '../figure';
import { formatNumber } from '../format';
import { cloud, scatterOf } from './cloud';

const morphEnds = once<Fit, Map<number, { x: [number, number]; y: [number, number]; simple: number }>>(() => new Map());

export function controllingFigure(
  fit: Fit,
  column: number,
  share: number,
  selected: number[],
): { figure: Figure; simple: number; slope: number; multiple: number } {
  // The axes cover both ends of the morph, so that only the points move.
  const ends = remember(morphEnds(fit), column, () => {
    const [start, end] = [morph(fit, column, 0), morph(fit, column, 1)];
    const covering = (axis: 'x' | 'y'): [number, number] => padded(range([...range(start[axis]), ...range(end[axis])]));
    return { x: covering('x'), y: covering('y'), simple: start.slope };
  });
  const { x, y, intercept, slope } = morph(fit, column, share);
  const { layers, note } = cloud(scatterOf(fit, x, y, selected));
  const name = fit.design.encoding.columns[column].label;
  const stage = share === 0 ? '' : share === 1 ? ', given the others' : ', partly adjusted';
  const centre = fit.design.intercept || fit.absorber ? mean(x, fit.design.weights) : 0;
  const through = (gradient: number): number[] =>
    ends.x.map((at) => intercept + slope * centre + gradient * (at - centre));
  const figure = {
    title: 'Controlling for the others',
    caption: `With ${Math.round(100 * share)} % of what the other terms explain taken out of both axes, the slope is ${formatNumber(slope)}.${note}`,
    x: { title: name + stage, range: ends.x },
    y: { title: label(fit.design.spec.formula.response) + stage, range: ends.y },
    layers: [
      line(ends.x, through(ends.simple), 'muted', 'dashed', 'Simple regression'),
      ...layers,
      line(ends.x, through(slope), 'contrast', undefined, 'Fit to these points'),
    ],
  };
  return { figure, simple: ends.simple, slope, multiple: fit.coefficients[column] };
}
