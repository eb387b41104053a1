import { type Pen, withStops } from '#graphics/paint.ts';
import type { Look } from '../look.ts';
import { fillCasting, metal, strokePath } from './materials.ts';

export const CUE_METRES = 1.3;
/** Half the height of its picture, which has room for the blur of its shadow. */
export const CUE_MARGIN_METRES = 0.04;
export const TIP_RADIUS = 0.0062;
export const BUTT_RADIUS = 0.0155;

// The pen is in metres, with the tip at the origin and the butt along x.

function outline(): Path2D {
  return new Path2D(
    `M.003 ${-TIP_RADIUS}L${CUE_METRES - 0.008} ${-BUTT_RADIUS}q.012 ${BUTT_RADIUS} 0 ${2 * BUTT_RADIUS}` +
      `L.003 ${TIP_RADIUS}q-.006 ${-TIP_RADIUS} 0 ${-2 * TIP_RADIUS}`,
  );
}

export function paintCue(pen: Pen, look: Look): void {
  const { tip, shaft, butt, inlays, wrap } = look.cue;
  const across = () => pen.createLinearGradient(0, -BUTT_RADIUS, 0, BUTT_RADIUS);
  const band = (from: number, to: number, style: string | CanvasGradient) => {
    pen.fillStyle = style;
    pen.fillRect(from, -BUTT_RADIUS, to - from, 2 * BUTT_RADIUS);
  };
  pen.clip(outline());
  band(0, 0.64, withStops(pen.createLinearGradient(0, 0, 0.64, 0), [0, shaft[0]], [1, shaft[1]]));
  for (const y of [-0.004, 0.001, 0.005]) {
    strokePath(pen, new Path2D(`M.05 ${y / 2}Q.3 ${y * 1.6} .64 ${y}`), 'rgb(150 100 40 / 0.25)', 0.0006);
  }
  band(0, 0.006, tip);
  band(0.006, 0.026, '#fffdf4');
  band(0.64, CUE_METRES, butt);
  for (const [colour, reach] of [
    [inlays[0], 0.7],
    [inlays[1], 0.735],
    [inlays[2], 0.77],
  ] as const) {
    pen.fillStyle = colour;
    for (const y of [-0.0125, 0, 0.0125]) pen.fill(new Path2D(`M${reach} ${y * 0.85}L.95 ${y - 0.0062}v.0124z`));
  }
  band(0.95, 1.19, wrap);
  for (let x = 0.952; x < 1.19; x += 0.004) band(x, x + 0.0012, 'rgb(255 255 255 / 0.1)');
  pen.fillStyle = '#f6eedc';
  pen.fill(new Path2D('M1.21 0l.02-.006.02.006-.02.006z'));
  band(1.27, 1.286, '#f6eedc');
  band(1.286, CUE_METRES, '#0e0e10');
  for (const [x, width] of [
    [0.63, 0.02],
    [0.946, 0.005],
    [1.19, 0.005],
  ] as const) {
    band(x, x + width, metal(pen, look, 0, -BUTT_RADIUS, 0, BUTT_RADIUS));
  }

  // Its roundness, in slices, since a gradient cannot taper.
  const slices = 26;
  for (let slice = 0; slice < slices; slice++) {
    pen.save();
    pen.scale(1, (TIP_RADIUS + ((BUTT_RADIUS - TIP_RADIUS) * (slice + 1)) / slices) / BUTT_RADIUS);
    const pixel = 1 / pen.getTransform().a;
    const [from = 0, to = 0] = [slice, slice + 1].map((end) => Math.round((end * CUE_METRES) / slices / pixel) * pixel);
    const round = withStops(
      across(),
      [0, 'rgb(0 0 0 / 0.5)'],
      [0.25, 'rgb(255 255 255 / 0.06)'],
      [0.4, 'rgb(255 255 255 / 0.4)'],
      [0.55, 'rgb(255 255 255 / 0)'],
      [1, 'rgb(0 0 0 / 0.6)'],
    );
    band(from, to, round);
    pen.restore();
  }
}

export function paintCueShadow(pen: Pen): void {
  // The cue itself is drawn out of sight, and only its shadow falls in the picture.
  pen.translate(0, -0.2);
  fillCasting(pen, outline(), 0.014, 0.2, 0.42);
}
