import { useState, type ReactNode } from 'react';
import type { Variation } from '../../report/figures/rSquared';
import { formatNumber } from '../../report/format';
import { useQuery } from '../../state/useQuery';
import { FigureCard } from '../charts/FigureCard';
import { useModel } from '../context';
import { Segmented, Slider } from '../controls/fields';
import { Readouts } from '../controls/Readouts';

const PARTS = [
  ['total', 'Total'],
  ['explained', 'Explained'],
  ['residual', 'Residual'],
] as const;

export function RSquared(): ReactNode {
  const { spec, summary } = useModel();
  const [part, setPart] = useState<Variation>('total');
  const [added, setAdded] = useState(0);
  const variation = useQuery('variation', [spec, part]);
  const noise = useQuery('noise', [spec, added]);
  const { total, residual } = summary.squares;
  const most = noise.value?.most ?? 0;
  return (
    <div className="columns wide">
      <FigureCard
        title="Variation on the plot"
        figure={variation.value}
        failure={variation.failure}
        pending={variation.pending}
        className="medium"
      >
        <Segmented label="Variation" value={part} choices={PARTS} onChange={setPart} />
        <Readouts
          items={[
            ['Total', formatNumber(total)],
            ['= Explained', formatNumber(total - residual)],
            ['+ Residual', formatNumber(residual)],
            ['R² = Explained / Total', formatNumber(summary.fit.r2)],
          ]}
        />
      </FigureCard>
      <FigureCard
        title="Adding noise variables"
        figure={noise.value?.figure}
        failure={noise.failure}
        pending={noise.pending}
        className="medium"
      >
        <div className="row">
          <Slider
            label={`Noise variables: ${Math.min(added, most)}`}
            min={0}
            max={most}
            step={1}
            value={added}
            onChange={setAdded}
          />
        </div>
      </FigureCard>
    </div>
  );
}
