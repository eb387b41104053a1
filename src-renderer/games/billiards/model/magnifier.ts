import { at } from '#core/at.ts';
import { along, distance } from '#core/games/billiards/physics/vector.ts';
import { project } from '#graphics/camera.ts';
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

/** Where the magnified contact is shown, if it is: in a corner, which it leaves only when the shot comes near. */
export function placeMagnifier(model: Model, { box }: Layout, view: TableView): Model['magnifier'] {
  const { camera, rig, animation, draft, magnifier } = model;
  const aiming = view.purpose === 'play' && isLocalTurn(view) && animation.stage === 'preparing' && animation.cue;
  const { sight, zoom } = outlookOf(view);
  if (!camera || !aiming || rig?.sight !== 'above' || sight !== 'above' || zoom.above !== 1) return null;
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
  const clearance = (corner: { x: number; y: number }) => Math.min(...line.map((point) => distance(point, corner)));
  if (magnifier && clearance(magnifier) > 1.7 * RADIUS * box.height) return magnifier;
  return corners.reduce((a, b) => (clearance(b) > clearance(a) ? b : a));
}
