import { tCritical, tDensity, tTail, type Alternative } from '../../numeric/distributions';
import { evenlySpaced } from '../../numeric/vector';
import { band, line, segments, type Figure, type Layer } from '../figure';
import { formatCount, formatNumber, pPhrase } from '../format';

export interface CoefficientTest {
  t: number;
  p: number;
  figure: Figure;
}

export function tCurve(t: number, df: number, alternative: Alternative): CoefficientTest {
  const p = tTail(t, df, alternative);
  const reach = Math.min(8, Math.max(4, Math.abs(t) + 0.8, tCritical(0.95, df) + 0.8));
  const shown = Math.max(-reach, Math.min(reach, t));
  const tail = (from: number, to: number): Layer => {
    const at = evenlySpaced(from, to, 60);
    return band(
      at,
      at.map(() => 0),
      at.map((value) => tDensity(value, df)),
      'contrast',
      0.5,
    );
  };
  const tails = {
    'two-sided': [tail(-reach, -Math.abs(shown)), tail(Math.abs(shown), reach)],
    less: [tail(-reach, shown)],
    greater: [tail(shown, reach)],
  }[alternative];
  const at = evenlySpaced(-reach, reach, 161);
  const position = Math.abs(shown) < 0.8 * reach ? 'top center' : shown > 0 ? 'middle left' : 'middle right';
  const figure: Figure = {
    title: 't under the null hypothesis',
    caption: `If the null were true, t would follow this curve. The shaded area is the chance of a t at least this extreme: ${pPhrase(p)}.${shown === t ? '' : ' The observed t lies off the scale.'}`,
    x: { title: `t, with ${formatCount(df)} degrees of freedom` },
    y: { title: 'Density', range: [0, 0.48] },
    layers: [
      ...tails,
      line(
        at,
        at.map((value) => tDensity(value, df)),
        'accent',
      ),
      segments([[shown, 0, shown, 0.41]], 'ink', 'thin'),
      { kind: 'labels', x: [shown], y: [0.42], texts: [`t = ${formatNumber(t)}`], tone: 'ink', position },
    ],
  };
  return { t, p, figure };
}
