import { at } from '#core/at.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { along, distance, dot, nudged, type Point } from '#core/games/billiards/physics/vector.ts';
import { movable, strikers } from '#core/games/billiards/play.ts';
import { isOnTheEight } from '#core/games/billiards/rules/eight-ball.ts';
import { ballsOn } from '#core/games/billiards/state.ts';
import { clamp } from '#graphics/easing.ts';
import type { Pointer } from '#input/pointer.ts';
import type { TableControls } from './controls.ts';
import { restingPose } from './poses.ts';
import { AIM_STEP, FINE } from './steering.ts';

// Distances are shares of half the table's length, so that gestures feel alike on every table and screen.
const FULL_PULL = 0.5;
/** A shorter pull is no shot, which is one way to cancel. */
const SLACK = 0.014;
/** After keys or the wheel have aimed, a nudged mouse must not undo their work. */
const RETAKE = 0.025;
/** A pull this near the coach's power takes it. */
const ADVICE_SNAP = 0.04;

/** Aims at the pointer; a press, a pull back and a release make the shot. */
export class Mouse {
  private readonly controls: TableControls;
  private point: Point | undefined;
  /** Where the pointer was when something else took the aim from it. */
  private parked: Point | undefined;
  private gesture:
    | { kind: 'pull'; from: Point; power: number; taut: boolean; moved: boolean }
    | { kind: 'drag' }
    | undefined;

  constructor(controls: TableControls) {
    this.controls = controls;
  }

  get isPulling(): boolean {
    return this.gesture?.kind === 'pull' && this.gesture.moved;
  }

  park(): void {
    this.controls.hand.pointed = false;
    this.parked = this.point;
  }

  /** Aims at the pointer if that is what the player aims with. */
  resumeAim(): void {
    if (this.point && !this.parked) this.controls.hand.aimAt(this.controls.play.state, this.point, true);
  }

  /** False when there was no gesture. */
  cancel(): boolean {
    const { gesture } = this;
    this.gesture = undefined;
    if (gesture?.kind === 'pull') this.controls.hand.power = gesture.power;
    else if (gesture) this.controls.hand.carried = null;
    return gesture !== undefined;
  }

  /** Returns the cursor to show. */
  handle(pointer: Pointer, point: Point): string | undefined {
    const { controls } = this;
    const previous = this.point ?? point;
    this.point = pointer.kind === 'leave' ? undefined : point;
    if (pointer.kind === 'leave') this.cancel();
    else if (!controls.atTable) this.whileRolling(pointer);
    else if (pointer.kind === 'move') this.move(point, previous, pointer.shift);
    else if (pointer.kind === 'down') this.press(point, pointer.button);
    else if (pointer.kind === 'up') this.release(point);
    else if (!controls.hand.arranging) this.swing(-Math.sign(pointer.wheel) * AIM_STEP * (pointer.shift ? FINE : 0.5));
    return controls.atTable ? this.cursor(point) : undefined;
  }

  private whileRolling({ kind }: Pointer): void {
    if (kind === 'down' && this.controls.scene.watching) this.controls.scene.watching = null;
    else if (kind === 'down' || kind === 'up') this.controls.hurry(kind === 'down');
    else if (kind === 'move') this.parked = undefined;
  }

  private cursor(point: Point): string {
    const { hand, play } = this.controls;
    if (this.gesture) return 'grabbing';
    if (play.state.question) return this.ballAt(point, ballsOn(play.state)) === undefined ? 'default' : 'pointer';
    if (this.ballAt(point, this.grabbable(0)) !== undefined) return 'grab';
    // The crosshair stands in for the cursor while it follows the pointer.
    const crosshair = along(at(play.state.balls, hand.ball), hand.aim, hand.reach);
    return hand.pointed && !hand.held && !hand.arranging && distance(crosshair, point) < 1e-6 ? 'none' : 'default';
  }

  private get unit(): number {
    return TABLES[this.controls.play.state.table].halfLength;
  }

  private ballAt(point: Point, numbers: readonly number[]): number | undefined {
    const { state } = this.controls.play;
    const away = (number: number) => distance(restingPose(state, number, Infinity) ?? at(state.balls, number), point);
    const [nearest] = numbers.toSorted((a, b) => away(a) - away(b));
    return nearest !== undefined && away(nearest) < TABLES[state.table].ballRadius * 1.4 ? nearest : undefined;
  }

  /** The left button on an object ball aims at it, so those are moved with the right button or while arranging. */
  private grabbable(button: number): number[] {
    const { hand, play } = this.controls;
    const any = hand.arranging || button === 2;
    return movable(play.state).filter((number) => any || number === hand.ball || play.state.tray.includes(number));
  }

  private swing(angle: number): void {
    this.controls.hand.aim = nudged(this.controls.hand.aim, angle);
    this.park();
  }

  private move(point: Point, previous: Point, fine: boolean): void {
    const { hand, play, carrier } = this.controls;
    const { gesture } = this;
    if (gesture?.kind === 'drag') {
      if (hand.carried) carrier.carryTo(hand.carried.ball, point);
    } else if (gesture) {
      const pulled = dot({ x: gesture.from.x - point.x, y: gesture.from.y - point.y }, hand.aim) / this.unit;
      gesture.taut = pulled > SLACK;
      gesture.moved ||= distance(gesture.from, point) > SLACK * this.unit;
      const power = clamp((pulled - SLACK) / FULL_PULL);
      const advised = hand.advice?.stroke.power ?? Infinity;
      if (gesture.moved) hand.power = Math.abs(power - advised) < ADVICE_SNAP ? advised : power;
    } else if (play.state.question === 'penalty') {
      hand.ball = this.ballAt(point, ballsOn(play.state)) ?? hand.ball;
    } else if (fine) {
      const sideways = (point.y - previous.y) * hand.aim.x - (point.x - previous.x) * hand.aim.y;
      this.swing((sideways / this.unit) * FINE);
    } else if (!hand.held && !hand.arranging) {
      if (this.parked && distance(this.parked, point) > RETAKE * this.unit) this.parked = undefined;
      this.resumeAim();
    }
  }

  private press(point: Point, button: number): void {
    const { hand, play, carrier } = this.controls;
    if (this.cancel()) return;
    const grabbed = this.ballAt(point, this.grabbable(button));
    if (play.state.question) {
      const ball = this.ballAt(point, ballsOn(play.state));
      if (ball !== undefined && button === 0) play.act({ type: 'take', ball });
    } else if (grabbed !== undefined) {
      carrier.putDown();
      if (hand.arranging) hand.ball = grabbed;
      carrier.carryTo(grabbed, point);
      this.gesture = { kind: 'drag' };
    } else if (button !== 0) {
      this.free();
    } else if (!hand.arranging) {
      this.gesture = { kind: 'pull', from: point, power: hand.power, taut: false, moved: false };
    }
  }

  private release(point: Point): void {
    const { gesture, controls } = this;
    this.gesture = undefined;
    controls.hurry(false);
    if (!gesture) return;
    if (gesture.kind === 'drag') controls.carrier.putDown();
    else if (gesture.taut) controls.shoot();
    else if (gesture.moved) controls.hand.power = gesture.power;
    else this.click(point);
  }

  private click(point: Point): void {
    const { hand, play } = this.controls;
    const { state } = play;
    const striker = this.ballAt(point, strikers(state));
    const pocket = TABLES[state.table].pockets.findIndex((each) => distance(each, point) < each.radius);
    this.controls.tick();
    if (striker !== undefined && striker !== hand.ball) {
      hand.ball = striker;
      this.free();
    } else if (pocket >= 0 && isOnTheEight(state)) hand.pocket = pocket;
    else if (hand.held) this.free();
    else hand.held = true;
  }

  private free(): void {
    this.controls.aids.dropAdvice();
    this.parked = undefined;
    this.resumeAim();
  }
}
