import { useEffect, useState } from 'react';
import type { DataSpec } from '../analysis/spec';
import type { Failure } from '../table/notice';
import type { QueryArgs, QueryName, QueryResult } from '../worker/queries';
import { ask } from './engine';
import { useSession } from './session';
import { useWork } from './work';

export interface Query<Value, Args = unknown> {
  /** The last answer, which stays while a newer one is awaited, but not once that is refused. */
  value?: Value;
  /** The last answer even then, for those who say that it is out of date. */
  lastGood?: Value;
  /** What that answer was to. */
  args?: Args;
  failure?: Failure;
  /** Whether the answer to the current question is still to come. */
  pending: boolean;
}

interface Question {
  key?: string;
  data: DataSpec;
}

type Answer<Name extends QueryName> = Question & { args: QueryArgs<Name>; value: QueryResult<Name> };

interface Answered<Name extends QueryName> {
  good?: Answer<Name>;
  /** Only until the good one's question is asked again, or another is answered. */
  refused?: Question & { failure: Failure };
}

const UNHURRIED_MS = 200;

const foreknown: { [Name in QueryName]?: Answer<Name> } = {};

function keyOf(name: QueryName, sourceId: string | undefined, retries: number, args: unknown[]): string {
  return JSON.stringify([name, sourceId, retries, args]);
}

/** Keeps an answer about the open work for a component that is about to mount, which then need not ask. */
export function foretell<Name extends QueryName>(name: Name, args: QueryArgs<Name>, value: QueryResult<Name>): void {
  const { source, data } = useWork.getState();
  const key = keyOf(name, source?.id, useSession.getState().retries, args);
  Object.assign(foreknown, { [name]: { key, data, args, value } });
}

/**
 * Asks the worker whenever the question or the data change. The newest request wins. No `args` means not yet, and
 * `unhurried` lets what is in view be drawn first.
 */
export function useQuery<Name extends QueryName>(
  name: Name,
  args: QueryArgs<Name> | undefined,
  unhurried = false,
): Query<QueryResult<Name>, QueryArgs<Name>> {
  const source = useWork((work) => work.source);
  const data = useWork((work) => work.data);
  const retries = useSession((session) => session.retries);
  const key = args && keyOf(name, source?.id, retries, args);
  const [{ good, refused }, setAnswered] = useState<Answered<Name>>(
    key && foreknown[name]?.key === key ? { good: foreknown[name] } : {},
  );
  const [stillGood, stillRefused] = [good, refused].map((last) => !!last && last.key === key && last.data === data);
  const current = stillGood || stillRefused;
  if (stillGood && refused) setAnswered({ good });

  useEffect(() => {
    if (!args || !source || current) return undefined;
    const interest = new AbortController();
    const send = (): void =>
      void ask({ source, data }, name, args, interest.signal).then(({ value, failure }) => {
        if (!interest.signal.aborted)
          setAnswered((last) =>
            failure ? { ...last, refused: { key, data, failure } } : { good: { key, data, value, args } },
          );
      });
    if (unhurried) setTimeout(send, UNHURRIED_MS);
    else send();
    return () => interest.abort();
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the key stands for the name, the source and the arguments
  }, [key, data, current]);

  return {
    value: refused ? undefined : good?.value,
    lastGood: good?.value,
    args: good?.args,
    failure: stillRefused ? refused!.failure : undefined,
    pending: !!args && !current,
  };
}
