import { useMemo, useRef, useState, type ReactNode } from 'react';
import { mean, range } from '../../numeric/descriptive';
import { padded } from '../../report/figure';
import {
  contourFigure,
  fitScratch,
  heightAt,
  rssOf,
  squaresFigure,
  type Frame,
  type Point,
  type Scratch,
  type StraightLine,
} from '../../report/figures/byHand';
import { formatCount, formatNumber, formatShort } from '../../report/format';
import { useQuery } from '../../state/useQuery';
import { FigureCard } from '../charts/FigureCard';
import { useModel } from '../context';
import { Button } from '../controls/Button';
import { Card } from '../controls/Card';
import { Check, Segmented } from '../controls/fields';
import { FocusSelect, useFocus } from '../controls/FocusSelect';
import { FailureLine } from '../controls/Notices';
import { Readouts } from '../controls/Readouts';
import { useSize } from '../controls/useSize';
import { Handle, placeOf, type Place } from './Handle';

/** Where along the axis the line's two grips sit. */
const GRIPS = [0.15, 0.85];
const FEWEST_POINTS = 3;

const along = ([from, to]: [number, number], share: number): number => from + share * (to - from);
const shareOf = ([from, to]: [number, number], value: number): number => (value - from) / (to - from);

function lineThrough([x0, y0]: Point, [x1, y1]: Point): StraightLine {
  const slope = (y1 - y0) / (x1 - x0);
  return { slope, intercept: y0 - slope * x0 };
}

function Board({ scratch }: { scratch: Scratch }): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(area);
  const [mode, setMode] = useState<'line' | 'points'>('line');
  const [points, setPoints] = useState(scratch.points);
  const [guess, setGuess] = useState({ slope: 0, intercept: mean(Float64Array.from(scratch.points, ([, y]) => y)) });
  const [revealed, setRevealed] = useState(false);
  const [current, setCurrent] = useState(0);

  const { frame, best, squares, contours } = useMemo(() => {
    const [x, y] = [0, 1].map((axis) => padded(range(scratch.points.map((point) => point[axis])), 0.2));
    const own: Frame = { x, y, aspect: width / height || 1.5 };
    const [copy, fit] = [{ ...scratch, points }, fitScratch(points)];
    const moving = mode === 'line';
    return {
      frame: own,
      best: fit,
      squares: squaresFigure(copy, own, moving ? guess : undefined, revealed || !moving ? fit : undefined),
      contours: moving ? contourFigure(copy, own, guess, fit, revealed) : undefined,
    };
  }, [scratch, points, guess, mode, revealed, width, height]);

  const pointAt = ([across, up]: Place): Point => [along(frame.x, across), along(frame.y, up)];
  const grips = GRIPS.map((across): Place => [across, shareOf(frame.y, heightAt(guess, along(frame.x, across)))]);
  const moveGrip = (index: number, up: number): void =>
    setGuess(lineThrough(pointAt([GRIPS[index], up]), pointAt(grips[1 - index])));
  const remove = (index: number): void =>
    setPoints(points.length > FEWEST_POINTS ? points.toSpliced(index, 1) : points);
  function add(place: Place): void {
    setCurrent(points.length);
    setPoints([...points, pointAt(place)]);
  }
  const chosen = Math.min(current, points.length - 1);

  const overlay = (
    <div
      ref={area}
      className={`board ${mode}`}
      onClick={(event) => event.target === area.current && clickBoard(placeOf(event, area.current))}
    >
      {mode === 'points' &&
        points.map(([x, y], i) => {
          const place: Place = [shareOf(frame.x, x), shareOf(frame.y, y)];
          const label = `Point ${i + 1} at ${formatShort(x)}, ${formatShort(y)}, leverage ${formatNumber(best.leverage[i], 2)}`;
          return (
            <Handle
              key={i}
              look="point"
              label={label}
              place={place}
              size={0.25 + 1.4 * Math.sqrt(best.leverage[i])}
              onMove={(to) => setPoints(points.with(i, pointAt(to)))}
              skipped={i !== chosen}
              onFocus={() => setCurrent(i)}
              onRemove={() => remove(i)}
            />
          );
        })}
      {mode === 'line' &&
        grips.map((place, i) => (
          <Handle
            key={i}
            look="grip"
            label={`${i === 0 ? 'Left' : 'Right'} end of your line`}
            place={place}
            onMove={([, up]) => moveGrip(i, up)}
          />
        ))}
    </div>
  );
  /** A click does what a drag does, for those who cannot drag. */
  function clickBoard(place: Place): void {
    if (mode === 'points') add(place);
    else moveGrip(Number(place[0] > 0.5), place[1]);
  }

  const equation = ({ intercept, slope }: StraightLine): string =>
    `${formatNumber(intercept)} ${slope < 0 ? '−' : '+'} ${formatNumber(Math.abs(slope))} x`;
  const answer: [string, string][] = [
    ['Least-squares line', equation(best)],
    ['Least RSS', formatNumber(best.rss)],
  ];
  return (
    <div className="lesson">
      <FigureCard title="Residual squares" figure={squares} overlay={overlay} className="tall" />
      <div className="stack">
        <Card title="Least squares by hand" tools={<FocusSelect label="x" inline />}>
          <Segmented
            label="What to move"
            value={mode}
            choices={[
              ['line', 'Move the line'],
              ['points', 'Move the points'],
            ]}
            onChange={setMode}
          />
          {mode === 'line' ? (
            <>
              <p>Drag either end, or use the arrow keys, to make the squares’ total area as small as you can.</p>
              <Readouts
                items={[
                  ['Your line', equation(guess)],
                  ['Your RSS', formatNumber(rssOf(points, guess))],
                  ...(revealed ? answer : []),
                ]}
              />
              <div className="row">
                <Check label="Show the answer" value={revealed} onChange={setRevealed} />
                {revealed && <Button onClick={() => setGuess(best)}>Move my line there</Button>}
              </div>
            </>
          ) : (
            <>
              <p>
                Drag a point, or click an empty spot to add one. A point’s size is its leverage: those far out sideways
                pull the line hardest.
              </p>
              <Readouts items={[...answer, [`Leverage of point ${chosen + 1}`, formatNumber(best.leverage[chosen])]]} />
              <div className="row">
                <Button onClick={() => setCurrent((chosen + 1) % points.length)}>Next point</Button>
                <Button onClick={() => add([0.95, 0.5])}>Add a point</Button>
                <Button disabled={points.length <= FEWEST_POINTS} onClick={() => remove(chosen)}>
                  Remove point {chosen + 1}
                </Button>
                <Button disabled={points === scratch.points} onClick={() => setPoints(scratch.points)}>
                  Reset
                </Button>
              </div>
            </>
          )}
          <p className="quiet">
            This is a scratch copy
            {scratch.rows > scratch.points.length
              ? ` of ${scratch.points.length} of the ${formatCount(scratch.rows)} rows`
              : ''}
            . Your data and model do not change.
          </p>
        </Card>
        {contours && <FigureCard title="RSS contours" figure={contours} className="low" />}
      </div>
    </div>
  );
}

export default function ByHand(): ReactNode {
  const { value, failure } = useQuery('scratch', [useModel().spec, useFocus().focus?.term]);
  return failure ? <FailureLine failure={failure} /> : value && <Board key={JSON.stringify(value)} scratch={value} />;
}
