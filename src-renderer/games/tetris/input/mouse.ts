import { at } from '#core/at.ts';
import { shapeOf } from '#core/games/tetris/pieces.ts';
import { fits, WIDTH } from '#core/games/tetris/stack.ts';
import {
  type Command,
  type Event,
  HELD_KEYS,
  type Input,
  type SeatIndex,
  type State,
  type Well,
} from '#core/games/tetris/state.ts';
import { clamp } from '#graphics/easing.ts';
import type { Pointer } from '#input/pointer.ts';
import type { Play } from '#runtime/game-module.ts';
import { isOnHoldTray, type Layout, nearestSeat, pointInWell } from '../model/layout.ts';
import type { MouseSeats } from '../model/model.ts';
import { REFUSAL } from '../view/sounds.ts';

/** No faster than keys: a step takes as long as a held key's standard repeat, and a turn as a very quick tap. */
const STEP_TICKS = 4;
const TURN_TICKS = 8;
/** A button that is down for longer lowers the piece instead of dropping it. */
const CLICK_MS = 220;
/** In cells. A hand at rest between two places must not make the piece shiver. */
const TREMOR = 0.1;
/** A touchpad sends one swipe as many small movements, of which only the first turns. */
const NOTCH_PX = 50;
const SWIPE_GAP_MS = 150;
/** A wheel left spinning must not go on turning the piece. */
const MOST_WAITING_TURNS = 2;

type MousePlay = Pick<Play<State, Input>, 'state' | 'tick' | 'localSeats' | 'act' | 'redraw' | 'sound'>;

/** What the mouse has asked of the falling piece. It is forgotten with that piece, so that no click carries over. */
interface Orders {
  turns: ('cw' | 'ccw')[];
  /** Where the left button went down. The piece goes there, wherever the pointer has gone since. */
  click?: { x: number; heldMs: number; released: boolean } | undefined;
  /** A step would spoil the spin that it has just made, so it stays until the pointer moves. */
  spun: boolean;
}

function noOrders(): Orders {
  return { turns: [], spun: false };
}

/** Plays a well by tapping its keys. It does nothing until the playfield is clicked. */
export class Mouse {
  private readonly play: MousePlay;
  private readonly seats: MouseSeats;
  /** In cells from the well's left wall. */
  private x = 0;
  private orders = noOrders();
  private readyAt = 0;
  private wheeledMs = Number.NEGATIVE_INFINITY;

  constructor(play: MousePlay, seats: MouseSeats) {
    this.play = play;
    this.seats = seats;
  }

  /** Returns the cursor to show. */
  onPointer(pointer: Pointer, layout: Layout): string | undefined {
    const { state, localSeats } = this.play;
    const seat = this.seats.seat ?? nearestSeat(layout, localSeats, pointer);
    const point = pointInWell(layout, seat, pointer);
    if (this.seats.seat === undefined) return this.offer(pointer, seat, point.x);

    const well = at(state.wells, seat);
    const onTray = state.rules.hold && isOnHoldTray(layout, point);
    if (Math.abs(point.x - this.x) > TREMOR) {
      this.x = point.x;
      this.orders.spun = false;
    }
    if (pointer.kind === 'wheel') this.roll(pointer.wheel);
    else if (pointer.kind === 'down') this.press(well, onTray && pointer.button === 0 ? 1 : pointer.button);
    else if (pointer.kind === 'leave' || (pointer.kind === 'up' && pointer.button === 0)) this.lift(well, pointer);
    if (this.work(well)) this.play.redraw();
    return onTray && well.canHold ? 'pointer' : undefined;
  }

  onEvent(event: Event): void {
    if (event.seat === this.seats.seat && ['lock', 'hold', 'set-up'].includes(event.type)) this.orders = noOrders();
  }

  /** True while it has more to do. */
  update(deltaMs: number): boolean {
    if (this.seats.seat === undefined) return false;
    const well = at(this.play.state.wells, this.seats.seat);
    const { click } = this.orders;
    if (click && !click.released) {
      click.heldMs += deltaMs;
      if (click.heldMs >= CLICK_MS) {
        this.orders.click = undefined;
        this.send(well, 'soft');
      }
    }
    return this.work(well);
  }

  /** A key or button of this well was pressed. The other of two people leaves the mouse alone. */
  yieldTo(seat: SeatIndex): void {
    if (seat === (this.seats.seat ?? this.seats.offered)) this.stop();
  }

  stop(): void {
    if (this.seats.seat !== undefined) this.play.act([this.seats.seat, 'soft-up']);
    this.seats.seat = undefined;
    this.seats.offered = undefined;
    this.orders = noOrders();
  }

  private offer({ kind, button }: Pointer, seat: SeatIndex, x: number): string | undefined {
    const before = this.seats.offered;
    // The finesse drill counts key presses, and to the rules every column that the mouse crosses is one.
    const allowed = !this.play.state.rules.finesseDrill;
    const taken = allowed && kind === 'down' && button === 0;
    this.seats.offered = taken || kind === 'leave' ? undefined : seat;
    if (taken) {
      for (const key of HELD_KEYS) this.play.act([seat, `${key}-up`]);
      this.seats.seat = seat;
      this.x = x;
      this.readyAt = 0;
    }
    if (taken || this.seats.offered !== before) this.play.redraw();
    return allowed && !taken ? 'pointer' : undefined;
  }

  private press(well: Well, button: number): void {
    if (this.orders.click?.released) return;
    if (button === 2) this.orderTurn('cw');
    else if (button === 1) this.send(well, 'hold');
    // The drop comes later than the press, so the rules' guard against a late one would not catch it.
    else if (button === 0) this.orders.click = { x: this.x, heldMs: 0, released: false };
    if (this.play.tick < well.dropFrom) this.orders.click = undefined;
  }

  private lift(well: Well, { kind }: Pointer): void {
    const { click } = this.orders;
    this.play.act([well.seat, 'soft-up']);
    if (click && kind === 'up') click.released = true;
    else if (!click?.released) this.orders.click = undefined;
  }

  private roll(pixels: number): void {
    if (pixels === 0) return;
    const nowMs = performance.now();
    const counts = Math.abs(pixels) >= NOTCH_PX || nowMs - this.wheeledMs >= SWIPE_GAP_MS;
    this.wheeledMs = nowMs;
    if (counts && !this.orders.click?.released) this.orderTurn(pixels > 0 ? 'cw' : 'ccw');
  }

  private orderTurn(turn: 'cw' | 'ccw'): void {
    if (this.orders.turns.length < MOST_WAITING_TURNS) this.orders.turns.push(turn);
  }

  /** Gives the next key if its time has come: turns first, then steps, then the drop. True while more may follow. */
  private work(well: Well): boolean {
    const { orders } = this;
    const step = orders.spun ? undefined : stepTowards(well, orders.click?.x ?? this.x);
    const key = orders.turns[0] ?? step;
    if (!key) {
      if (!orders.click?.released) return orders.click !== undefined;
      orders.click = undefined;
      this.send(well, 'drop');
    } else if (this.play.tick >= this.readyAt) {
      const turning = orders.turns.shift() !== undefined;
      this.send(well, key);
      if (key === 'left' || key === 'right') this.play.act([well.seat, `${key}-up`]);
      this.readyAt = this.play.tick + (turning ? TURN_TICKS : STEP_TICKS);
      orders.spun = well.falling.spin !== 'none';
    }
    return true;
  }

  private send(well: Well, command: Command): void {
    if (!well.falling.byMouse) this.play.act([well.seat, 'mouse']);
    if (!this.play.act([well.seat, command])) this.play.sound.play(REFUSAL);
  }
}

/** The step that brings the piece's middle nearer to `x`, if there is room for it. */
function stepTowards({ falling: { piece }, stack }: Well, x: number): 'left' | 'right' | undefined {
  const { left, right } = shapeOf(piece.kind, piece.facing);
  const width = right - left + 1;
  const way = Math.sign(clamp(Math.round(x - width / 2), 0, WIDTH - width) - (piece.x + left));
  if (way === 0 || !fits(stack.rows, piece, way)) return undefined;
  return way < 0 ? 'left' : 'right';
}
