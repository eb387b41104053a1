import { at } from '#core/at.ts';
import type { Camera } from '#graphics/camera.ts';
import { type Brush, lighten, type Point, points } from '../brush.ts';
import { CAR_MODELS, type CarModel, type ModelId, type Station, TRIM } from './car-models.ts';
import { cameraOf, type Eye, flatten, outlineOf, paintBlock, paintSkin, type Section, wheelDisc } from './solid.ts';

const GLASS = '#1c2c40';
const TYRE_WIDTH = 1.15;
/** Counted from the middle of the roof. */
const STRIPE_BAND = 2;
const STRIPE = [0.72, 0.18] as const;

function bodySection({ floor }: CarModel, [y, width, top]: Station): Section {
  const rise = top - floor;
  const half = points(
    width - 0.2,
    floor,
    width,
    floor + 0.35 * rise,
    width - 0.03,
    top - 0.42,
    width - 0.2,
    top - 0.16,
    width - 0.6,
    top - 0.04,
    STRIPE[0],
    top,
    STRIPE[1],
    top,
    0,
    top,
  );
  return { y, half };
}

function cabinSection(deck: number, [y, width, top]: Station): Section {
  const foot = Math.min(deck, top) - 0.12;
  const roof = width - 0.36 * Math.min(1.3, top - foot);
  return {
    y,
    half: points(
      width,
      foot,
      roof,
      Math.max(foot, top - 0.2),
      roof - 0.26,
      top - 0.03,
      STRIPE[0],
      top,
      STRIPE[1],
      top,
      0,
      top,
    ),
  };
}

function lengthOf({ body }: CarModel): number {
  return at(body, body.length - 1)[0];
}

/** The left, top, right and bottom of the picture. */
export function boundsFromBehind(id: ModelId, eye: Eye): [number, number, number, number] {
  const model = CAR_MODELS[id];
  const top = Math.max(...[...model.body, ...model.cabin].map((station) => station[2])) + 0.3;
  const corners = [-3.3, 3.3].flatMap((x) =>
    [-0.8, lengthOf(model)].flatMap((y) => [0, top].map((z) => ({ x, y, z }))),
  );
  const flat = flatten(cameraOf(eye), corners);
  const [xs, ys] = [flat.map(([x]) => x), flat.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

function paintShadow(brush: Brush, camera: Camera, length: number): void {
  for (const spread of [0.55, 0.3, 0]) {
    const [x, rear] = [2.65 + spread, -0.15 - spread];
    const corners = points(-x, rear, x, rear, x, length - 0.5, -x, length - 0.5);
    brush.shape(
      flatten(
        camera,
        corners.map(([across, y]) => ({ x: across, y, z: 0 })),
      ),
      '#05070f38',
    );
  }
}

function wheelsOf(model: CarModel): { outer: number; axles: Point } {
  const outer = Math.max(...model.body.map((station) => station[1])) + 0.06;
  return { outer, axles: [lengthOf(model) - 2.3, model.wheelRadius + 0.45] };
}

function paintTyres(brush: Brush, camera: Camera, model: CarModel): void {
  const { outer, axles } = wheelsOf(model);
  const radius = model.wheelRadius;
  for (const y of axles) {
    for (const side of [-1, 1]) {
      const left = side * (outer - TYRE_WIDTH / 2) - TYRE_WIDTH / 2;
      const [from, to] = [
        wheelDisc(camera, left, y, radius, radius),
        wheelDisc(camera, left + TYRE_WIDTH, y, radius, radius),
      ];
      const [top, bottom] = [Math.min(...from.map(([, up]) => up)), Math.max(...from.map(([, up]) => up))];
      const tread = [at(from, 0), ...from.slice(3, 12), ...to.slice(3, 12).reverse(), at(to, 0)];
      const rubber = brush.gradient(0, top, 0, bottom, '#33363e', '#17181d', '#060609');
      for (const outline of [from, to, tread]) brush.shape(outline, rubber);
    }
  }
}

/** The eye is never to the right of a car: for that, the picture is mirrored. */
function paintHubs(brush: Brush, camera: Camera, model: CarModel): void {
  const { outer, axles } = wheelsOf(model);
  const radius = model.wheelRadius;
  for (const y of camera.eye.x < -outer ? axles : []) {
    brush.shape(wheelDisc(camera, -outer, y, radius, radius), '#101116');
    brush.shape(wheelDisc(camera, -outer, y, radius, radius * 0.62), '#b9c1cc');
    brush.shape(wheelDisc(camera, -outer, y, radius, radius * 0.26), '#3a404b');
  }
}

function paintCabin(brush: Brush, camera: Camera, { body, cabin, stripes }: CarModel, colour: string): void {
  if (cabin.length === 0) return;
  const sections = cabin.map((station) => cabinSection(at(body, 2)[2], station));
  paintSkin(brush, camera, sections, (span, band) => {
    const isScreen = span === 0 || span === cabin.length - 2;
    if (band === 1 || (band === 0 && span === 0)) return colour;
    if (band === 0 || isScreen) return GLASS;
    return stripes && band === at(sections, 0).half.length - 1 - STRIPE_BAND ? stripes : colour;
  });
  // The sky, mirrored in the rear window.
  const corner = (section: number, side: number) => {
    const { y, half } = at(sections, section);
    return { x: side * at(half, 2)[0], y, z: at(half, 2)[1] };
  };
  const pane = flatten(camera, [corner(0, -1), corner(0, 1), corner(1, 1), corner(1, -1)]);
  brush.shape(pane, brush.gradient(0, at(pane, 2)[1], 0, at(pane, 0)[1], '#8db4d6', '#2b425c', '#0d1520'));
  brush.outline(0.09, TRIM);
}

/** With the middle of its tail on the road at the origin. */
export function paintFromBehind(brush: Brush, id: ModelId, colour: string, eye: Eye): void {
  const model = CAR_MODELS[id];
  const camera = cameraOf(eye);
  const sections = model.body.map((station) => bodySection(model, station));
  const tail = at(sections, 0);
  paintShadow(brush, camera, lengthOf(model));
  paintTyres(brush, camera, model);
  const striped = tail.half.length - 1 - STRIPE_BAND;
  paintSkin(brush, camera, sections, (_, band) => (band === striped && model.stripes) || colour);
  paintHubs(brush, camera, model);
  paintCabin(brush, camera, model, colour);

  const top = at(model.body, 0)[2];
  const shades = [0.12, -0.08, -0.16, -0.42].map((amount) => lighten(colour, amount));
  brush.shape(outlineOf(camera, tail), brush.gradient(0, -top, 0, -model.floor, ...shades));
  model.paintTail(brush, colour);
  if (!model.wing) return;
  const { y, z, halfWidth } = model.wing;
  for (const x of z - top < 1 ? [-1.3, 1.3] : []) {
    brush.line(
      flatten(camera, [
        { x, y: y[1], z: top + 0.1 },
        { x, y: y[0] + 0.3, z },
      ]),
      0.18,
      TRIM,
    );
  }
  paintBlock(brush, camera, halfWidth, y, [z - 0.07, z + 0.07], '#2c303b');
}
