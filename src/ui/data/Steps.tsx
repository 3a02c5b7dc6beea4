import { X } from 'lucide-react';
import { useState, type FormEvent, type ReactNode } from 'react';
import type { DataSpec } from '../../analysis/spec';
import { changeData } from '../../state/dataChanges';
import { useWork } from '../../state/work';
import { count } from '../../table/wording';
import { useOutline } from '../context';
import { Button, IconButton } from '../controls/Button';
import { Card } from '../controls/Card';
import { NoticeLine } from '../controls/Notices';
import { FilterField } from './FilterField';

function NewColumn(): ReactNode {
  const [name, setName] = useState('');
  const [expression, setExpression] = useState('');
  const [error, setError] = useState<string>();

  async function add(event: FormEvent): Promise<void> {
    event.preventDefault();
    const step = { name: name.trim(), expression: expression.trim() };
    const failure = await changeData(({ computed, addedColumns }) =>
      step.expression ? { computed: [...computed, step] } : { addedColumns: [...addedColumns, step.name] },
    );
    setError(failure?.message);
    if (failure) return;
    setName('');
    setExpression('');
  }

  return (
    <form className="stack" onSubmit={add}>
      <div className="row fields">
        <label className="field short">
          <span className="label">New column</span>
          <input
            type="text"
            value={name}
            placeholder="ratio"
            autoCapitalize="off"
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <label className="field grow code">
          <span className="label">Computed as</span>
          <input
            type="text"
            value={expression}
            placeholder="students / teachers"
            autoCapitalize="off"
            spellCheck={false}
            aria-invalid={!!error}
            onChange={({ target }) => setExpression(target.value)}
          />
        </label>
        <Button type="submit">Add column</Button>
      </div>
      {error ? (
        <p className="error" role="alert">
          {error}
        </p>
      ) : (
        <p className="quiet">Leave the expression empty for a column to type into.</p>
      )}
    </form>
  );
}

function StepList(): ReactNode {
  const data = useWork((work) => work.data);
  const { computed, addedColumns, edits } = data;
  const steps: [text: string, without: Partial<DataSpec>][] = [
    ...addedColumns.map((name): [string, Partial<DataSpec>] => [
      `Typed column ${name}`,
      {
        addedColumns: addedColumns.filter((other) => other !== name),
        edits: edits.filter(({ column }) => column !== name),
      },
    ]),
    ...computed.map((step): [string, Partial<DataSpec>] => [
      `${step.name} = ${step.expression}`,
      { computed: computed.filter((other) => other !== step) },
    ]),
  ];
  const corrections = edits.filter(({ column }) => !addedColumns.includes(column));
  if (corrections.length > 0)
    steps.push([
      count(corrections.length, 'corrected cell'),
      { edits: edits.filter(({ column }) => addedColumns.includes(column)) },
    ]);
  return (
    <ul className="steps">
      {steps.map(([text, without]) => (
        <li key={text}>
          <code>{text}</code>
          <IconButton label={`Remove ${text}`} onClick={() => useWork.setState({ data: { ...data, ...without } })}>
            <X />
          </IconButton>
        </li>
      ))}
    </ul>
  );
}

export function Steps(): ReactNode {
  const { skipped } = useOutline();
  return (
    <Card title="Compute and filter">
      <div className="columns apart">
        <NewColumn />
        <FilterField />
      </div>
      <StepList />
      {skipped.map(({ message }) => (
        <NoticeLine key={message} message={`A step was skipped. ${message}`} />
      ))}
    </Card>
  );
}
