import { TABLES } from '#core/games/billiards/physics/table.ts';
import { along, CENTRE, length, type Point } from '#core/games/billiards/physics/vector.ts';
import { MAX_TIP } from '#core/games/billiards/shot.ts';
import { clamp } from '#graphics/easing.ts';
import { adjust, isArranging, type Model, type TablePlay } from '../model/model.ts';
import type { BallMover } from './ball-mover.ts';
import type { Cue } from './cue.ts';

const DEGREE = Math.PI / 180;
/** What one tap of a key does. */
export const AIM_STEP = 0.2 * DEGREE;
const POWER_STEP = 0.02;
const TIP_STEP = 0.05;
const MOVE_STEP_METRES = 0.008;
/** The share of all that which remains with Shift. */
export const FINE = 0.15;
const HOLD_DELAY_MS = 180;

const KEYS: Record<string, { dial: 'aim' | 'power' | 'tip'; way: Point }> = {
  aimLeft: { dial: 'aim', way: { x: -1, y: 0 } },
  aimRight: { dial: 'aim', way: { x: 1, y: 0 } },
  harder: { dial: 'power', way: { x: 0, y: 1 } },
  softer: { dial: 'power', way: { x: 0, y: -1 } },
  spinUp: { dial: 'tip', way: { x: 0, y: 1 } },
  spinDown: { dial: 'tip', way: { x: 0, y: -1 } },
  spinLeft: { dial: 'tip', way: { x: -1, y: 0 } },
  spinRight: { dial: 'tip', way: { x: 1, y: 0 } },
};

export function withinBall(tip: Point): Point {
  const size = length(tip.x, tip.y);
  return size < 1e-9 ? CENTRE : along(CENTRE, tip, Math.min(1, MAX_TIP / size));
}

/** Keys, sticks and the trigger, which turn the cue's dials: a tap is one step, and holding gathers speed. */
export class Steering {
  private readonly play: TablePlay;
  private readonly model: Model;
  private readonly cue: Cue;
  private readonly mover: BallMover;
  private readonly heldMs = new Map<string, number>();
  /** The power from before the trigger was pulled. `spent`: it was pulled for something else, and must be let go first. */
  private trigger: number | 'spent' | undefined;

  constructor(cue: Cue, mover: BallMover) {
    this.play = cue.play;
    this.model = cue.model;
    this.cue = cue;
    this.mover = mover;
  }

  press(action: string): void {
    if (!KEYS[action]) return;
    this.heldMs.set(action, 0);
    this.turn(action, 1);
  }

  /** A shot was made, or play stopped. */
  letGo(): void {
    this.heldMs.clear();
    this.trigger = this.play.axis('RT') === 0 ? undefined : 'spent';
  }

  /** True while anything is held. */
  update(deltaMs: number): boolean {
    for (const [action, before] of this.heldMs) {
      if (!this.play.isDown(action)) {
        this.heldMs.delete(action);
        continue;
      }
      this.heldMs.set(action, before + deltaMs);
      const seconds = (before - HOLD_DELAY_MS) / 1000;
      const gathers = KEYS[action]?.dial === 'aim' || isArranging(this.model);
      const stepsASecond = gathers ? Math.min(isArranging(this.model) ? 110 : 550, 20 + 420 * seconds * seconds) : 22;
      if (seconds > 0) this.turn(action, (stepsASecond * deltaMs) / 1000);
    }
    return this.readPad(deltaMs / 1000) || this.heldMs.size > 0;
  }

  private turn(action: string, wholeSteps: number): void {
    const { model, play } = this;
    const key = KEYS[action];
    if (!key) return;
    const { dial, way } = key;
    const steps = wholeSteps * (play.isDown('fine') ? FINE : 1);
    if (isArranging(model)) this.mover.push(along(CENTRE, way, steps * MOVE_STEP_METRES));
    else if (dial === 'aim') this.cue.swing(-way.x * steps * AIM_STEP);
    else if (dial === 'power') adjust(model, { power: clamp(model.draft.power + way.y * steps * POWER_STEP) });
    else adjust(model, { tip: withinBall(along(model.draft.tip, way, steps * TIP_STEP)) });
  }

  private readPad(seconds: number): boolean {
    const { model, play } = this;
    // Cubed, so that the first half of the stick's way is for fine work.
    const left = { x: play.axis('leftX') ** 3, y: -(play.axis('leftY') ** 3) };
    const pull = play.axis('RT');
    if (isArranging(model)) {
      if (left.x || left.y) this.mover.push(along(CENTRE, left, seconds * TABLES[play.state.table].halfLength));
    } else if (left.x) {
      this.cue.swing(-left.x * seconds * 110 * DEGREE);
    }

    if (pull === 0) {
      if (typeof this.trigger === 'number') adjust(model, { power: this.trigger });
      this.trigger = undefined;
    } else if (this.trigger !== 'spent') {
      this.trigger ??= model.draft.power;
      adjust(model, { power: pull });
    }
    return [left.x, left.y, pull].some((value) => value !== 0);
  }
}
