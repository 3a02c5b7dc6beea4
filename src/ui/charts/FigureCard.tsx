import { useRef, type ReactNode } from 'react';
import type { Figure } from '../../report/figure';
import type { FigureName } from '../../report/figures/catalogue';
import { useQuery } from '../../state/useQuery';
import type { Failure } from '../../table/notice';
import { useComingSpec, useModel, useSelectedForFigures, useWanted } from '../context';
import { Card } from '../controls/Card';
import { download, fileStem } from '../controls/download';
import { Action, Menu } from '../controls/Menu';
import { FailureLine } from '../controls/Notices';
import { Chart } from './Chart';
import { imageOf, type ImageFormat } from './image';

export function SaveImageMenu({
  title,
  image,
}: {
  title: string;
  image(format: ImageFormat): Promise<Blob>;
}): ReactNode {
  return (
    <Menu label={`Save: ${title}`}>
      {(['png', 'svg'] as const).map((format) => (
        <Action
          key={format}
          text={`Save as ${format.toUpperCase()}`}
          run={async () => download(await image(format), `${fileStem(title)}.${format}`)}
        />
      ))}
    </Menu>
  );
}

interface FigureCardProps {
  /** Shown until the figure has arrived with its own. */
  title: string;
  figure?: Figure;
  failure?: Failure;
  pending?: boolean;
  tools?: ReactNode;
  overlay?: ReactNode;
  nested?: boolean;
  className?: string;
  /** Shown under the chart. */
  children?: ReactNode;
}

export function FigureCard({
  title,
  figure,
  failure,
  pending,
  tools,
  overlay,
  nested,
  className,
  children,
}: FigureCardProps): ReactNode {
  const shown = failure ? undefined : figure;
  const menu = shown && <SaveImageMenu title={shown.title} image={(format) => imageOf(shown, format)} />;
  return (
    <Card
      title={shown?.title ?? title}
      busy={pending}
      nested={nested}
      className={className}
      tools={
        <>
          {tools}
          {menu}
        </>
      }
    >
      {failure && <FailureLine failure={failure} />}
      {shown ? <Chart figure={shown} overlay={overlay} /> : !failure && <div className="chart waiting" />}
      {children}
    </Card>
  );
}

/** One of the current model's figures, by name. */
export function ModelFigure({
  name,
  subject,
  belowFold,
  ...card
}: { name: FigureName; subject?: string; belowFold?: boolean } & Pick<
  FigureCardProps,
  'title' | 'tools' | 'nested'
>): ReactNode {
  const [shown, coming] = [useModel().spec, useComingSpec()];
  // A subject is a part of the model shown, which the next may lack.
  const spec = subject === undefined ? coming : shown;
  const place = useRef<HTMLDivElement>(null);
  const selected = useSelectedForFigures();
  const { value, ...state } = useQuery(
    'figure',
    useWanted(place) ? [spec, name, subject, selected] : undefined,
    belowFold,
  );
  return (
    <div ref={place} className="place">
      <FigureCard {...card} figure={value} failure={state.failure} pending={state.pending} />
    </div>
  );
}
