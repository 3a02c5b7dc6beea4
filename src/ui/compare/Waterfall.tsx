import { useMemo, useState, type ReactNode } from 'react';
import type { Comparison, NestedPair } from '../../analysis/compare';
import type { NamedModel } from '../../analysis/spec';
import type { Coefficient } from '../../analysis/summary';
import { decompositionInWords } from '../../report/comparisonTables';
import { waterfall } from '../../report/figures/comparison';
import { useQuery } from '../../state/useQuery';
import { changeView, useWork } from '../../state/work';
import { FigureCard } from '../charts/FigureCard';
import { Card } from '../controls/Card';
import { Select } from '../controls/fields';

const keyOf = ({ short, long }: NestedPair): string => `${short} ${long}`;

export function Waterfall({ models, comparison }: { models: NamedModel[]; comparison: Comparison }): ReactNode {
  const { focus, commonRows } = useWork(({ view }) => view);
  const [chosenPair, setChosenPair] = useState<string>();
  const slopesOf = (model: number): Coefficient[] =>
    comparison.summaries[model].value!.coefficients.filter(({ isIntercept }) => !isIntercept);
  const slopes = new Map(
    comparison.nested.flatMap(({ short }) => slopesOf(short)).map(({ term, label }) => [term, label]),
  );
  const term = slopes.has(focus!) ? focus : [...slopes.keys()].at(0);
  const pairs = comparison.nested.filter(({ short }) => slopesOf(short).some((slope) => slope.term === term));
  // Unless told otherwise: from the first model that has the term to the last that extends it.
  const pair =
    pairs.find((candidate) => keyOf(candidate) === chosenPair) ?? pairs.find(({ long }) => long === pairs.at(-1)!.long);

  const { value, failure, pending } = useQuery(
    'decomposition',
    pair && [models.map(({ model }) => model), !!commonRows, pair.short, pair.long, term!],
  );
  const [shortName, longName] = pair ? [models[pair.short].name, models[pair.long].name] : ['', ''];
  const figure = useMemo(() => value && waterfall(value, shortName, longName), [value, shortName, longName]);
  if (!pair) return null;
  return (
    <Card title="Why did my coefficient change?" busy={pending}>
      <div className="columns apart">
        <FigureCard title="From the short model to the long one" figure={figure} failure={failure} nested />
        <div className="stack">
          <div className="row fields">
            <Select
              label="Coefficient"
              value={term!}
              choices={[...slopes]}
              onChange={(chosen) => changeView({ focus: chosen })}
            />
            <Select
              label="Between"
              value={keyOf(pair)}
              choices={pairs.map((option) => [
                keyOf(option),
                `${models[option.short].name} → ${models[option.long].name}`,
              ])}
              onChange={setChosenPair}
            />
          </div>
          {value &&
            decompositionInWords(value).map((text) => (
              <p key={text} className="prose">
                {text}
              </p>
            ))}
        </div>
      </div>
    </Card>
  );
}
