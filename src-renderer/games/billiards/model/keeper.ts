import { TABLES } from '#core/games/billiards/physics/table.ts';
import type { Event, Options, State } from '#core/games/billiards/state.ts';
import type { SceneSize } from '#graphics/stage.ts';
import type { ModelKeeper } from '#runtime/game-module.ts';
import { animate, noteEvent, stillPicture } from './animation.ts';
import { moveCamera } from './camera.ts';
import { type Box, fields, fitTable } from './layout.ts';
import { placeMagnifier } from './magnifier.ts';
import { AIMING, type Model, type TableView, taskOf } from './model.ts';
import { FIRST_DRAFT } from './stroke.ts';

const MARGIN_SHARE = 0.04;

function layOut(model: Model, size: SceneSize, view: TableView): void {
  const { width, height } = size;
  const isCard = view.purpose === 'card';
  const margin = isCard ? 0 : Math.min(width, height) * MARGIN_SHARE;
  const whole = { x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin };
  const box = fields.get(view)?.measure() ?? whole;
  model.layout = fitTable(TABLES[view.state.table], size, box, isCard && height > width);
  model.camera = model.magnifier = null;
}

function isSameBox(a: Box, b: Box): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** The table's place may change while the playfield's size does not, as with the interface scale. */
function refit(model: Model, view: TableView): void {
  const field = fields.get(view);
  if (!field?.moved || !model.layout) return;
  field.moved = false;
  if (!isSameBox(field.measure(), model.layout.box)) layOut(model, model.layout.size, view);
}

export const keeper: ModelKeeper<Model, State, Event, Options> = {
  create: () => ({
    draft: FIRST_DRAFT,
    crosshair: { reach: 0.5, pointed: false },
    mode: AIMING,
    guide: 'lines',
    advice: null,
    hurried: false,
    layout: null,
    rig: null,
    camera: null,
    magnifier: null,
    animation: stillPicture(),
  }),

  resize: layOut,

  reset(model) {
    model.mode = taskOf(model);
    model.animation = stillPicture();
  },

  onEvent(model, event, { state }) {
    if (event.type === 'struck') model.mode = AIMING;
    noteEvent(model.animation, event, state);
  },

  advance(model, frame, view) {
    refit(model, view);
    const { layout } = model;
    if (!layout) return false;
    const moving = animate(model, frame, view);
    const gliding = moveCamera(model, layout, frame.deltaMs, view);
    model.magnifier = placeMagnifier(model, layout, view);
    return moving || gliding;
  },
};
