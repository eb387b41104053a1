import { at } from '#core/at.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { CENTRE, direction, distance, nudged, type Point } from '#core/games/billiards/physics/vector.ts';
import { openTargets, strikers, takeable } from '#core/games/billiards/play.ts';
import { isMatch } from '#core/games/billiards/rules/index.ts';
import type { Shot, State } from '#core/games/billiards/state.ts';
import type { ScreenPoint } from '#graphics/camera.ts';
import { unproject } from '#graphics/camera.ts';
import {
  AIMING,
  adjust,
  isArranging,
  isDownTheCue,
  isLocalTurn,
  type Model,
  type TablePlay,
  taskOf,
} from '../model/model.ts';
import { draftOf, strokeOf } from '../model/stroke.ts';
import { SOUNDS } from '../view/sounds.ts';

const FAST_FORWARD = 4;
const BREAK_POWER = 0.9;
const USUAL_POWER = 0.4;

function hasSameBalls(state: State, shot: Shot): boolean {
  return state.balls.every(({ x, y, on }, number) => {
    const then = at(shot.balls, number);
    return on === then.on && (!on || (x === then.x && y === then.y));
  });
}

function isRacked({ match, mode, shots, notices }: State): boolean {
  return match.breaking || (shots === 0 && mode !== 'challenges') || notices.some(({ id }) => id === 'level-cleared');
}

/** What keys, sticks and the mouse all do with the cue: point it, take it up for a new turn, and shoot. */
export class Cue {
  readonly play: TablePlay;
  readonly model: Model;
  /** Where the pointer is, and where it was when something else took the aim from it. */
  pointer: ScreenPoint | undefined;
  parkedAt: ScreenPoint | undefined;
  /** The ball that the cue was last pointed at by number. */
  aimedBall = -1;
  /** If the balls come back to where this found them, so does its stroke. */
  private lastShot: Shot | null;
  private prepared = { moves: -1, shots: -1, question: null as State['question'] };

  constructor(play: TablePlay, model: Model) {
    this.play = play;
    this.model = model;
    this.lastShot = play.state.shot;
  }

  /** The small sound and the frame that answer a choice. */
  confirm(): void {
    this.play.sound.play(SOUNDS.select);
    this.play.redraw();
  }

  hurry(on: boolean): void {
    const { play, model } = this;
    if (on) this.hurryComputer();
    play.setPace(on && play.status.phase === 'running' && !play.withFriend ? FAST_FORWARD : 1);
    if (model.mode.kind === 'watching') model.mode = { ...model.mode, pace: on ? FAST_FORWARD : 1 };
  }

  hurryComputer(): void {
    if (this.play.status.phase === 'waiting' && !isLocalTurn(this.play)) this.model.hurried = true;
  }

  shoot(): void {
    const { play, model } = this;
    const stroke = strokeOf(play.state, model.draft);
    this.dropAdvice();
    if (play.act({ type: 'shoot', ...stroke })) this.lastShot = play.state.shot;
  }

  /** Ends a pull or a drag with nothing done. False when there was none. */
  cancelGesture(): boolean {
    const { model } = this;
    const { mode } = model;
    if (mode.kind !== 'pulling' && mode.kind !== 'turning' && mode.kind !== 'dragging') return false;
    if (mode.kind === 'pulling') adjust(model, { power: mode.power });
    model.mode = mode.task;
    return true;
  }

  /** It frees a held aim too. */
  dropAdvice(): void {
    this.model.advice = null;
    if (taskOf(this.model).kind === 'held') this.model.mode = AIMING;
  }

  swing(angle: number): void {
    adjust(this.model, { aim: nudged(this.model.draft.aim, angle) });
    this.parkPointer();
  }

  parkPointer(): void {
    this.model.crosshair = { ...this.model.crosshair, pointed: false };
    this.parkedAt = this.pointer;
  }

  /** Aims at the pointer if that is what the player aims with. Down the cue, the picture would run away from it. */
  followPointer(): void {
    const { pointer, model } = this;
    if (!pointer || this.parkedAt || !model.camera || isDownTheCue(model) || !isLocalTurn(this.play)) return;
    this.aimAt(unproject(model.camera, pointer.x, pointer.y, 0), true);
  }

  aimAt(point: Point, pointed: boolean): void {
    const { model, play } = this;
    const from = at(play.state.balls, model.draft.ball);
    if (distance(from, point) < TABLES[play.state.table].ballRadius / 2) return;
    adjust(model, { aim: direction(from, point) });
    model.crosshair = { reach: distance(from, point), pointed };
  }

  aimAtBall(number: number): void {
    this.aimedBall = number;
    this.aimAt(at(this.play.state.balls, number), false);
  }

  aimAtNearest(): void {
    const { balls } = this.play.state;
    const { ball } = this.model.draft;
    const away = (number: number) => distance(at(balls, number), at(balls, ball));
    this.aimAtBall(this.targets().sort((a, b) => away(a) - away(b))[0] ?? ball);
  }

  targets(): number[] {
    const { state } = this.play;
    return openTargets(state).filter((number) => number !== this.model.draft.ball);
  }

  /** Readies the draft whenever the table has changed under it. */
  prepare(): void {
    const { model, prepared, lastShot } = this;
    const { state } = this.play;
    const { moves, shots, question } = state;
    if (moves === prepared.moves || state.roll || state.end) return;
    if (shots !== prepared.shots || question !== prepared.question) {
      adjust(model, {
        power: isRacked(state) ? BREAK_POWER : USUAL_POWER,
        tip: CENTRE,
        raise: 0,
        pocket: null,
        pushOut: false,
      });
    }
    this.prepared = { moves, shots, question };
    this.dropAdvice();
    if (lastShot && !isMatch(state.mode) && hasSameBalls(state, lastShot)) {
      // In practice the same shot is wanted, and the mouse would lose it on its way to the Shoot button.
      model.mode = state.mode === 'practice' ? { kind: 'held' } : AIMING;
      model.draft = { ...draftOf(lastShot.stroke), pushOut: false };
      this.parkPointer();
    } else if (!isArranging(model) || !state.inHand) {
      this.takeUp();
    }
  }

  takeUp(): void {
    const { model } = this;
    const { state } = this.play;
    const balls = takeable(state).length > 0 ? takeable(state) : strikers(state);
    model.mode = AIMING;
    if (!balls.includes(model.draft.ball)) adjust(model, { ball: at(balls, 0) });
    this.aimAtNearest();
    this.followPointer();
  }
}
