import { Fragment, type ReactNode } from 'react';

/** A column's name, which where it must wrap does so after an underscore and not in the middle of a word. */
export function Name({ text }: { text: string }): ReactNode {
  return text.split(/(?<=_)/).map((part, i) => (
    <Fragment key={i}>
      {i > 0 && <wbr />}
      {part}
    </Fragment>
  ));
}
