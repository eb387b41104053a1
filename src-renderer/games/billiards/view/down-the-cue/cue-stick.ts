import { Graphics } from 'pixi.js';
import type { Table } from '#core/games/billiards/physics/table.ts';
import { along } from '#core/games/billiards/physics/vector.ts';
import { type Camera, depthOf, project, projectPolygon, type Vector } from '#graphics/camera.ts';
import { lerp } from '#graphics/easing.ts';
import { colourNumber } from '#graphics/paint.ts';
import { clothBehind, slopeOf } from '../../model/cue-poses.ts';
import type { CuePose } from '../../model/model.ts';
import { BUTT_RADIUS, CUE_METRES, TIP_RADIUS } from '../art/cue-art.ts';
import { blend, type Look } from '../look.ts';

const REST_METRES = 0.012;
const SWING_METRES = 0.16;
/** The cue is cut off this near the eye. */
const NEAREST_METRES = 0.16;
/** Its roundness, as stripes from the widest: half width and middle as shares of its radius, and light or shade. */
const STRIPES = [
  [1, 0, -0.5],
  [0.84, -0.06, -0.24],
  [0.62, -0.14, -0.04],
  [0.36, -0.22, 0.12],
  [0.12, -0.28, 0.42],
] as const;

/** The cue and its shadow, in perspective. */
export class CueStick {
  readonly shadow = new Graphics();
  readonly stick = new Graphics();
  private readonly table: Table;
  /** From the tip: where each band starts, in metres, and its stripes' colours. */
  private readonly bands: { from: number; colours: number[] }[];

  constructor(table: Table, { cue, metal }: Look) {
    this.table = table;
    const bands: [number, string][] = [
      [0, cue.tip],
      [0.006, '#fffdf4'],
      [0.026, cue.shaft[0]],
      [0.22, blend(...cue.shaft, 0.2)],
      [0.42, blend(...cue.shaft, 0.45)],
      [0.63, metal.light],
      [0.65, cue.butt],
      [0.9, cue.inlays[1]],
      [0.92, cue.inlays[0]],
      [0.95, cue.wrap],
      [1.19, cue.butt],
    ];
    this.bands = bands.map(([from, colour]) => ({
      from,
      colours: STRIPES.map(([, , light]) =>
        colourNumber(blend(colour, light < 0 ? '#1a0c04' : '#ffffff', Math.abs(light))),
      ),
    }));
  }

  show(pose: CuePose | null, camera: Camera): void {
    const { shadow, stick, bands } = this;
    shadow.clear();
    stick.clear();
    if (!pose) return;
    const slope = slopeOf(pose, this.table);
    const placeAt = this.axisOf(pose, slope);
    const radiusAt = (metres: number) => lerp(TIP_RADIUS, BUTT_RADIUS, metres / CUE_METRES);
    const depthAt = (metres: number) => {
      const { x, y, z } = placeAt(metres);
      return depthOf(camera, x, y, z);
    };
    const nearing = depthAt(0) - depthAt(1);
    const length = nearing > 0 ? Math.min(CUE_METRES, (depthAt(0) - NEAREST_METRES) / nearing) : CUE_METRES;
    if (depthAt(0) < NEAREST_METRES) return;
    // A cue that passes over the eye must not hide the table.
    const { eye } = camera;
    const isOverhead = placeAt(Math.hypot(eye.x - pose.from.x, eye.y - pose.from.y)).z > eye.z;
    stick.alpha = pose.alpha * (isOverhead ? 0.45 : 1);
    shadow.alpha = pose.alpha;

    const onScreen = (metres: number) => {
      const { x, y, z } = placeAt(metres);
      const point = project(camera, x, y, z);
      return { ...point, radius: radiusAt(metres) * point.size };
    };
    const [tip, butt] = [onScreen(0), onScreen(length)];
    const angle = Math.atan2(butt.y - tip.y, butt.x - tip.x);
    const [backX, backY] = [Math.cos(angle), Math.sin(angle)];
    bands.forEach(({ from, colours }, index) => {
      if (from >= length) return;
      const [start, end] = [onScreen(from), onScreen(Math.min(length, (bands[index + 1]?.from ?? Infinity) + 0.002))];
      STRIPES.forEach(([half, middle], stripe) => {
        // Each band begins with the curve of its round section.
        const corner = ({ x, y, radius }: typeof start, across: number, curved: boolean) => {
          const ahead = curved ? 0.55 * Math.sqrt(1 - across * across) : 0;
          return [x + radius * (across * backY - ahead * backX), y - radius * (across * backX + ahead * backY)];
        };
        const front = [-1, -0.6, 0, 0.6, 1].flatMap((share) => corner(start, middle + share * half, true));
        stick
          .poly([...front, ...corner(end, middle + half, false), ...corner(end, middle - half, false)])
          .fill(colours[stripe]);
      });
    });
    this.drawShadow(pose, placeAt, camera);
  }

  /** The point on the cue's axis that is so many metres from its tip. */
  private axisOf({ from, stroke: { aim, tip }, drawn }: CuePose, sin: number): (metres: number) => Vector {
    const { ballRadius } = this.table;
    const cos = Math.sqrt(1 - sin * sin);
    const beside = along(from, { x: aim.y, y: -aim.x }, tip.x * ballRadius);
    const gap = ballRadius * Math.sqrt(1 - tip.x * tip.x - tip.y * tip.y) + REST_METRES + drawn * SWING_METRES;
    return (metres) => ({
      ...along(beside, aim, tip.y * ballRadius * sin - (gap + metres) * cos),
      z: Math.max(TIP_RADIUS, ballRadius * (1 + tip.y * cos) + (gap + metres) * sin),
    });
  }

  private drawShadow(pose: CuePose, placeAt: (metres: number) => Vector, camera: Camera): void {
    const { aim } = pose.stroke;
    const right = { x: aim.y, y: -aim.x };
    const metres = Math.min(CUE_METRES, clothBehind(pose, this.table) - 0.04 - pose.drawn * SWING_METRES);
    if (metres <= 0) return;
    for (const blur of [1, 1.7]) {
      const edge = (share: number, side: number) => {
        const place = placeAt(share * metres);
        return { ...along(place, right, 0.3 * place.z + side * blur * (TIP_RADIUS + 0.04 * place.z)), z: 0 };
      };
      const corners = projectPolygon(camera, [edge(0, -1), edge(0, 1), edge(1, 1), edge(1, -1)]);
      if (corners.length > 2) this.shadow.poly(corners).fill({ color: 0, alpha: 0.12 });
    }
  }
}
