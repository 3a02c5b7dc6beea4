import { useCallback, useState, type ReactNode } from 'react';
import { addColumn, removeColumn } from '../../formula/edit';
import { columnsIn, print } from '../../formula/expression';
import { parseFormula } from '../../formula/formula';
import { setFormula } from '../../state/actions';
import { useQuery } from '../../state/useQuery';
import { useWork } from '../../state/work';
import { count } from '../../table/wording';
import { useFormula, useOutline } from '../context';
import { Button } from '../controls/Button';
import { badgeOf, VariableRow } from './VariableRow';

const [FEWEST_SEARCHED, MOST_LISTED] = [8, 150];
/** A category with more levels is seldom meant, so "Tick all" passes it over. */
const MOST_TICKED_LEVELS = 30;

export function VariableList(): ReactNode {
  const { columns } = useOutline();
  const formula = useFormula();
  const [search, setSearch] = useState('');
  const sparklines = useQuery('sparklines', [], true).value;
  const correlations = useQuery('correlations', formula && [print(formula.response)]);
  const toggle = useCallback(
    (name: string, on: boolean) =>
      setFormula((on ? addColumn : removeColumn)(parseFormula(useWork.getState().model.formula, columns), name)),
    [columns],
  );
  const responses = formula ? columnsIn(formula.response) : [];
  const ticked = new Set(formula && [...formula.terms.flat(), ...formula.absorbed].flatMap(columnsIn));
  const found = [...columns.entries()].filter(([, { name, label = '' }]) =>
    `${name} ${label}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const tickable = found
    .map(([, column]) => column)
    .filter(
      ({ name, identifies, levelCount = 0 }) =>
        !identifies && !responses.includes(name) && !ticked.has(name) && levelCount <= MOST_TICKED_LEVELS,
    );

  return (
    <div className="variables">
      <div className="list-heading">
        <span className="label" id="independent-variables">
          Independent variables
        </span>
        {formula && tickable.length > 0 && (
          <Button look="link" onClick={() => setFormula(tickable.map(({ name }) => name).reduce(addColumn, formula))}>
            Tick all
          </Button>
        )}
        {formula && ticked.size > 0 && (
          <Button look="link" onClick={() => setFormula({ ...formula, terms: [], absorbed: [], intercept: true })}>
            Untick all
          </Button>
        )}
      </div>
      {(columns.length >= FEWEST_SEARCHED || search) && (
        <input
          type="search"
          aria-label="Find a column"
          placeholder="Find a column"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      <Button className="skip" onClick={() => document.querySelector<HTMLElement>('.formula textarea')!.focus()}>
        Skip to the formula
      </Button>
      <div
        className="variable-scroll scrolls"
        role="group"
        aria-labelledby="independent-variables"
        tabIndex={formula ? undefined : 0}
      >
        <ul className="variable-list">
          {found.slice(0, MOST_LISTED).map(([j, column]) => (
            <VariableRow
              key={column.name}
              column={column}
              disabled={!formula || (responses.includes(column.name) && !ticked.has(column.name))}
              badge={ticked.has(column.name) ? badgeOf(formula!, column) : ''}
              onToggle={toggle}
              ticked={ticked.has(column.name)}
              isResponse={responses.includes(column.name)}
              bars={sparklines?.[j]}
              correlation={formula && !correlations.pending ? correlations.value?.[j] : undefined}
            />
          ))}
        </ul>
        {found.length > MOST_LISTED && (
          <p className="quiet">Search to reach the other {count(found.length - MOST_LISTED, 'column')}.</p>
        )}
        {found.length === 0 && <p className="quiet">No column matches.</p>}
      </div>
      {formula && <p className="quiet">Numbers are correlations with the dependent variable.</p>}
    </div>
  );
}
