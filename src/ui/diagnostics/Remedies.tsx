import type { ReactNode } from 'react';
import { hasSquare, toggleSquare } from '../../formula/edit';
import { call, label } from '../../formula/expression';
import type { Remedy } from '../../report/assumptions';
import { changeModel, setFormula } from '../../state/actions';
import { useFormula, useOutline } from '../context';
import { Button } from '../controls/Button';
import { Action, Menu } from '../controls/Menu';

const MOST_CLUSTER_CHOICES = 40;

export function Remedies({ remedies, curved }: { remedies: Remedy[]; curved?: string }): ReactNode {
  const formula = useFormula();
  const { columns } = useOutline();
  if (!formula || remedies.length === 0) return null;
  const squarable = columns.some(({ name }) => name === curved) && !hasSquare(formula, curved!);
  const groupings = columns
    .filter(({ identifies }) => !identifies)
    .sort((a, b) => Number(b.type === 'category') - Number(a.type === 'category'));

  const controls: Record<Remedy, ReactNode> = {
    square: squarable && (
      <Button onClick={() => setFormula(toggleSquare(formula, curved!))}>Add the square of {curved}</Button>
    ),
    'log-response': (
      <Button onClick={() => setFormula({ ...formula, response: call('log', formula.response) })}>
        Take the log of {label(formula.response)}
      </Button>
    ),
    robust: <Button onClick={() => changeModel({ errors: 'HC3' })}>Use robust errors</Button>,
    'newey-west': <Button onClick={() => changeModel({ errors: 'HAC' })}>Use Newey–West errors</Button>,
    cluster: (
      <Menu label="Cluster by…" face="Cluster by…" outlined>
        {groupings.slice(0, MOST_CLUSTER_CHOICES).map(({ name }) => (
          <Action key={name} text={name} run={() => changeModel({ errors: 'cluster', clusters: [name] })} />
        ))}
      </Menu>
    ),
  };
  return (
    <div className="row">
      {remedies.map((remedy) => controls[remedy] && <div key={remedy}>{controls[remedy]}</div>)}
    </div>
  );
}
