import { at } from '#core/at.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { along, distance, type Point } from '#core/games/billiards/physics/vector.ts';
import { movable, strikers, takeable } from '#core/games/billiards/play.ts';
import { isOnTheEight } from '#core/games/billiards/rules/eight-ball.ts';
import { type ScreenPoint, unproject } from '#graphics/camera.ts';
import { clamp } from '#graphics/easing.ts';
import type { Pointer } from '#input/pointer.ts';
import {
  adjust,
  adviceOf,
  interrupt,
  isArranging,
  isAtTable,
  isDownTheCue,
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
/** Down the cue: the radians that a sideways drag turns at first, and the distance at which it turns twice as much. */
const TURN = 0.2;
const TURN_DOUBLES = 0.24;

function turned({ x, y }: Point, angle: number): Point {
  return { x: x * Math.cos(angle) - y * Math.sin(angle), y: x * Math.sin(angle) + y * Math.cos(angle) };
}

/** From above it aims at the pointer, and down the cue by dragging. A press, a pull back and a release make the shot. */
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
    const point = unproject(model.camera, pointer.x, pointer.y, TABLES[play.state.table].ballRadius);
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
    if (mode.kind === 'turning') return 'ew-resize';
    if (mode.kind === 'pulling' || mode.kind === 'dragging') return 'grabbing';
    if (state.question) return this.ballAt(point, takeable(state)) === undefined ? 'default' : 'pointer';
    if (this.ballAt(point, this.grabbable(0)) !== undefined) return 'grab';
    // The crosshair stands in for the cursor while it follows the pointer.
    const aimed = along(at(state.balls, draft.ball), draft.aim, crosshair.reach);
    return crosshair.pointed && mode.kind === 'aiming' && distance(aimed, point) < 1e-3 ? 'none' : 'default';
  }

  /** Half the table's length, in pixels. */
  private get unit(): number {
    return TABLES[this.play.state.table].halfLength * (this.model.layout?.scale ?? 1);
  }

  /** With y upwards. */
  private get aimOnScreen(): Point {
    return isDownTheCue(this.model) ? { x: 0, y: 1 } : this.model.draft.aim;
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
    const inTray = (ball: number) => play.state.tray.includes(ball);
    return movable(play.state).filter((ball) =>
      inTray(ball) ? !isDownTheCue(model) : any || ball === model.draft.ball,
    );
  }

  private move(pointer: Pointer, previous: ScreenPoint, point: Point): void {
    const { cue, model, play } = this;
    const { mode, draft } = model;
    const aim = this.aimOnScreen;
    if (mode.kind === 'dragging') {
      this.mover.drag(mode.carried.ball, point);
    } else if (mode.kind === 'pulling') {
      this.pull(mode, pointer);
    } else if (mode.kind === 'turning') {
      const dragged = (mode.from.x - pointer.x) / this.unit;
      const angle = pointer.shift ? FINE * TURN * dragged : TURN * dragged * (1 + (dragged / TURN_DOUBLES) ** 2);
      adjust(model, { aim: turned(mode.aim, angle) });
    } else if (play.state.question) {
      adjust(model, { ball: this.ballAt(point, takeable(play.state)) ?? draft.ball });
    } else if (pointer.shift) {
      const sideways = (previous.y - pointer.y) * aim.x - (pointer.x - previous.x) * aim.y;
      cue.swing((sideways / this.unit) * FINE);
    } else if (taskOf(model).kind === 'aiming') {
      if (cue.parkedAt && distance(cue.parkedAt, pointer) > RETAKE * this.unit) cue.parkedAt = undefined;
      cue.followPointer();
    }
  }

  private pull(mode: Mode & { kind: 'pulling' }, pointer: ScreenPoint): void {
    const { model, unit } = this;
    const aim = this.aimOnScreen;
    const pulled = ((mode.from.x - pointer.x) * aim.x + (pointer.y - mode.from.y) * aim.y) / unit;
    const moved = mode.moved || distance(mode.from, pointer) > SLACK * unit;
    if (moved && !mode.moved && isDownTheCue(model) && Math.abs(pointer.x - mode.from.x) > pulled * unit) {
      interrupt(model, { kind: 'turning', from: { x: pointer.x, y: pointer.y }, aim: model.draft.aim });
      return;
    }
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
      const ball = this.ballAt(point, takeable(play.state));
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
    } else if (cue.cancelGesture() && mode.kind === 'pulling') {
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
    else if (isDownTheCue(model)) this.aimOnce(point);
    else if (model.mode.kind === 'held') this.free();
    else model.mode = { kind: 'held' };
  }

  private aimOnce(point: Point): void {
    this.cue.dropAdvice();
    this.cue.aimAt(point, false);
  }

  private free(): void {
    this.cue.dropAdvice();
    this.cue.parkedAt = undefined;
    this.cue.followPointer();
  }
}
