import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatNumber } from '../../report/format';
import { useQuery } from '../../state/useQuery';
import { list } from '../../table/wording';
import { FigureCard } from '../charts/FigureCard';
import { useModel, useSelectedForFigures } from '../context';
import { Button } from '../controls/Button';
import { Card } from '../controls/Card';
import { Slider } from '../controls/fields';
import { FocusSelect, useFocus } from '../controls/FocusSelect';
import { Readouts } from '../controls/Readouts';
import { useStepTowards } from './useStepTowards';

export function Controlling(): ReactNode {
  const { spec, summary } = useModel();
  const { focus, offered } = useFocus();
  const [percent, setPercent] = useState(0);
  const { value, failure, pending } = useQuery('controlling', [
    spec,
    focus!.term,
    percent / 100,
    useSelectedForFigures(),
  ]);
  const playTo = useStepTowards(percent, setPercent, 2, !pending);
  const others = [
    ...offered.filter((other) => other !== focus).map(({ label }) => label),
    ...summary.absorbed.map(({ name }) => `the ${name} effects`),
  ];

  function slide(to: number): void {
    playTo(undefined);
    setPercent(to);
  }
  return (
    <div className="lesson">
      <FigureCard
        title="Controlling for the others"
        figure={value?.figure}
        failure={failure}
        pending={pending}
        className="tall"
      />
      <Card title="Controlling for" tools={<FocusSelect label="x" inline />}>
        <p className="prose">
          {others.length > 0
            ? `To control for ${others.length > 4 ? `the other ${others.length} terms` : list(others)} is to take out of both ${focus!.label} and ${summary.response} whatever they can predict. The slope of what is left is the multiple-regression coefficient.`
            : 'There is nothing to control for yet. Tick another independent variable, and the points will move.'}
        </p>
        <div className="row fields">
          <Slider label={`Taken out: ${percent} %`} min={0} max={100} step={1} value={percent} onChange={slide} />
          <Button look="primary" onClick={() => playTo(percent === 100 ? 0 : 100)}>
            <Play />
            {percent === 100 ? 'Play back' : 'Play'}
          </Button>
        </div>
        {value && (
          <Readouts
            items={[
              ['Simple slope', formatNumber(value.simple)],
              ['Slope now', formatNumber(value.slope)],
              ['Multiple coefficient', formatNumber(value.multiple)],
            ]}
          />
        )}
      </Card>
    </div>
  );
}
