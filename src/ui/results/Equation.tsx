import { Pin } from 'lucide-react';
import { createElement, type ReactNode } from 'react';
import { isSameModel } from '../../analysis/spec';
import { formatNumber } from '../../report/format';
import { pin } from '../../state/actions';
import { pointAt, useSession } from '../../state/session';
import { useWork } from '../../state/work';
import { abridge, abridgeApart, count } from '../../table/wording';
import { onPhone, useModel } from '../context';
import { Button } from '../controls/Button';

const MOST_TERMS = 12;
/** About two lines, with each coefficient counted as eight characters. */
const MOST_CHARACTERS = 180;

// React renders MathML, but its JSX types do not list the elements.
const mathml = (tag: string, ...children: ReactNode[]): ReactNode => createElement(tag, null, ...children);
const operator = (symbol: string, form = 'infix'): ReactNode => createElement('mo', { form }, symbol);
const name = (text: string): ReactNode => createElement('mi', { mathvariant: 'normal' }, text);
const THIN_SPACE = createElement('mspace', { width: '0.2em' });

/** Each term is a formula of its own, because MathML does not break across lines. */
export function Equation(): ReactNode {
  const { spec, summary } = useModel();
  const pointedAt = useSession((session) => session.pointedAt);
  const pinned = useWork((work) => work.pinned.some(({ model }) => isSameModel(model, spec)));
  const terms = [...summary.coefficients.entries()].filter(([, { estimate }]) => !Number.isNaN(estimate));
  const first = terms.slice(0, MOST_TERMS);
  // A term cannot wrap, so on a phone a long name is cut shorter.
  const [response, ...labels] = abridgeApart([summary.response, ...first.map(([, { label }]) => label)], (text) =>
    abridge(text, onPhone() ? 24 : 40),
  );
  let characters = 0;
  const shown = first.filter((_, i) => (characters += 8 + labels[i].length) <= MOST_CHARACTERS);
  const extras = [
    ...(terms.length > shown.length ? [count(terms.length - shown.length, 'more term')] : []),
    ...summary.absorbed.map((effect) => `${effect.name} effect`),
  ];
  return (
    <div className="equation-bar">
      <div className="equation" role="group" aria-label="Fitted equation" onPointerLeave={() => pointAt([])}>
        <span className="predicted">
          {mathml('math', mathml('mtext', 'predicted'), THIN_SPACE, name(response), operator('='))}
        </span>
        {shown.map(([column, { estimate, isIntercept }], i) => (
          <span
            key={column}
            className={pointedAt.includes(column) ? 'lit' : undefined}
            onPointerEnter={() => pointAt([column])}
          >
            {mathml(
              'math',
              (i > 0 || estimate < 0) && operator(estimate < 0 ? '−' : '+', i > 0 ? 'infix' : 'prefix'),
              mathml('mn', formatNumber(Math.abs(estimate))),
              ...(isIntercept ? [] : [THIN_SPACE, name(labels[i].includes(' ') ? `(${labels[i]})` : labels[i])]),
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
