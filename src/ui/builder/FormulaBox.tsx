import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { completions } from '../../formula/complete';
import { parseFormula } from '../../formula/formula';
import { changeModel } from '../../state/actions';
import { useSession } from '../../state/session';
import { useWork } from '../../state/work';
import { attempt, type Span } from '../../table/notice';
import { namesOf } from '../../table/table';
import { useOutline } from '../context';
import { Button } from '../controls/Button';

/** A pause this long applies the formula, or shows what is wrong with it. */
const PAUSE_MS = 700;

interface Draft {
  text: string;
  /** Undefined once completions have been dismissed. */
  caret?: number;
  /** The formula that it was typed over. A picker or undo changes that, and so ends the draft. */
  over: string;
  judged: boolean;
}

export function FormulaBox(): ReactNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const { columns } = useOutline();
  const applied = useWork(({ model }) => model.formula);
  // Typed now, a formula would go to the data that are on their way out.
  const opening = useSession((session) => !!session.opening);
  const [lastDraft, setDraft] = useState<Draft>();
  const [active, setActive] = useState(-1);
  if (lastDraft && lastDraft.over !== applied) setDraft(undefined);
  const draft = lastDraft?.over === applied ? lastDraft : undefined;
  const text = draft?.text ?? applied;
  const failure =
    text.trim() && (draft?.judged ?? true) ? attempt(() => parseFormula(text, columns)).failure : undefined;
  const { span, names } = completions(text, draft?.caret ?? 0, namesOf(columns));

  function apply(typed: Draft): void {
    const formula = typed.text.trim();
    const valid = !!attempt(() => parseFormula(formula, columns)).value;
    if (valid) changeModel({ formula });
    setDraft({ ...typed, over: valid ? formula : typed.over, judged: true });
  }

  useEffect(() => {
    const timer = draft && !draft.judged ? setTimeout(apply, PAUSE_MS, draft) : undefined;
    return () => clearTimeout(timer);
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- only typing restarts the pause
  }, [draft]);
  const drafting = text.trim() !== applied.trim();
  useEffect(() => useSession.setState({ drafting }), [drafting]);

  function replace({ start, end }: Span, replacement: string): void {
    flushSync(() =>
      apply({ text: text.slice(0, start) + replacement + text.slice(end), over: applied, judged: false }),
    );
    setActive(-1);
    box.current!.focus();
    box.current!.setSelectionRange(start + replacement.length, start + replacement.length);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (names.length > 0 && (key === 'ArrowDown' || key === 'ArrowUp'))
      setActive(
        (Math.max(active, key === 'ArrowUp' ? 0 : -1) + (key === 'ArrowUp' ? names.length - 1 : 1)) % names.length,
      );
    else if ((key === 'Enter' && names[active]) || (key === 'Tab' && !event.shiftKey && names.length > 0))
      replace(span, names[active] ?? names[0]);
    else if (key === 'Enter') apply({ text, over: applied, judged: false });
    else if (key === 'Escape' && draft) setDraft(names.length > 0 ? { ...draft, caret: undefined } : undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const { start, end } = failure?.span ?? { start: 0, end: 0 };
  return (
    <div className="field formula-field">
      <label htmlFor={id}>Formula</label>
      <div className="formula">
        {/* The same text underneath marks the error, and gives the box its height. */}
        <div aria-hidden="true">
          {text.slice(0, start)}
          <mark>{text.slice(start, end)}</mark>
          {`${text.slice(end)} `}
        </div>
        <textarea
          ref={box}
          id={id}
          value={text}
          disabled={opening}
          placeholder="y ~ x"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          enterKeyHint="done"
          aria-invalid={!!failure}
          aria-describedby={failure && `${id}-error`}
          aria-autocomplete="list"
          aria-controls={names.length > 0 ? `${id}-names` : undefined}
          aria-activedescendant={names[active] && `${id}-${active}`}
          onKeyDown={onKeyDown}
          onBlur={() => draft && (text.trim() ? apply({ ...draft, caret: undefined }) : setDraft(undefined))}
          onChange={({ target }) => {
            setDraft({ text: target.value, caret: target.selectionStart, over: applied, judged: false });
            setActive(-1);
          }}
        />
      </div>
      {names.length > 0 && (
        <ul id={`${id}-names`} className="popover completions" role="listbox" aria-label="Column names">
          {names.map((name, i) => (
            <li
              key={name}
              id={`${id}-${i}`}
              className="menu-item"
              role="option"
              aria-selected={i === active}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => replace(span, name)}
            >
              {name}
            </li>
          ))}
        </ul>
      )}
      {failure && (
        <p id={`${id}-error`} className="error" role="alert">
          {failure.message}
          {failure.span && failure.replacement && (
            <Button look="link" onClick={() => replace(failure.span!, failure.replacement!)}>
              Use {failure.replacement}
            </Button>
          )}
        </p>
      )}
    </div>
  );
}
