import { at } from '#core/at.ts';
import { CENTRE } from '#core/games/billiards/physics/vector.ts';
import { movable, strikers } from '#core/games/billiards/play.ts';
import { ballsOn, type Event } from '#core/games/billiards/state.ts';
import type { Pointer } from '#input/pointer.ts';
import type { Controls } from '#runtime/game-module.ts';
import { adjust, canAim, interrupt, isArranging, isAtTable, type Model, type TablePlay } from '../model/model.ts';
import { type Draft, strokeOf } from '../model/stroke.ts';
import { Aids } from './aids.ts';
import { BallMover } from './ball-mover.ts';
import { Cue } from './cue.ts';
import { Mouse } from './mouse.ts';
import { Steering } from './steering.ts';

/** The slow replay starts with the cue still on its way to the ball. */
const WATCH_FROM_SECONDS = -0.12;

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
    else if (model.mode.kind === 'watching') model.mode = model.mode.task;
    else if (isAtTable(this.play, model)) this.act(action);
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
    } else if (state.question) this.answer(action);
    else if (isArranging(model)) this.arrange(action);
    else if (action === 'shoot' && model.mode.kind !== 'dragging') cue.shoot();
    else if (action === 'coach') void this.aids.askCoach();
    else if (action === 'again') play.act({ type: 'again' });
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
    } else if (action === 'pushOut') {
      adjust(model, { pushOut: state.match.mayPushOut && !model.draft.pushOut });
    } else if (action === 'call') {
      adjust(model, { pocket: after([0, 1, 2, 3, 4, 5], strokeOf(state, model.draft).pocket ?? 0, -1) });
    } else if (action !== 'cancel') {
      return false;
    } else if (!cue.cancelGesture()) {
      cue.dropAdvice();
      adjust(model, { tip: CENTRE });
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
    if (play.state.question !== 'penalty') {
      if (action === 'shoot' || action === 'cancel') play.act({ type: 'answer', play: action === 'shoot' });
      this.cue.prepare();
    } else if (action === 'shoot') {
      play.act({ type: 'take', ball: this.model.draft.ball });
    } else if (['nextBall', 'aimRight', 'aimLeft'].includes(action)) {
      this.pickNext(this.leftToRight(ballsOn(play.state)), action === 'aimLeft' ? -1 : 1);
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
