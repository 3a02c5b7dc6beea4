import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { NamedModel } from '../../analysis/spec';
import { parseFormula } from '../../formula/formula';
import { setPinned } from '../../state/actions';
import { changeView, useWork } from '../../state/work';
import { attempt } from '../../table/notice';
import { useOutline } from '../context';
import { Button, IconButton } from '../controls/Button';
import { Card } from '../controls/Card';
import { TextField } from '../controls/fields';
import { Action, Menu } from '../controls/Menu';

function open({ model }: NamedModel): void {
  useWork.setState({ model });
  changeView({ tab: 'results' });
}

export function PinnedModels(): ReactNode {
  const { columns } = useOutline();
  const pinned = useWork((work) => work.pinned);
  const change = (i: number, changed: Partial<NamedModel>): void =>
    setPinned(pinned.with(i, { ...pinned[i], ...changed }));
  const swap = (i: number, j: number): void => setPinned(pinned.with(i, pinned[j]).with(j, pinned[i]));
  const setFormula = (i: number, formula: string): string | void =>
    attempt(() => parseFormula(formula, columns)).failure?.message ??
    change(i, { model: { ...pinned[i].model, formula } });
  return (
    <Card
      title="Pinned models"
      tools={
        <Button look="link" onClick={() => setPinned([])}>
          Remove all
        </Button>
      }
    >
      <ol className="pinned">
        {pinned.map((entry, i) => (
          <li key={i}>
            <TextField
              label={`Name of model ${i + 1}`}
              labelHidden
              value={entry.name}
              onCommit={(name) => (name.trim() ? change(i, { name: name.trim() }) : 'Give it a name.')}
            />
            <TextField
              label={`Terms of model ${i + 1}`}
              labelHidden
              look="grow code"
              value={entry.model.formula}
              onCommit={(formula) => setFormula(i, formula)}
            />
            <div className="row">
              <IconButton label={`Move ${entry.name} earlier`} disabled={i === 0} onClick={() => swap(i, i - 1)}>
                <ArrowUp />
              </IconButton>
              <IconButton
                label={`Move ${entry.name} later`}
                disabled={i === pinned.length - 1}
                onClick={() => swap(i, i + 1)}
              >
                <ArrowDown />
              </IconButton>
              <Menu label={`Options for ${entry.name}`}>
                <Action text="Open in Results" run={() => open(entry)} />
                <Action
                  text="Replace with the current model"
                  run={() => change(i, { model: useWork.getState().model })}
                />
                <Action text="Remove" run={() => setPinned(pinned.toSpliced(i, 1))} />
              </Menu>
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}
