import type { ReactNode } from 'react';
import type { Figure, Layer } from '../../report/figure';
import { colourVariable } from './palette';
import { symbolOf } from './symbols';

function Key({ layer }: { layer: Layer }): ReactNode {
  const colour = `var(${colourVariable(layer.tone)})`;
  const look = 'look' in layer ? layer.look : undefined;
  const solid = layer.kind === 'points' && look !== 'hollow';
  const outline = layer.kind === 'points' ? symbolOf(layer.tone).outline : 'M-9 0H9';
  return (
    <svg viewBox="-9 -6 18 12" aria-hidden="true">
      <path
        d={outline}
        fill={solid ? colour : 'none'}
        stroke={solid ? 'none' : colour}
        strokeWidth={1.75}
        strokeDasharray={look === 'dashed' ? '4 3' : undefined}
      />
    </svg>
  );
}

/** In HTML, because it can then wrap without squeezing or covering the plot. Saved images use plotly's own. */
export function Legend({ figure }: { figure: Figure }): ReactNode {
  const named = figure.layers.filter(({ name }) => name);
  if (named.length === 0) return null;
  return (
    <ul className="chart-legend" aria-label="Legend">
      {named.map((layer, i) => (
        <li key={i}>
          <Key layer={layer} />
          {layer.name}
        </li>
      ))}
    </ul>
  );
}
