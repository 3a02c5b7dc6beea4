import type { ReactNode } from 'react';
import type { Coefficient } from '../../analysis/summary';
import { changeView, useWork } from '../../state/work';
import { useModel } from '../context';
import { Select } from './fields';

/** The coefficient that tests and lessons are about: the chosen one, or else the first slope. */
export function useFocus(withIntercept = false): { focus?: Coefficient; offered: Coefficient[] } {
  const { coefficients } = useModel().summary;
  const chosen = useWork(({ view }) => view.focus);
  const offered = coefficients.filter(
    ({ isIntercept, estimate }) => !Number.isNaN(estimate) && (withIntercept || !isIntercept),
  );
  return {
    offered,
    focus: offered.find(({ term }) => term === chosen) ?? offered.find(({ isIntercept }) => !isIntercept) ?? offered[0],
  };
}

export function FocusSelect({
  label,
  withIntercept,
  inline,
}: {
  label: string;
  withIntercept?: boolean;
  inline?: boolean;
}): ReactNode {
  const { focus, offered } = useFocus(withIntercept);
  return (
    focus && (
      <Select
        label={label}
        layout={inline ? 'inline' : undefined}
        value={focus.term}
        choices={offered.map((coefficient) => [coefficient.term, coefficient.label])}
        onChange={(term) => changeView({ focus: term })}
      />
    )
  );
}
