import { CalendarDays, Hash, Tags } from 'lucide-react';
import { memo, useId, type ReactNode } from 'react';
import type { ColumnOutline } from '../../analysis/outline';
import { formOf, hasSquare, isAbsorbed, transformsOf } from '../../formula/edit';
import { columnsIn } from '../../formula/expression';
import type { Formula } from '../../formula/formula';
import { formatCorrelation } from '../../report/format';
import { count } from '../../table/wording';
import { Name } from '../controls/Name';
import { Sparkline } from '../controls/Sparkline';
import { VariableMenu } from './VariableMenu';

const TYPE_ICONS = { number: Hash, date: CalendarDays, category: Tags };
const BADGES = { log: 'log', center: 'centred', scale: 'z', factor: 'category' };

/** How a ticked column enters the model, in a word or two. */
export function badgeOf(formula: Formula, { name, type }: ColumnOutline): string {
  if (isAbsorbed(formula, name)) return 'absorbed';
  const own = { ...formula, terms: formula.terms.filter((term) => term.flatMap(columnsIn).includes(name)) };
  return [
    ...transformsOf(formOf(own, name), name)
      .filter((transform) => transform !== 'factor' || type !== 'category')
      .map((transform) => BADGES[transform]),
    ...(hasSquare(own, name) ? ['x²'] : []),
    ...(own.terms.some((term) => term.length > 1) ? ['×'] : []),
  ].join(' ');
}

interface VariableRowProps {
  column: ColumnOutline;
  ticked: boolean;
  disabled: boolean;
  isResponse: boolean;
  badge: string;
  bars?: number[];
  correlation?: number;
  onToggle(name: string, ticked: boolean): void;
}

/** Memoised, so that a tick renders one row however many there are. */
export const VariableRow = memo(function VariableRow({
  column,
  ticked,
  disabled,
  isResponse,
  badge,
  bars,
  correlation = NaN,
  onToggle,
}: VariableRowProps): ReactNode {
  const id = useId();
  const { name, type, label, unit, levelCount, identifies } = column;
  const Icon = TYPE_ICONS[type];
  const r = Number.isFinite(correlation) && !isResponse ? formatCorrelation(correlation) : '';
  const facts = [
    label,
    identifies ?? (levelCount === undefined ? type : `category, ${count(levelCount, 'level')}`),
    unit,
    r && `correlation ${r} with the dependent variable`,
  ]
    .filter(Boolean)
    .join('; ');
  return (
    <li
      className={`variable ${ticked ? 'ticked' : ''} ${identifies || isResponse ? 'aside' : ''}`}
      title={`${name}: ${facts}`}
    >
      <label className="check">
        <input
          type="checkbox"
          checked={ticked}
          disabled={disabled}
          aria-describedby={id}
          onChange={() => onToggle(name, !ticked)}
        />
        <Icon aria-hidden="true" />
        <span>
          <Name text={name} />
        </span>
      </label>
      <span id={id} hidden>
        {facts}
      </span>
      {badge ? <span className="badge">{badge}</span> : <Sparkline bars={bars} />}
      <span className="correlation">{r}</span>
      {disabled ? <span className="no-menu" /> : <VariableMenu column={column} />}
    </li>
  );
});
