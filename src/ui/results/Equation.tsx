import { Pin } from 'lucide-react';
import { createElement, type ReactNode } from 'react';
import { isSameModel } from '../../analysis/spec';
import { formatNumber } from '../../report/format';
import { pin } from '../../state/actions';
import { pointAt, useSession } from '../../state/session';
import { useWork } from '../../state/work';
import { abridge, count } from '../../table/wording';
import { useModel } from '../context';
import { Button } from '../controls/Button';

const LONGEST_NAME = 24;
/** About two lines, with each coefficient counted as eight characters. */
const MOST_CHARACTERS = 180;

// React renders MathML, but its JSX types do not list the elements.
const mathml = (tag: string, ...children: ReactNode[]): ReactNode => createElement(tag, null, ...children);
const operator = (symbol: string, form = 'infix'): ReactNode => createElement('mo', { form }, symbol);
const name = (text: string): ReactNode => createElement('mi', { mathvariant: 'normal' }, abridge(text, LONGEST_NAME));
const THIN_SPACE = createElement('mspace', { width: '0.2em' });

/** Each term is a formula of its own, because MathML does not break across lines. */
export function Equation(): ReactNode {
  const { spec, summary } = useModel();
  const pointedAt = useSession((session) => session.pointedAt);
  const pinned = useWork((work) => work.pinned.some(({ model }) => isSameModel(model, spec)));
  const terms = [...summary.coefficients.entries()].filter(([, { estimate }]) => !Number.isNaN(estimate));
  let characters = 0;
  const shown = terms.filter(
    ([, { label }]) => (characters += 8 + Math.min(label.length, LONGEST_NAME)) <= MOST_CHARACTERS,
  );
  const extras = [
    ...(terms.length > shown.length ? [count(terms.length - shown.length, 'more term')] : []),
    ...summary.absorbed.map((effect) => `${effect.name} effect`),
  ];
  return (
    <div className="equation-bar">
      <div className="equation" role="group" aria-label="Fitted equation" onPointerLeave={() => pointAt([])}>
        <span className="predicted">
          {mathml('math', mathml('mtext', 'predicted'), THIN_SPACE, name(summary.response), operator('='))}
        </span>
        {shown.map(([column, { estimate, label, isIntercept }], i) => (
          <span
            key={column}
            className={pointedAt.includes(column) ? 'lit' : undefined}
            onPointerEnter={() => pointAt([column])}
          >
            {mathml(
              'math',
              (i > 0 || estimate < 0) && operator(estimate < 0 ? '−' : '+', i > 0 ? 'infix' : 'prefix'),
              mathml('mn', formatNumber(Math.abs(estimate))),
              ...(isIntercept ? [] : [THIN_SPACE, name(label.includes(' ') ? `(${label})` : label)]),
            )}
          </span>
        ))}
        {extras.map((text) => (
          <span key={text}>{mathml('math', operator('+'), mathml('mtext', text))}</span>
        ))}
      </div>
      <Button
        look="plain"
        disabled={pinned}
        onClick={() => pin({ model: spec })}
        title="Keep this model on the Compare tab"
      >
        <Pin />
        {pinned ? 'Pinned' : 'Pin'}
      </Button>
    </div>
  );
}
