import { useMemo, useRef, useState, type ReactNode } from 'react';
import type { Plane } from '../../report/figures/plane';
import { useQuery } from '../../state/useQuery';
import { FigureCard, SaveImageMenu } from '../charts/FigureCard';
import { imageOfPlot } from '../charts/image';
import { paperPalette } from '../charts/palette';
import { planeScene, type Viewpoint } from '../charts/planeScene';
import { usePlot, type Drawing } from '../charts/usePlot';
import { useModel } from '../context';
import { Card, Prompt } from '../controls/Card';
import { Check, Select, Slider } from '../controls/fields';
import { FocusSelect, useFocus } from '../controls/FocusSelect';
import { FailureLine } from '../controls/Notices';

let webGl: boolean | undefined;
const hasWebGl = (): boolean => (webGl ??= !!document.createElement('canvas').getContext('webgl'));
const TITLE = 'The fitted plane';

function Scene({ plane, viewpoint }: { plane: Plane; viewpoint: Viewpoint }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const drawing = useMemo(
    (): Drawing => ({
      load: () => import('../charts/plotly3d'),
      build(palette, size) {
        const { data, layout } = planeScene(plane, viewpoint, palette, size.width / size.height);
        return { data, layout: { ...layout, ...size } };
      },
    }),
    [plane, viewpoint],
  );
  return (
    <figure className="chart" aria-label={TITLE} data-drawn={usePlot(element, drawing)}>
      <div className="plot-frame">
        <div ref={element} className="plot" aria-hidden="true" />
      </div>
      <figcaption className="quiet">Sticks are residuals. {plane.caption}</figcaption>
    </figure>
  );
}

export function ThePlane(): ReactNode {
  const { focus, offered } = useFocus();
  const [second, setSecond] = useState<string>();
  const [viewpoint, setViewpoint] = useState({ turn: -55, tilt: 16 });
  const [flat, setFlat] = useState(!hasWebGl());
  const { value: plane, failure, pending } = useQuery('plane', [useModel().spec, [focus!.term, second]]);
  if (offered.length < 2) {
    return (
      <Prompt title="Tick a second independent variable">
        <p>With one the fit is a line. It takes two to make a plane.</p>
      </Prompt>
    );
  }
  if (failure) return <FailureLine failure={failure} />;
  if (!plane) return null;
  return (
    <div className="lesson">
      {flat ? (
        <FigureCard title="The plane from above" figure={plane.contours} pending={pending} className="tall" />
      ) : (
        <Card
          title={TITLE}
          busy={pending}
          className="tall"
          tools={
            <SaveImageMenu
              title={TITLE}
              image={(format) => imageOfPlot(planeScene(plane, viewpoint, paperPalette()), format)}
            />
          }
        >
          <Scene plane={plane} viewpoint={viewpoint} />
        </Card>
      )}
      <Card title="The plane">
        <p className="prose">
          With two independent variables the fit is a plane. Each coefficient is its slope along one axis, with the
          other variable standing still.
        </p>
        <div className="pair">
          <FocusSelect label="First variable" />
          <Select
            label="Second variable"
            value={plane.names[1]}
            choices={offered.filter((other) => other !== focus).map(({ term, label }) => [term, label])}
            onChange={setSecond}
          />
        </div>
        {!flat && (
          <div className="pair">
            <Slider
              label="Turn"
              min={-180}
              max={180}
              step={5}
              value={viewpoint.turn}
              onChange={(turn) => setViewpoint({ ...viewpoint, turn })}
            />
            <Slider
              label="Tilt"
              min={-30}
              max={88}
              step={2}
              value={viewpoint.tilt}
              onChange={(tilt) => setViewpoint({ ...viewpoint, tilt })}
            />
          </div>
        )}
        {hasWebGl() ? (
          <Check label="See it from above, as contours" value={flat} onChange={setFlat} />
        ) : (
          <p className="quiet">This browser cannot draw in 3D, so the plane is shown from above.</p>
        )}
      </Card>
    </div>
  );
}
