import { useRef, type CSSProperties, type ReactNode } from 'react';
import { columnsOf } from '../../formula/formula';
import { useQuery } from '../../state/useQuery';
import { Chart } from '../charts/Chart';
import { FigureCard, SaveImageMenu } from '../charts/FigureCard';
import { imageOfMatrix } from '../charts/image';
import { useFormula, useWanted } from '../context';
import { Card } from '../controls/Card';

export function Relations(): ReactNode {
  const formula = useFormula();
  const place = useRef<HTMLDivElement>(null);
  const args: [string[]] | undefined = useWanted(place) ? [formula ? columnsOf(formula) : []] : undefined;
  const heatmap = useQuery('heatmap', args);
  const { value: matrix, pending } = useQuery('scatterMatrix', args);
  const large = (heatmap.value?.x.categories?.length ?? 0) > 4;
  return (
    <div ref={place} className={large ? 'stack' : 'relations'}>
      <FigureCard title="Correlations" figure={heatmap.value} failure={heatmap.failure} pending={heatmap.pending} />
      {matrix && (
        <Card
          title="Scatterplot matrix"
          busy={pending}
          tools={<SaveImageMenu title="Scatterplot matrix" image={(format) => imageOfMatrix(matrix.panels, format)} />}
        >
          <div className="matrix scrolls" style={{ '--size': matrix.panels.length } as CSSProperties}>
            {matrix.panels.map((row, i) => (
              <div key={i}>
                {row.map((figure, j) => (
                  <Chart key={j} figure={figure} captionHidden />
                ))}
              </div>
            ))}
          </div>
          <p className="quiet">{matrix.caption}</p>
        </Card>
      )}
    </div>
  );
}
