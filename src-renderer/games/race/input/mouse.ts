import { CAR_LENGTH, LANES } from '#core/games/race/road.ts';
import type { Pedal, Racer, Road } from '#core/games/race/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { clamp } from '#graphics/easing.ts';

/** It changes lane no more often than a finger can press a key. */
const STEER_TICKS = TICKS_PER_SECOND / 10;
/** How far past a dividing line the pointer must go, in lanes: each change costs speed, and hands tremble. */
const SLACK = 0.08;
/** By their bits in `MouseEvent.buttons`. */
const PEDALS = [
  [1, 'gas'],
  [2, 'brake'],
] as const;

function isInNarrowing({ distance }: Racer, { things }: Road): boolean {
  return things.some(
    ({ kind, at, length }) => kind === 'narrowing' && at < distance && distance < at + length + CAR_LENGTH,
  );
}

/** Works out the key presses that a mouse stands for. It does nothing until one of its buttons is pressed. */
export class Mouse {
  pedal: Pedal | undefined;
  /** The lane under the pointer, while the mouse drives. */
  private lane: number | undefined;
  private buttons = 0;
  private nextSteerTick = 0;
  /** A narrowing has thrown the car out of `lane`. Steering straight back would hit the rail again and again. */
  private barred = false;

  get drives(): boolean {
    return this.lane !== undefined;
  }

  /** `across` is in lanes, as `Racer.x` is. Of two buttons held, the later wins. */
  point(across: number, buttons: number): void {
    const held = PEDALS.filter(([bit]) => buttons & bit);
    const pressed = held.find(([bit]) => !(this.buttons & bit));
    this.buttons = buttons;
    if (!pressed && !this.drives) return;
    if (pressed || held.length < PEDALS.length) this.pedal = (pressed ?? held[0])?.[1];
    if (this.lane !== undefined && Math.abs(across - this.lane) <= 0.5 + SLACK) return;
    const lane = clamp(Math.round(across), 0, LANES - 1);
    if (lane !== this.lane) this.barred = false;
    this.lane = lane;
  }

  lift(): void {
    this.buttons = 0;
    this.pedal = undefined;
  }

  /** It stays out of the driving until the next press, even if a button is still down. */
  giveWay(): void {
    this.lane = undefined;
    this.pedal = undefined;
  }

  metRail(): void {
    this.barred = true;
  }

  /** The press that takes the car towards the pointer's lane, if one is due. */
  steer(racer: Racer, road: Road, tick: number): 'left' | 'right' | undefined {
    if (this.lane === undefined || tick < this.nextSteerTick) return undefined;
    this.barred &&= isInNarrowing(racer, road);
    const lane = this.barred ? clamp(this.lane, 1, LANES - 2) : this.lane;
    if (lane === racer.lane) return undefined;
    this.nextSteerTick = tick + STEER_TICKS;
    return lane < racer.lane ? 'left' : 'right';
  }
}
