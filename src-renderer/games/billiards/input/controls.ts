import { at } from '#core/at.ts';
import { CENTRE } from '#core/games/billiards/physics/vector.ts';
import { movable, strikers, takeable } from '#core/games/billiards/play.ts';
import { MAX_RAISE } from '#core/games/billiards/shot.ts';
import type { Event } from '#core/games/billiards/state.ts';
import type { Pointer } from '#input/pointer.ts';
import type { Controls } from '#runtime/game-module.ts';
import { adjust, canAim, interrupt, isArranging, isAtTable, type Model, type TablePlay } from '../model/model.ts';
import { type Draft, strokeOf } from '../model/stroke.ts';
import { Aids } from './aids.ts';
import { BallMover } from './ball-mover.ts';
import { Cue } from './cue.ts';
import { Mouse } from './mouse.ts';
import { cycleZoom, switchSight } from './outlook.ts';
import { Steering } from './steering.ts';

/** The slow replay starts with the cue still on its way to the ball. */
const WATCH_FROM_SECONDS = -0.12;
const RAISE_STEP = Math.PI / 18;

function after(items: readonly number[], item: number, step: number): number {
  return items.at((items.indexOf(item) + step) % items.length) ?? item;
}

export class TableControls implements Controls<Event> {
  readonly aids: Aids;
  private readonly play: TablePlay;
  private readonly model: Model;
  private readonly cue: Cue;
  private readonly mover: BallMover;
  private readonly mouse: Mouse;
  private readonly steering: Steering;

  constructor(play: TablePlay, model: Model) {
    this.play = play;
    this.model = model;
    this.cue = new Cue(play, model);
    this.mover = new BallMover(play, model);
    this.aids = new Aids(this.cue);
    this.mouse = new Mouse(this.cue, this.mover);
    this.steering = new Steering(this.cue, this.mover);
    this.cue.prepare();
  }

  onAction(action: string, down: boolean): void {
    const { model } = this;
    if (action === 'fast') this.cue.hurry(down);
    else if (!down || action === 'fine') return;
    else if (action === 'sight' || action === 'zoom') this.look(action);
    else if (model.mode.kind === 'watching') model.mode = model.mode.task;
    else if (isAtTable(this.play, model)) this.act(action);
    else if (action === 'shoot') this.cue.hurryComputer();
  }

  /** For the panels' buttons. */
  tap(action: string): void {
    if (this.play.paused) return;
    this.onAction(action, true);
    this.onAction(action, false);
    this.play.redraw();
  }

  /** For the panels' dials. */
  dial(change: Partial<Draft>): void {
    if (!canAim(this.play, this.model)) return;
    adjust(this.model, change);
    this.play.redraw();
  }

  onPointer(pointer: Pointer): string | undefined {
    this.play.redraw();
    return this.mouse.handle(pointer);
  }

  onEvent(event: Event): void {
    this.cue.prepare();
    if (event.type !== 'settled') return;
    if (event.capped) this.play.desktop.log(`A shot reached the event cap: ${JSON.stringify(this.play.state.shot)}`);
    this.cue.hurry(false);
    this.steering.letGo();
  }

  update(deltaMs: number): boolean {
    // Another seat's answer to a question changes the turn with no event.
    this.cue.prepare();
    return isAtTable(this.play, this.model) && !this.play.state.question && this.steering.update(deltaMs);
  }

  resume(): void {
    this.cue.prepare();
  }

  suspend(): void {
    this.cue.cancelGesture();
    this.cue.hurry(false);
    this.steering.letGo();
    this.aids.stopCoach();
    this.mover.release();
  }

  destroy(): void {
    this.aids.destroy();
  }

  private look(action: 'sight' | 'zoom'): void {
    const { cue, play } = this;
    if (action === 'zoom' && (isArranging(this.model) || this.isStickAiming)) return;
    cue.cancelGesture();
    cue.parkPointer();
    if (action === 'sight') switchSight(play);
    else cycleZoom(play);
    cue.confirm();
  }

  /** The left stick also raises the cue and zooms, but not when it strays up or down while it aims. */
  private get isStickAiming(): boolean {
    return Math.abs(this.play.axis('leftX')) > 0.3;
  }

  /** In steps of ten degrees, and from the steepest round to level. */
  private raise(): void {
    const steps = Math.floor(Math.asin(MAX_RAISE) / RAISE_STEP) + 1;
    const now = Math.round(Math.asin(this.model.draft.raise) / RAISE_STEP);
    adjust(this.model, { raise: Math.sin(((now + this.step + steps) % steps) * RAISE_STEP) });
  }

  private act(action: string): void {
    const { cue, model, play } = this;
    const { state } = play;
    if (action === 'guide') {
      this.aids.cycleGuide();
    } else if (action === 'watch') {
      cue.cancelGesture();
      if (state.shot) interrupt(model, { kind: 'watching', seconds: WATCH_FROM_SECONDS, pace: 1 });
    } else if (model.mode.kind === 'offering-paths' && (action === 'shoot' || action === 'cancel')) {
      this.aids.setGuide(action === 'shoot' ? 'paths' : model.guide);
    } else if (action === 'again' && !isArranging(model)) play.act({ type: 'again' });
    else if (state.question) this.answer(action);
    else if (isArranging(model)) this.arrange(action);
    else if (action === 'shoot' && model.mode.kind !== 'dragging') cue.shoot();
    else if (action === 'coach') void this.aids.askCoach();
    else if (this.choose(action)) cue.confirm();
    else this.steering.press(action);
  }

  private choose(action: string): boolean {
    const { cue, model } = this;
    const { state } = this.play;
    if (action === 'nextBall') {
      this.nextBall();
    } else if (action === 'move') {
      if (movable(state).length > 0) model.mode = { kind: 'arranging', carried: null };
    } else if (action === 'raise') {
      if (!state.rules.realCue || this.isStickAiming) return false;
      this.raise();
    } else if (action === 'pushOut') {
      adjust(model, { pushOut: state.match.mayPushOut && !model.draft.pushOut });
    } else if (action === 'call') {
      adjust(model, { pocket: after([0, 1, 2, 3, 4, 5], strokeOf(state, model.draft).pocket ?? 0, -1) });
    } else if (action !== 'cancel') {
      return false;
    } else if (!cue.cancelGesture()) {
      cue.dropAdvice();
      adjust(model, { tip: CENTRE, raise: 0 });
    }
    return true;
  }

  /** Where any ball may be struck, picks the next of them; elsewhere aims at the next ball that may be hit. */
  private nextBall(): void {
    const { cue } = this;
    const balls = strikers(this.play.state);
    cue.dropAdvice();
    if (balls.length > 1) {
      this.pickNext(this.leftToRight(balls), this.step);
      cue.aimAtNearest();
    } else {
      cue.aimAtBall(after(this.leftToRight(cue.targets()), cue.aimedBall, this.step));
    }
    cue.parkPointer();
  }

  private answer(action: string): void {
    const { play } = this;
    const balls = takeable(play.state);
    if (balls.length === 0) {
      // On a cleared table the usual answer is a new rack.
      const plays = play.state.question === 'cleared' ? 'cancel' : 'shoot';
      if (action === 'shoot' || action === 'cancel') play.act({ type: 'answer', play: action === plays });
      this.cue.prepare();
    } else if (action === 'shoot') {
      play.act({ type: 'take', ball: this.model.draft.ball });
    } else if (['nextBall', 'aimRight', 'aimLeft'].includes(action)) {
      this.pickNext(this.leftToRight(balls), action === 'aimLeft' ? -1 : 1);
      this.cue.confirm();
    }
  }

  private arrange(action: string): void {
    const { cue, model, mover, play } = this;
    if (action === 'cancel') {
      mover.release();
      if (!play.act({ type: 'take', ball: model.draft.ball })) cue.takeUp();
    } else if (action === 'nextBall') {
      mover.putDown();
      const balls = movable(play.state).sort((a, b) => a - b);
      this.pickNext(balls, this.step);
      if (!at(play.state.balls, model.draft.ball).on) mover.push(CENTRE);
      cue.confirm();
    } else if (action === 'move' || action === 'shoot') {
      mover.putDown();
      cue.takeUp();
    } else {
      this.steering.press(action);
    }
  }

  /** Shift goes through a list backwards. */
  private get step(): number {
    return this.play.isDown('fine') ? -1 : 1;
  }

  private pickNext(balls: readonly number[], step: number): void {
    adjust(this.model, { ball: after(balls, this.model.draft.ball, step) });
  }

  private leftToRight(numbers: readonly number[]): number[] {
    const { balls } = this.play.state;
    return numbers.toSorted((a, b) => at(balls, a).x - at(balls, b).x);
  }
}
