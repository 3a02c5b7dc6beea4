import { useState, type ReactNode } from 'react';
import { formatShort } from '../../report/format';
import { useQuery } from '../../state/useQuery';
import { changeView, useWork } from '../../state/work';
import { typedNumber } from '../../table/read/numberText';
import { FigureCard } from '../charts/FigureCard';
import { useModel, useSelectedForFigures } from '../context';
import { Button } from '../controls/Button';
import { Card } from '../controls/Card';
import { Select, TextField } from '../controls/fields';
import { FailureLine, NoticeLine } from '../controls/Notices';
import { TableCard } from '../tables/TableCard';
import { InputField, typicalText } from './InputField';
import { PredictedRows } from './PredictedRows';
import './predict.css';

export function PredictTab(): ReactNode {
  const { spec, summary } = useModel();
  const { predictAt = [], plot: options } = useWork(({ view }) => view);
  const [weight, setWeight] = useState<number>();
  const inputs = useQuery('predictionInputs', [spec]);
  const typed = new Map(predictAt);
  const given = inputs.value?.map((input): [string, string] => [
    input.label,
    typed.get(input.label) ?? typicalText(input),
  ]);
  const selected = useSelectedForFigures();
  const newWeight = summary.weights && weight;
  const { value, lastGood, failure, pending } = useQuery(
    'prediction',
    given && !inputs.pending ? [spec, given, newWeight, options?.x, selected] : undefined,
  );
  const accuracy = useQuery('accuracy', [spec]);
  const busy = pending || inputs.pending;

  const commitWeight = (text: string): string | void =>
    typedNumber(text) > 0 ? setWeight(typedNumber(text)) : 'Give a number above zero.';
  const plot = value?.plot;
  const axis = plot?.x && plot.variables.length > 1 && (
    <Select
      label="x axis"
      layout="inline"
      value={plot.x}
      choices={plot.variables.map(({ key, label }) => [key, label])}
      onChange={(x) => changeView({ plot: { ...options, x } })}
    />
  );
  if (inputs.failure) return <FailureLine failure={inputs.failure} />;
  // The cards appear together, so that none pushes another down.
  if (!lastGood && !failure) return <div aria-busy />;
  return (
    <>
      <div className="predict">
        <Card
          title="Predict at"
          tools={
            predictAt.length > 0 && (
              <Button look="link" onClick={() => changeView({ predictAt: [] })}>
                Typical values
              </Button>
            )
          }
        >
          <div className="inputs scrolls">
            {inputs.value?.map((input, i) => (
              <InputField
                key={input.key}
                input={input}
                text={given![i][1]}
                onChange={(text) => changeView({ predictAt: [...typed.set(input.label, text)] })}
              />
            ))}
          </div>
          {summary.weights && (
            <TextField
              label="Weight of the new row"
              value={formatShort(weight ?? summary.weights.mean)}
              onCommit={commitWeight}
            />
          )}
          <p className="quiet">
            {given?.length === 0
              ? 'With no independent variables, every prediction is the mean.'
              : 'Logs, squares and interactions are filled in for you.'}
          </p>
          {value?.notices.map(({ message }) => (
            <NoticeLine key={message} message={message} />
          ))}
        </Card>
        <div className="stack">
          {failure && <FailureLine failure={failure} />}
          {value && <TableCard table={value.table} busy={busy} />}
          {!failure && <FigureCard title="Prediction on the fit" figure={plot?.figure} pending={busy} tools={axis} />}
        </div>
      </div>
      <PredictedRows />
      {accuracy.failure && <FailureLine failure={accuracy.failure} />}
      {accuracy.value && <TableCard table={accuracy.value} busy={accuracy.pending} className="narrow" />}
    </>
  );
}
