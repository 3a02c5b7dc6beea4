import type { Data, Layout } from 'plotly.js';
import type { Plane } from '../../report/figures/plane';
import type { Palette } from './palette';
import { plain } from './traces';

/** In degrees. */
export interface Viewpoint {
  turn: number;
  tilt: number;
}

/** From the camera to the centre, in a frame at least this much wider than tall. A narrower one needs more. */
const [DISTANCE, ASPECT] = [2.2, 1.3];

export function planeScene(
  { x, y, z, fitted, corners, titles }: Plane,
  { turn, tilt }: Viewpoint,
  { colour, font, scale }: Palette,
  aspect = ASPECT,
): { data: Data[]; layout: Partial<Layout> } {
  const stick = (top: number[], bottom: number[] = top): (number | null)[] =>
    top.flatMap((value, i) => [value, bottom[i], null]);
  const [cornerX, cornerY, cornerZ] = [0, 1, 2].map((axis) => corners.map((corner) => corner[axis]));
  const data = [
    {
      type: 'mesh3d',
      x: cornerX,
      y: cornerY,
      z: cornerZ,
      i: [0, 0],
      j: [1, 2],
      k: [2, 3],
      color: colour('accent'),
      opacity: 0.25,
      lighting: { ambient: 1, diffuse: 0, specular: 0 },
      hoverinfo: 'skip',
    },
    {
      type: 'scatter3d',
      mode: 'lines',
      x: stick(x),
      y: stick(y),
      z: stick(z, fitted),
      line: { color: colour('edge'), width: 2 },
      hoverinfo: 'skip',
    },
    {
      type: 'scatter3d',
      mode: 'markers',
      x,
      y,
      z,
      marker: { size: 3.2 * scale, color: z.map((value, i) => colour(value >= fitted[i] ? 0 : 1)) },
      hoverinfo: 'x+y+z',
    },
  ] as Data[];
  const [xaxis, yaxis, zaxis] = titles.map((title) => ({
    title: { text: plain(title, 18), font: { color: colour('ink') } },
    gridcolor: colour('rule'),
    zeroline: false,
    showspikes: false,
    nticks: 6,
  }));
  const [around, up] = [turn, tilt].map((degrees) => (degrees * Math.PI) / 180);
  const distance = DISTANCE * Math.max(1, ASPECT / aspect);
  const eye = {
    x: distance * Math.cos(up) * Math.cos(around),
    y: distance * Math.cos(up) * Math.sin(around),
    z: distance * Math.sin(up),
  };
  return {
    data,
    layout: {
      margin: { l: 0, r: 0, t: 0, b: 0 },
      showlegend: false,
      paper_bgcolor: colour('surface'),
      font: { family: font, size: 11 * scale, color: colour('muted') },
      scene: { xaxis, yaxis, zaxis, aspectmode: 'cube', camera: { eye, center: { x: 0, y: 0, z: -0.12 } } },
    },
  };
}
