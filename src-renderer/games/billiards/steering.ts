import { TABLES } from '#core/games/billiards/physics/table.ts';
import { along, CENTRE, length, nudged, type Point } from '#core/games/billiards/physics/vector.ts';
import { MAX_TIP } from '#core/games/billiards/shot.ts';
import { clamp } from '#graphics/easing.ts';
import type { Carrier } from './carrier.ts';
import type { Hand } from './hand.ts';
import type { TablePlay } from './types.ts';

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
  private readonly hand: Hand;
  private readonly carrier: Carrier;
  private readonly onAim: () => void;
  private readonly heldMs = new Map<string, number>();
  /** The power from before the trigger was pulled. `spent`: it was pulled for something else, and must be let go first. */
  private trigger: number | 'spent' | undefined;

  constructor(play: TablePlay, hand: Hand, carrier: Carrier, onAim: () => void) {
    this.play = play;
    this.hand = hand;
    this.carrier = carrier;
    this.onAim = onAim;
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
      const gathers = KEYS[action]?.dial === 'aim' || this.hand.arranging;
      const stepsASecond = gathers ? Math.min(this.hand.arranging ? 110 : 550, 20 + 420 * seconds * seconds) : 22;
      if (seconds > 0) this.turn(action, (stepsASecond * deltaMs) / 1000);
    }
    return this.readPad(deltaMs / 1000) || this.heldMs.size > 0;
  }

  private turn(action: string, wholeSteps: number): void {
    const { hand, play } = this;
    const key = KEYS[action];
    if (!key) return;
    const { dial, way } = key;
    const steps = wholeSteps * (play.isDown('fine') ? FINE : 1);
    if (hand.arranging) this.carrier.push(along(CENTRE, way, steps * MOVE_STEP_METRES));
    else if (dial === 'aim') this.swing(-way.x * steps * AIM_STEP);
    else if (dial === 'power') hand.power = clamp(hand.power + way.y * steps * POWER_STEP);
    else hand.tip = withinBall(along(hand.tip, way, steps * TIP_STEP));
  }

  private swing(angle: number): void {
    this.hand.aim = nudged(this.hand.aim, angle);
    this.onAim();
  }

  private readPad(seconds: number): boolean {
    const { hand, play } = this;
    // Cubed, so that the first half of the stick's way is for fine work.
    const left = { x: play.axis('leftX') ** 3, y: -(play.axis('leftY') ** 3) };
    const pull = play.axis('RT');
    if (hand.arranging) {
      if (left.x || left.y) this.carrier.push(along(CENTRE, left, seconds * TABLES[play.state.table].halfLength));
    } else if (left.x) {
      this.swing(-left.x * seconds * 110 * DEGREE);
    }

    if (pull === 0) {
      if (typeof this.trigger === 'number') hand.power = this.trigger;
      this.trigger = undefined;
    } else if (this.trigger !== 'spent') {
      this.trigger ??= hand.power;
      hand.power = pull;
    }
    return [left.x, left.y, pull].some((value) => value !== 0);
  }
}
