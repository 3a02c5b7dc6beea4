import { memo, type ReactNode } from 'react';
import type { ColumnOutline } from '../../analysis/outline';
import {
  formOf,
  hasSquare,
  interacts,
  isAbsorbed,
  referenceOf,
  setReference,
  toggleAbsorbed,
  toggleInteraction,
  toggleSquare,
  toggleTransform,
  transformsOf,
  type Transform,
} from '../../formula/edit';
import { columnsIn } from '../../formula/expression';
import type { Formula } from '../../formula/formula';
import { setFormula } from '../../state/actions';
import { useQuery } from '../../state/useQuery';
import { useFormula, useOutline } from '../context';
import { Menu, Submenu, Toggles, type Toggle } from '../controls/Menu';

export const TRANSFORM_NAMES: Record<Transform, string> = {
  log: 'Log',
  center: 'Centre',
  scale: 'Standardise',
  factor: 'Treat as category',
};

const MOST_PARTNERS = 40;

interface VariableProps {
  column: ColumnOutline;
  formula: Formula;
}

function ReferenceChoices({ column: { name }, formula }: VariableProps): ReactNode {
  const levels = useQuery('levels', [name]).value ?? [];
  const reference = referenceOf(formula, name) ?? levels[0];
  return (
    <Toggles
      label="Levels"
      items={levels.map((level) => ({
        text: level,
        on: level === reference,
        toggle: () => setFormula(setReference(formula, name, level)),
      }))}
    />
  );
}

/** Those in the model come first. */
function Partners({ column: { name }, formula }: VariableProps): ReactNode {
  const taken = [name, ...columnsIn(formula.response)];
  const others = useOutline()
    .columns.filter(({ identifies }) => !identifies)
    .map((other) => other.name);
  const partners = [...new Set([...formula.terms.flat().flatMap(columnsIn), ...others])]
    .filter((other) => !taken.includes(other))
    .slice(0, MOST_PARTNERS);
  return (
    <Toggles
      label="Columns"
      items={partners.map((other) => ({
        text: other,
        on: interacts(formula, name, other),
        toggle: () => setFormula(toggleInteraction(formula, name, other)),
      }))}
    />
  );
}

function Items({ column }: { column: ColumnOutline }): ReactNode {
  const formula = useFormula()!;
  const { name, type } = column;
  const active = transformsOf(formOf(formula, name), name);
  const transform = (which: Transform): Toggle => ({
    text: TRANSFORM_NAMES[which],
    on: active.includes(which),
    toggle: () => setFormula(toggleTransform(formula, name, which)),
  });
  const categorical = type === 'category' || active.includes('factor');
  const square = {
    text: 'Add square',
    on: hasSquare(formula, name),
    toggle: () => setFormula(toggleSquare(formula, name)),
  };
  const absorb = {
    text: 'Absorb as fixed effect',
    on: isAbsorbed(formula, name),
    toggle: () => setFormula(toggleAbsorbed(formula, name)),
  };
  const ofNumber = categorical ? [] : [transform('log'), square, transform('center'), transform('scale')];
  return (
    <>
      <Toggles label="Form" items={[...ofNumber, ...(type === 'category' ? [] : [transform('factor')]), absorb]} />
      {categorical && (
        <Submenu text="Reference level">
          <ReferenceChoices column={column} formula={formula} />
        </Submenu>
      )}
      <Submenu text="Interact with">
        <Partners column={column} formula={formula} />
      </Submenu>
    </>
  );
}

export const VariableMenu = memo(function VariableMenu({ column }: { column: ColumnOutline }): ReactNode {
  return (
    <Menu label={`Options for ${column.name}`}>
      <Items column={column} />
    </Menu>
  );
});
