import { useRef, useState, type ReactNode } from 'react';
import { unbroken } from '../../report/format';
import { pointAt, useSession } from '../../state/session';
import { useQuery } from '../../state/useQuery';
import { changeView, useWork } from '../../state/work';
import { useComingSpec, useWanted } from '../context';
import { Button } from '../controls/Button';
import { Card } from '../controls/Card';
import { Check } from '../controls/fields';
import { FailureLine } from '../controls/Notices';

/** A long list is folded to its first few sentences and the last, which is about the fit as a whole. */
const [FOLDED_ABOVE, SHOWN_FIRST] = [12, 7];

export function Readings(): ReactNode {
  const spec = useComingSpec();
  const { perDeviation, hideSentences } = useWork(({ view }) => view);
  const pointedAt = useSession((session) => session.pointedAt);
  const place = useRef<HTMLDivElement>(null);
  const { value, failure, pending } = useQuery(
    'readings',
    useWanted(place) && !hideSentences ? [spec, !!perDeviation] : undefined,
  );
  const [unfolded, setUnfolded] = useState(false);
  const long = !hideSentences && !!value && value.length > FOLDED_ABOVE;
  const shown = long && !unfolded ? [...value.slice(0, SHOWN_FIRST), value.at(-1)!] : value;
  const tools = (
    <>
      {!hideSentences && (
        <Check
          label="Per standard deviation"
          value={perDeviation}
          onChange={(on) => changeView({ perDeviation: on })}
        />
      )}
      <Check label="Hide sentences" value={hideSentences} onChange={(on) => changeView({ hideSentences: on })} />
    </>
  );
  return (
    <div ref={place} className="place">
      <Card title="What it says" tools={tools} busy={pending}>
        {failure && <FailureLine failure={failure} />}
        {!hideSentences && !failure && (
          <ul className="readings prose" onPointerLeave={() => pointAt([])}>
            {shown?.map(({ columns, text }, i) => (
              <li
                key={i}
                className={columns.some((column) => pointedAt.includes(column)) ? 'lit' : undefined}
                onPointerEnter={() => pointAt(columns)}
              >
                {unbroken(text)}
              </li>
            ))}
          </ul>
        )}
        {long && (
          <div>
            <Button look="link" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
              {unfolded ? 'Show fewer' : `Show all ${value.length} sentences`}
            </Button>
          </div>
        )}
      </Card>
    </div>
  );
}
