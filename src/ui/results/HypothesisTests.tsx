import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber, formatP, formatShort } from '../../report/format';
import { modelNotes, testTable } from '../../report/modelTables';
import type { ResultRow } from '../../report/resultTable';
import { request } from '../../state/actions';
import { useQuery } from '../../state/useQuery';
import { changeView, useWork } from '../../state/work';
import { typedNumber } from '../../table/read/numberText';
import { FigureCard } from '../charts/FigureCard';
import { useModel } from '../context';
import { IconButton } from '../controls/Button';
import { Card } from '../controls/Card';
import { Select, TextField } from '../controls/fields';
import { FocusSelect, useFocus } from '../controls/FocusSelect';
import { FailureLine } from '../controls/Notices';
import { Readouts } from '../controls/Readouts';
import { TableCard } from '../tables/TableCard';

const ALTERNATIVES = [
  ['two-sided', 'differs from'],
  ['greater', 'is above'],
  ['less', 'is below'],
] as const;

function OneCoefficient(): ReactNode {
  const { spec, summary } = useModel();
  const { nullValue = 0, alternative = 'two-sided' } = useWork(({ view }) => view);
  const { focus } = useFocus(true);
  const { value, failure, pending } = useQuery(
    'coefficientTest',
    focus && [spec, summary.coefficients.indexOf(focus), nullValue, alternative],
    true,
  );
  const setNull = (text: string): string | void =>
    Number.isFinite(typedNumber(text)) ? changeView({ nullValue: typedNumber(text) }) : 'Give a number.';
  if (!focus) return null;
  return (
    <div className="stack">
      <div className="row fields">
        <FocusSelect label="Coefficient" withIntercept />
        <Select
          label="Alternative"
          value={alternative}
          choices={ALTERNATIVES}
          onChange={(chosen) => changeView({ alternative: chosen })}
        />
        <TextField label="Null value" look="short" value={formatShort(nullValue, 10)} onCommit={setNull} />
      </div>
      {value && (
        <Readouts
          items={[
            ['Estimate', formatNumber(focus.estimate)],
            ['t', formatNumber(value.t)],
            [alternative === 'two-sided' ? 'p, two-sided' : 'p, one-sided', formatP(value.p)],
          ]}
        />
      )}
      <FigureCard
        title="t under the null hypothesis"
        figure={value?.figure}
        failure={failure}
        pending={pending}
        nested
        className="low"
      >
        <p className="quiet">{modelNotes(summary).join(' ')}</p>
      </FigureCard>
    </div>
  );
}

function Restrictions(): ReactNode {
  const { spec, summary } = useModel();
  const tests = useWork((work) => work.tests);
  const { value, args, failure, pending } = useQuery('tests', [spec, tests], true);
  const [first, second] = summary.coefficients.filter(({ isIntercept }) => !isIntercept).map(({ term }) => term);

  async function add(text: string): Promise<string | void> {
    const { typed } = await request('tests', spec, [text]);
    if (typed[0].failure) return typed[0].failure.message;
    if (!tests.includes(text.trim())) useWork.setState({ tests: [...tests, text.trim()] });
  }
  const typed =
    value?.typed.map(
      ({ value: test, failure: refusal }, i) =>
        test ?? { hypothesis: args![1][i], f: NaN, df1: NaN, df2: NaN, p: NaN, withheld: refusal.message },
    ) ?? [];
  const remover = ({ key }: ResultRow): ReactNode =>
    key! < typed.length && (
      <IconButton
        label={`Remove the test ${typed[key!].hypothesis}`}
        onClick={() => useWork.setState({ tests: tests.filter((text) => text !== typed[key!].hypothesis) })}
      >
        <X />
      </IconButton>
    );
  const all = [...typed, ...(value?.terms ?? [])];
  return (
    <div className="stack">
      <TextField
        label="Test a restriction"
        look="code"
        value=""
        placeholder={second ? `${first} = ${second}` : `${first ?? 'Intercept'} = 1`}
        onCommit={add}
      />
      <p className="quiet">
        Type linear equations in the coefficients, such as a − 2*b = 0.05, and press Enter. Commas join several into one
        test.
      </p>
      {failure && <FailureLine failure={failure} />}
      {all.length > 0 && (
        <TableCard table={{ ...testTable(all, summary), title: 'F tests' }} lead={remover} busy={pending} nested />
      )}
    </div>
  );
}

export function HypothesisTests(): ReactNode {
  return (
    <Card title="Hypothesis tests">
      <div className="columns apart">
        <OneCoefficient />
        <Restrictions />
      </div>
    </Card>
  );
}
