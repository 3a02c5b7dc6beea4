import type { ReactNode } from 'react';
import type { ColumnOutline } from '../../analysis/outline';
import { setResponse, toggledForm, transformsOf } from '../../formula/edit';
import { columnsIn, label } from '../../formula/expression';
import { setFormula } from '../../state/actions';
import { useFormula, useOutline } from '../context';
import { Select, type Choice } from '../controls/fields';
import { Menu, Toggles } from '../controls/Menu';
import { TRANSFORM_NAMES } from './VariableMenu';

const canRespond = ({ type, levelCount = 0 }: ColumnOutline): boolean => type !== 'category' || levelCount <= 2;

export function ResponsePicker(): ReactNode {
  const { columns } = useOutline();
  const formula = useFormula();
  const response = formula?.response;
  const used = response ? columnsIn(response) : [];
  const column = used.length === 1 ? columns.find(({ name }) => name === used[0]) : undefined;
  const offered = columns
    .filter((candidate) => canRespond(candidate) || candidate === column)
    .sort((a, b) => Number(!!a.identifies) - Number(!!b.identifies));
  const choices: Choice<string>[] = offered.map(({ name }) => [name, name === column?.name ? label(response!) : name]);
  if (!column) choices.unshift(['', response ? label(response) : 'Choose…']);

  return (
    <div className="response">
      <Select
        label="Dependent variable"
        value={column?.name ?? ''}
        choices={choices}
        onChange={(name) => name && setFormula(setResponse(formula, name))}
      />
      {formula && column?.type === 'number' && (
        <Menu label={`Transform ${column.name}`}>
          <Toggles
            label="Transform"
            items={(['log', 'center', 'scale'] as const).map((transform) => ({
              text: TRANSFORM_NAMES[transform],
              on: transformsOf(formula.response, column.name).includes(transform),
              toggle: () => setFormula({ ...formula, response: toggledForm(formula.response, column.name, transform) }),
            }))}
          />
        </Menu>
      )}
    </div>
  );
}
