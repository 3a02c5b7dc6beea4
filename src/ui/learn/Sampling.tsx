import { useState, type ReactNode } from 'react';
import { SCENARIOS, type Scenario } from '../../analysis/scenarios';
import { formatCount, formatLevel, formatPercent } from '../../report/format';
import { useQuery } from '../../state/useQuery';
import { changeView, useWork } from '../../state/work';
import { FigureCard } from '../charts/FigureCard';
import { useModel } from '../context';
import { Button } from '../controls/Button';
import { Card } from '../controls/Card';
import { Select } from '../controls/fields';
import { FocusSelect, useFocus } from '../controls/FocusSelect';
import { FailureLine } from '../controls/Notices';
import { Readouts } from '../controls/Readouts';
import { useStepTowards } from './useStepTowards';

const MOST_DRAWS = 2_000;
const SCENARIO_CHOICES = (Object.keys(SCENARIOS) as Scenario[]).map((id) => [id, SCENARIOS[id].name] as const);

export function Sampling(): ReactNode {
  const { spec } = useModel();
  const scenario = useWork(({ view }) => view.scenario) ?? 'none';
  const [seed, setSeed] = useState(1);
  const [draws, setDraws] = useState(1);
  const { value, failure, pending } = useQuery('sampling', [spec, useFocus().focus!.term, scenario, seed, draws]);
  // One at a time at first, so that a class can follow, and then ever faster.
  const playTo = useStepTowards(draws, setDraws, Math.ceil(draws / 8), !pending && !failure);
  const drawMore = (more: number): void => playTo(Math.min(MOST_DRAWS, draws + more));

  function restart(): void {
    playTo(undefined);
    setDraws(1);
    setSeed(seed + 1);
  }
  return (
    <>
      <Card title="Sampling">
        <div className="columns apart">
          <div className="stack">
            <div className="row fields">
              <FocusSelect label="Coefficient" />
              <Select
                label="Assumptions"
                value={scenario}
                choices={SCENARIO_CHOICES}
                onChange={(chosen) => changeView({ scenario: chosen })}
              />
            </div>
            <div className="row">
              {[1, 100, 1000].map((more) => (
                <Button
                  key={more}
                  look={more === 100 ? 'primary' : undefined}
                  disabled={draws >= MOST_DRAWS}
                  onClick={() => drawMore(more)}
                >
                  Draw {formatCount(more)}
                </Button>
              ))}
              <Button look="plain" onClick={restart}>
                Start again
              </Button>
            </div>
          </div>
          <p className="prose">
            Your fit is taken as the truth, and each sample draws new errors (seed {seed}). {SCENARIOS[scenario].lesson}
          </p>
        </div>
        {failure && <FailureLine failure={failure} />}
        {!failure && (
          <Readouts
            items={[
              ['Samples', formatCount(value?.draws ?? NaN)],
              ['Promised coverage', formatLevel(spec.level)],
              ['Classical coverage', formatPercent(value?.classical ?? NaN)],
              [`Coverage (${value?.robustName ?? 'robust'})`, formatPercent(value?.robust ?? NaN)],
            ]}
          />
        )}
      </Card>
      {!failure && (
        <div className="columns trio">
          <FigureCard title="Fitted lines" figure={value?.lines} />
          <FigureCard title="Distribution of the estimate" figure={value?.estimates} />
          <FigureCard title="Coverage of the intervals" figure={value?.intervals} />
        </div>
      )}
    </>
  );
}
