import type { ReactNode } from 'react';
import type { PlotOptions } from '../../report/figures/fitted';
import { useQuery } from '../../state/useQuery';
import { changeView, useWork } from '../../state/work';
import { FigureCard } from '../charts/FigureCard';
import { useComingSpec, useSelectedForFigures } from '../context';
import { Check, Select, type Choice } from '../controls/fields';

export function FittedModel(): ReactNode {
  const spec = useComingSpec();
  const options = useWork(({ view }) => view.plot) ?? {};
  const { value: plot, failure, pending } = useQuery('fittedPlot', [spec, options, useSelectedForFigures()]);
  const change = (changed: PlotOptions): void => changeView({ plot: { ...options, ...changed } });
  const variables = plot?.variables ?? [];
  const choices = (offered: typeof variables): Choice<string>[] => offered.map(({ key, label }) => [key, label]);
  const groups = variables.filter(({ canGroup }) => canGroup);

  const axis = plot?.x && variables.length > 1 && (
    <Select
      label="x axis"
      layout="inline"
      value={plot.x}
      choices={choices(variables)}
      onChange={(x) => change({ x })}
    />
  );
  return (
    <FigureCard title="Fitted model" figure={plot?.figure} failure={failure} pending={pending} tools={axis}>
      <div className="row options">
        <Check
          label="Prediction band"
          value={options.predictionBand}
          onChange={(predictionBand) => change({ predictionBand })}
        />
        <Check label="Jitter" value={options.jitter} onChange={(jitter) => change({ jitter })} />
        {plot?.holdsOthers && (
          <Check label="Raw values" value={options.rawPoints} onChange={(rawPoints) => change({ rawPoints })} />
        )}
        {plot?.logged && (
          <Check
            label="Original units"
            value={options.originalScale}
            onChange={(originalScale) => change({ originalScale })}
          />
        )}
        {groups.length > 0 && (
          <Select
            label="Lines by"
            layout="inline"
            value={plot!.lines ?? ''}
            choices={[['', 'Nothing'], ...choices(groups)]}
            onChange={(lines) => change({ lines })}
          />
        )}
      </div>
    </FigureCard>
  );
}
