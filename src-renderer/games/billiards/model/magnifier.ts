import { at } from '#core/at.ts';
import { along, distance } from '#core/games/billiards/physics/vector.ts';
import { project, type ScreenPoint } from '#graphics/camera.ts';
import { outlookOf } from './camera.ts';
import { firstContact } from './first-contact.ts';
import type { Layout } from './layout.ts';
import { isLocalTurn, type Model, type TableView } from './model.ts';

/** Shares of the table's height on screen. */
const RADIUS = 0.17;
const INSET = 0.27;

export function magnifierRadius({ box }: Layout): number {
  return Math.round(box.height * RADIUS);
}

/** Where the magnified contact is shown, if it is: in the emptiest corner, which it leaves only when the shot comes near. */
export function placeMagnifier(model: Model, { box }: Layout, view: TableView): Model['magnifier'] {
  const { camera, rig, animation, draft, magnifier } = model;
  const aiming = view.purpose === 'play' && isLocalTurn(view) && animation.stage === 'preparing' && animation.cue;
  const { sight, zoom } = outlookOf(view);
  if (!camera || !aiming || rig?.sight !== 'above' || sight !== 'above' || zoom.above !== 1) return null;
  // The glass shows where a straight shot lands, and this one curves.
  if (draft.raise > 0 && draft.tip.x !== 0) return null;
  const from = at(view.state.balls, draft.ball);
  const metres = distance(from, firstContact(view.state, draft).striker);
  const line = [0, 0.25, 0.5, 0.75, 1].map((share) => {
    const { x, y } = along(from, draft.aim, share * metres);
    return project(camera, x, y, 0);
  });
  const inset = box.height * INSET;
  const corners = [inset, box.width - inset].flatMap((x) =>
    [inset, box.height - 1.25 * inset].map((y) => ({ x: Math.round(box.x + x), y: Math.round(box.y + y) })),
  );
  const clearance = (corner: ScreenPoint) => Math.min(...line.map((point) => distance(point, corner)));
  const radius = RADIUS * box.height;
  const isClear = (corner: ScreenPoint) => clearance(corner) > 1.7 * radius;
  if (magnifier && isClear(magnifier)) return magnifier;
  const balls = view.state.balls.filter(({ on }) => on).map(({ x, y }) => project(camera, x, y, 0));
  const hidden = (corner: ScreenPoint) => balls.filter((ball) => distance(ball, corner) < 1.1 * radius).length;
  corners.sort((a, b) => clearance(b) - clearance(a));
  return corners.filter(isClear).sort((a, b) => hidden(a) - hidden(b))[0] ?? at(corners, 0);
}
