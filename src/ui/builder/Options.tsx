import { useState, type ReactNode } from 'react';
import type { ModelSpec } from '../../analysis/spec';
import { columnsIn } from '../../formula/expression';
import { ERROR_KINDS, type ErrorKind } from '../../regression/errorKinds';
import { formatLevel, formatShort } from '../../report/format';
import { changeModel, setFormula } from '../../state/actions';
import { useWork } from '../../state/work';
import { namesOf } from '../../table/table';
import { useFormula, useOutline } from '../context';
import { Check, choicesOf, plainChoices, Select, TextField } from '../controls/fields';

function setLevel(text: string): string | void {
  const typed = Number(text.replace('%', '').replace(',', '.'));
  const level = typed < 1 ? typed : Number((typed / 100).toPrecision(12));
  return level > 0 && level < 1 ? changeModel({ level }) : 'Give a percentage below 100, such as 95.';
}

function setLags(text: string): string | void {
  return /^\d{0,7}$/.test(text.trim())
    ? changeModel({ lags: text.trim() ? Number(text) : undefined })
    : 'Give a whole number, or nothing for the usual rule.';
}

/** What differs from the defaults, so that it shows while the options are folded away. */
function inBrief({ errors, weights, level, filter }: ModelSpec): string {
  return [
    errors !== 'classical' && errors.replace('cluster', 'clustered'),
    weights && 'weighted',
    level !== 0.95 && formatLevel(level),
    filter && 'filtered',
  ]
    .filter(Boolean)
    .join(' · ');
}

export function Options(): ReactNode {
  const { columns } = useOutline();
  const model = useWork((work) => work.model);
  const formula = useFormula();
  const [opened, setOpened] = useState(false);
  const [first = '', second = ''] = model.clusters;
  // Thousands of columns are slow to list, so until the options are opened only the chosen ones are.
  const listed = opened ? columns : columns.filter(({ name }) => [first, second, model.weights].includes(name));
  const names = plainChoices(namesOf(listed));
  const setClusters = (...chosen: string[]): void => changeModel({ clusters: [...new Set(chosen)].filter(Boolean) });

  function setErrors(errors: ErrorKind): void {
    const effect = formula?.absorbed.flatMap(columnsIn).slice(0, 1) ?? [];
    changeModel({ errors, clusters: errors === 'cluster' && !first ? effect : model.clusters });
  }

  return (
    <details className="model-options" onToggle={() => setOpened(true)}>
      <summary>
        Options <span className="quiet">{inBrief(model)}</span>
      </summary>
      <div className="stack">
        <Select label="Standard errors" value={model.errors} choices={choicesOf(ERROR_KINDS)} onChange={setErrors} />
        {model.errors === 'cluster' && (
          <div className="pair">
            <Select
              label="Cluster by"
              value={first}
              choices={[['', 'Choose…'], ...names]}
              onChange={(name) => setClusters(name, second)}
            />
            <Select
              label="And by"
              value={second}
              choices={[['', 'Nothing'], ...names]}
              onChange={(name) => setClusters(first, name)}
            />
          </div>
        )}
        {model.errors === 'HAC' && (
          <TextField label="Lags" value={String(model.lags ?? '')} placeholder="The usual rule" onCommit={setLags} />
        )}
        <div className="pair">
          <Select
            label="Weights"
            value={model.weights ?? ''}
            choices={[['', 'None'], ...names.filter((_, j) => listed[j].type === 'number')]}
            onChange={(name) => changeModel({ weights: name || undefined })}
          />
          <TextField label="Confidence level, %" value={formatShort(100 * model.level, 6)} onCommit={setLevel} />
        </div>
        <Check
          label="Intercept"
          value={formula?.intercept ?? true}
          disabled={!formula || formula.absorbed.length > 0}
          onChange={(intercept) => setFormula({ ...formula!, intercept })}
        />
      </div>
    </details>
  );
}
