import { useState, type ReactNode } from 'react';
import type { FTest } from '../../regression/inference';
import { formatCount, formatNumber, pPhrase } from '../../report/format';
import { coefficientTable } from '../../report/modelTables';
import type { ResultRow } from '../../report/resultTable';
import { pointAt, useSession } from '../../state/session';
import { useQuery } from '../../state/useQuery';
import { changeView, useWork } from '../../state/work';
import { useModel } from '../context';
import { Check } from '../controls/fields';
import { TableCard } from '../tables/TableCard';

function resultOf({ withheld, df1, df2, f, p }: FTest): string {
  return withheld
    ? `withheld, because ${withheld}`
    : `F(${df1}, ${formatCount(df2)}) = ${formatNumber(f)}, ${pPhrase(p)}`;
}

function JointTest({ columns }: { columns: number[] }): ReactNode {
  const { spec } = useModel();
  const { value, pending } = useQuery('jointTest', columns.length > 0 ? [spec, columns] : undefined);
  return (
    <p className="joint-test" role="status" aria-busy={pending}>
      {value && columns.length > 0
        ? `Test that the ticked coefficients are all zero: ${resultOf(value)}.`
        : 'Tick rows to test whether their coefficients are all zero.'}
    </p>
  );
}

/** The restrictions typed under Hypothesis tests, repeated where they can be seen beside the estimates. */
function TypedTests(): ReactNode {
  const { spec } = useModel();
  const tests = useWork((work) => work.tests);
  const { value, pending } = useQuery('tests', tests.length > 0 ? [spec, tests] : undefined);
  const results = tests.length > 0 ? value?.typed.flatMap((outcome) => outcome.value ?? []) : [];
  return results?.map((test) => (
    <p key={test.hypothesis} className="joint-test" aria-busy={pending}>
      Test of {test.hypothesis}: {resultOf(test)}.
    </p>
  ));
}

export function Coefficients({ onExplain }: { onExplain(quantity: string, row: ResultRow): void }): ReactNode {
  const { summary } = useModel();
  const standardized = useWork(({ view }) => view.standardized);
  const pointedAt = useSession((session) => session.pointedAt);
  /** By name, so that ticks follow their terms when the model changes. Undefined while not testing. */
  const [ticked, setTicked] = useState<string[]>();

  function tickBox({ key }: ResultRow): ReactNode {
    const { term, label, estimate } = summary.coefficients[key!];
    const others = ticked!.filter((other) => other !== term);
    return (
      <input
        type="checkbox"
        aria-label={`Test ${label}`}
        checked={ticked!.includes(term)}
        disabled={Number.isNaN(estimate)}
        onChange={({ target }) => setTicked(target.checked ? [...others, term] : others)}
      />
    );
  }

  const tools = (
    <>
      <Check label="Standardised" value={standardized} onChange={(value) => changeView({ standardized: value })} />
      <Check label="Joint test" value={!!ticked} onChange={(on) => setTicked(on ? [] : undefined)} />
    </>
  );
  return (
    <TableCard
      table={coefficientTable(summary, standardized)}
      className="capped"
      tools={tools}
      lead={ticked && tickBox}
      onExplain={onExplain}
      litKeys={pointedAt}
      onPoint={(row) => pointAt(row ? [row.key!] : [])}
    >
      {ticked && (
        <JointTest
          columns={summary.coefficients.flatMap(({ term }, column) => (ticked.includes(term) ? [column] : []))}
        />
      )}
      <TypedTests />
    </TableCard>
  );
}
