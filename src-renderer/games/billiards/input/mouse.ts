import { at } from '#core/at.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { along, distance, type Point } from '#core/games/billiards/physics/vector.ts';
import { movable, strikers } from '#core/games/billiards/play.ts';
import { isOnTheEight } from '#core/games/billiards/rules/eight-ball.ts';
import { ballsOn } from '#core/games/billiards/state.ts';
import { type ScreenPoint, unproject } from '#graphics/camera.ts';
import { clamp } from '#graphics/easing.ts';
import type { Pointer } from '#input/pointer.ts';
import {
  adjust,
  adviceOf,
  interrupt,
  isArranging,
  isAtTable,
  type Mode,
  type Model,
  type TablePlay,
  taskOf,
} from '../model/model.ts';
import { restingPose } from '../model/poses.ts';
import type { BallMover } from './ball-mover.ts';
import type { Cue } from './cue.ts';
import { AIM_STEP, FINE } from './steering.ts';

// Distances are shares of half the table's length on screen, so that gestures feel alike on every table and screen.
const FULL_PULL = 0.5;
/** A shorter pull is no shot, which is one way to cancel. */
const SLACK = 0.014;
/** After keys or the wheel have aimed, a nudged mouse must not undo their work. */
const RETAKE = 0.025;
/** A pull this near the coach's power takes it. */
const ADVICE_SNAP = 0.04;

/** Aims at the pointer; a press, a pull back and a release make the shot. */
export class Mouse {
  private readonly cue: Cue;
  private readonly mover: BallMover;
  private readonly play: TablePlay;
  private readonly model: Model;

  constructor(cue: Cue, mover: BallMover) {
    this.cue = cue;
    this.mover = mover;
    this.play = cue.play;
    this.model = cue.model;
  }

  /** Returns the cursor to show. */
  handle(pointer: Pointer): string | undefined {
    const { cue, play, model } = this;
    if (!model.camera) return undefined;
    const point = unproject(model.camera, pointer.x, pointer.y, 0);
    const previous = cue.pointer ?? pointer;
    cue.pointer = pointer.kind === 'leave' ? undefined : pointer;
    if (pointer.kind === 'leave') cue.cancelGesture();
    else if (!isAtTable(play, model)) this.whileWaiting(pointer);
    else if (pointer.kind === 'move') this.move(pointer, previous, point);
    else if (pointer.kind === 'down') this.press(pointer, point);
    else if (pointer.kind === 'up') this.release(point);
    else if (!isArranging(model)) cue.swing(-Math.sign(pointer.wheel) * AIM_STEP * (pointer.shift ? FINE : 0.5));
    return isAtTable(play, model) ? this.cursor(point) : undefined;
  }

  private whileWaiting({ kind }: Pointer): void {
    const { cue, model } = this;
    if (kind === 'down' && model.mode.kind === 'watching') model.mode = model.mode.task;
    else if (kind === 'down' || kind === 'up') cue.hurry(kind === 'down');
    else if (kind === 'move') cue.parkedAt = undefined;
  }

  private cursor(point: Point): string {
    const { mode, draft, crosshair } = this.model;
    const { state } = this.play;
    if (mode.kind === 'pulling' || mode.kind === 'dragging') return 'grabbing';
    if (state.question) return this.ballAt(point, ballsOn(state)) === undefined ? 'default' : 'pointer';
    if (this.ballAt(point, this.grabbable(0)) !== undefined) return 'grab';
    // The crosshair stands in for the cursor while it follows the pointer.
    const aimed = along(at(state.balls, draft.ball), draft.aim, crosshair.reach);
    return crosshair.pointed && mode.kind === 'aiming' && distance(aimed, point) < 1e-6 ? 'none' : 'default';
  }

  /** Half the table's length, in pixels. */
  private get unit(): number {
    return TABLES[this.play.state.table].halfLength * (this.model.layout?.scale ?? 1);
  }

  private ballAt(point: Point, numbers: readonly number[]): number | undefined {
    const { state } = this.play;
    const away = (number: number) => distance(restingPose(state, number, Infinity) ?? at(state.balls, number), point);
    const [nearest] = numbers.toSorted((a, b) => away(a) - away(b));
    return nearest !== undefined && away(nearest) < TABLES[state.table].ballRadius * 1.4 ? nearest : undefined;
  }

  /** The left button on an object ball aims at it, so those are moved with the right button or while arranging. */
  private grabbable(button: number): number[] {
    const { model, play } = this;
    const any = isArranging(model) || button === 2;
    return movable(play.state).filter((ball) => any || ball === model.draft.ball || play.state.tray.includes(ball));
  }

  private move(pointer: Pointer, previous: ScreenPoint, point: Point): void {
    const { cue, model, play } = this;
    const { mode, draft } = model;
    if (mode.kind === 'dragging') {
      this.mover.drag(mode.carried.ball, point);
    } else if (mode.kind === 'pulling') {
      this.pull(mode, pointer);
    } else if (play.state.question === 'penalty') {
      adjust(model, { ball: this.ballAt(point, ballsOn(play.state)) ?? draft.ball });
    } else if (pointer.shift) {
      const sideways = (previous.y - pointer.y) * draft.aim.x - (pointer.x - previous.x) * draft.aim.y;
      cue.swing((sideways / this.unit) * FINE);
    } else if (taskOf(model).kind === 'aiming') {
      if (cue.parkedAt && distance(cue.parkedAt, pointer) > RETAKE * this.unit) cue.parkedAt = undefined;
      cue.followPointer();
    }
  }

  private pull(mode: Mode & { kind: 'pulling' }, pointer: ScreenPoint): void {
    const { model, unit } = this;
    const { aim } = model.draft;
    const pulled = ((mode.from.x - pointer.x) * aim.x + (pointer.y - mode.from.y) * aim.y) / unit;
    const moved = mode.moved || distance(mode.from, pointer) > SLACK * unit;
    const power = clamp((pulled - SLACK) / FULL_PULL);
    const advised = adviceOf(model)?.stroke.power ?? Infinity;
    model.mode = { ...mode, moved, taut: pulled > SLACK };
    if (moved) adjust(model, { power: Math.abs(power - advised) < ADVICE_SNAP ? advised : power });
  }

  private press({ x, y, button }: Pointer, point: Point): void {
    const { cue, model, play, mover } = this;
    if (cue.cancelGesture()) return;
    const grabbed = this.ballAt(point, this.grabbable(button));
    if (play.state.question) {
      const ball = this.ballAt(point, ballsOn(play.state));
      if (ball !== undefined && button === 0) play.act({ type: 'take', ball });
    } else if (grabbed !== undefined) {
      mover.putDown();
      if (isArranging(model)) adjust(model, { ball: grabbed });
      mover.drag(grabbed, point);
    } else if (button !== 0) {
      this.free();
    } else if (!isArranging(model)) {
      interrupt(model, { kind: 'pulling', from: { x, y }, power: model.draft.power, moved: false, taut: false });
    }
  }

  private release(point: Point): void {
    const { cue } = this;
    const { mode } = this.model;
    cue.hurry(false);
    if (mode.kind === 'dragging') {
      this.mover.putDown();
    } else if (mode.kind === 'pulling' && mode.taut) {
      cue.shoot();
    } else if (mode.kind === 'pulling') {
      cue.cancelGesture();
      if (!mode.moved) this.click(point);
    }
  }

  private click(point: Point): void {
    const { model } = this;
    const { state } = this.play;
    const striker = this.ballAt(point, strikers(state));
    const pocket = TABLES[state.table].pockets.findIndex((each) => distance(each, point) < each.radius);
    this.cue.confirm();
    if (striker !== undefined && striker !== model.draft.ball) {
      adjust(model, { ball: striker });
      this.free();
    } else if (pocket >= 0 && isOnTheEight(state)) adjust(model, { pocket });
    else if (model.mode.kind === 'held') this.free();
    else model.mode = { kind: 'held' };
  }

  private free(): void {
    this.cue.dropAdvice();
    this.cue.parkedAt = undefined;
    this.cue.followPointer();
  }
}
