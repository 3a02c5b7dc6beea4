import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeImport } from '../../state/dataChanges';
import { retry } from '../../state/session';
import type { Failure } from '../../table/notice';
import type { ImportNotice } from '../../table/settings';
import { Button } from './Button';

export function NoticeLine({
  message,
  danger,
  children,
}: {
  message: string;
  danger?: boolean;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={`notice ${danger ? 'danger' : ''}`} role={danger ? 'alert' : undefined}>
      {danger ? <TriangleAlert /> : <Info />}
      <p>{message}</p>
      {children}
    </div>
  );
}

export function ImportNoticeLine({ notice: { message, fix } }: { notice: ImportNotice }): ReactNode {
  return (
    <NoticeLine message={message}>
      {fix && (
        <Button look="link" onClick={() => changeImport(fix.settings)}>
          {fix.label}
        </Button>
      )}
    </NoticeLine>
  );
}

/** The first few lines, with the rest a click away. */
export function NoticeList({ lines, shown = 3 }: { lines: ReactNode[]; shown?: number }): ReactNode {
  if (lines.length === 0) return null;
  const folded = lines.length > shown + 1 ? lines.slice(shown) : [];
  return (
    <div className="notices">
      {lines.slice(0, lines.length - folded.length)}
      {folded.length > 0 && (
        <details>
          <summary>{folded.length} more notices</summary>
          <div className="notices">{folded}</div>
        </details>
      )}
    </div>
  );
}

/** Why a query has no answer. A refusal that only says "not for this model" is no alarm. */
export function FailureLine({ failure, children }: { failure: Failure; children?: ReactNode }): ReactNode {
  const passing = failure.code === 'cancelled' || failure.code === 'engine';
  const expected = ['not-computable', 'no-predictor', 'no-leverage', 'withheld', 'cancelled'].includes(failure.code);
  return (
    <NoticeLine message={failure.message} danger={!expected}>
      {passing && (
        <Button look="link" onClick={retry}>
          Try again
        </Button>
      )}
      {children}
    </NoticeLine>
  );
}
