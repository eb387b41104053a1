import { at } from '#core/at.ts';
import { CENTRE, distance } from '#core/games/billiards/physics/vector.ts';
import { movable, strikers } from '#core/games/billiards/play.ts';
import { RULES } from '#core/games/billiards/rules/index.ts';
import { ballsOn, type Event, type State, type Stroke } from '#core/games/billiards/state.ts';
import type { Pointer } from '#input/pointer.ts';
import type { Controls } from '#runtime/game-module.ts';
import { Aids } from './aids.ts';
import { Carrier } from './carrier.ts';
import type { Hand } from './hand.ts';
import { Mouse } from './mouse.ts';
import type { TableScene } from './scene.ts';
import { SOUNDS } from './sounds.ts';
import { Steering } from './steering.ts';
import type { TablePlay } from './types.ts';

const FAST_FORWARD = 4;
const BREAK_POWER = 0.9;
const USUAL_POWER = 0.4;

function layoutOf({ balls }: Pick<State, 'balls'>): string {
  return JSON.stringify(balls.map(({ x, y, on }) => on && [x, y]));
}

function isRacked({ match, mode, shots, notices }: State): boolean {
  return match.breaking || (shots === 0 && mode !== 'challenges') || notices.some(({ id }) => id === 'level-cleared');
}

function after(items: readonly number[], item: number, step: number): number {
  return items.at((items.indexOf(item) + step) % items.length) ?? item;
}

export class TableControls implements Controls<Event> {
  readonly play: TablePlay;
  readonly scene: TableScene;
  readonly hand: Hand;
  readonly carrier: Carrier;
  readonly aids: Aids;
  readonly mouse = new Mouse(this);
  private readonly steering: Steering;
  /** The last stroke and the layout that it was played on: if that comes back, so does the stroke. */
  private last: { layout: string; stroke: Stroke } | undefined;
  private prepared = { moves: -1, turn: '' };
  private aimedBall = -1;

  constructor(play: TablePlay, scene: TableScene) {
    this.play = play;
    this.scene = scene;
    this.hand = scene.hand;
    this.carrier = new Carrier(play, this.hand);
    this.aids = new Aids(this);
    this.steering = new Steering(play, this.hand, this.carrier, () => this.mouse.park());
    const { shot } = play.state;
    if (shot) this.last = { layout: layoutOf(shot), stroke: shot.stroke };
    this.prepare();
  }

  /** The balls are at rest, and the player is not watching the last shot. */
  get atTable(): boolean {
    return this.play.status.phase === 'waiting' && !this.scene.watching;
  }

  get canAim(): boolean {
    return this.atTable && !this.play.state.question && !this.hand.arranging;
  }

  onAction(action: string, down: boolean): void {
    const { scene } = this;
    if (action === 'fast') this.hurry(down);
    else if (!down || action === 'fine') return;
    else if (scene.watching) scene.watching = null;
    else if (this.atTable) this.act(action);
  }

  /** For the panels' buttons. */
  tap(action: string): void {
    if (this.play.paused) return;
    this.onAction(action, true);
    this.onAction(action, false);
    this.play.redraw();
  }

  onPointer(pointer: Pointer): string | undefined {
    const { projection } = this.scene;
    if (!projection) return undefined;
    this.play.redraw();
    return this.mouse.handle(pointer, projection.toTable(pointer));
  }

  onEvent(event: Event): void {
    this.prepare();
    if (event.type !== 'settled') return;
    if (event.capped) this.play.desktop.log(`A shot reached the event cap: ${JSON.stringify(this.play.state.shot)}`);
    this.hurry(false);
    this.steering.letGo();
  }

  update(deltaMs: number): boolean {
    return this.atTable && !this.play.state.question && this.steering.update(deltaMs);
  }

  resume(): void {
    this.prepare();
  }

  suspend(): void {
    this.mouse.cancel();
    this.steering.letGo();
    this.aids.coach.cancel();
    this.hand.carried = null;
    this.hurry(false);
  }

  destroy(): void {
    this.aids.coach.destroy();
  }

  hurry(on: boolean): void {
    this.play.setPace(on && this.play.status.phase === 'running' ? FAST_FORWARD : 1);
    if (this.scene.watching) this.scene.watching.pace = on ? FAST_FORWARD : 1;
  }

  shoot(): void {
    const { state } = this.play;
    this.last = { layout: layoutOf(state), stroke: this.hand.stroke(state) };
    this.mouse.cancel();
    this.aids.dropAdvice();
    this.aids.offersPaths = false;
    this.play.act({ type: 'shoot', ...this.last.stroke });
  }

  /** The small sound and the frame that answer a choice. */
  tick(): void {
    this.play.sound.play(SOUNDS.select);
    this.play.redraw();
  }

  private act(action: string): void {
    const { hand, play } = this;
    const { state } = play;
    if (action === 'guide') {
      this.aids.cycleGuide();
    } else if (action === 'watch') {
      this.mouse.cancel();
      if (state.shot) this.scene.watchLastShot();
    } else if (this.aids.offersPaths && (action === 'shoot' || action === 'cancel')) {
      this.aids.setGuide(action === 'shoot' ? 'paths' : hand.guide);
    } else if (state.question) this.answer(action);
    else if (hand.arranging) this.arrange(action);
    else if (action === 'shoot' && !hand.carried) this.shoot();
    else if (action === 'coach') void this.aids.askCoach();
    else if (action === 'again') play.act({ type: 'again' });
    else if (this.choose(action)) this.tick();
    else this.steering.press(action);
  }

  private choose(action: string): boolean {
    const { hand } = this;
    const { state } = this.play;
    if (action === 'nextBall') this.nextBall();
    else if (action === 'move') hand.arranging = movable(state).length > 0;
    else if (action === 'pushOut') hand.pushOut = state.match.mayPushOut && !hand.pushOut;
    else if (action === 'call') hand.pocket = after([0, 1, 2, 3, 4, 5], hand.stroke(state).pocket ?? 0, -1);
    else if (action !== 'cancel') return false;
    else if (!this.mouse.cancel()) {
      this.aids.dropAdvice();
      hand.tip = CENTRE;
    }
    return true;
  }

  /** Where any ball may be struck, picks the next of them; elsewhere aims at the next ball that may be hit. */
  private nextBall(): void {
    const { state } = this.play;
    const balls = strikers(state);
    const step = this.play.isDown('fine') ? -1 : 1;
    this.aids.dropAdvice();
    if (balls.length > 1) {
      this.hand.ball = after(this.leftToRight(balls), this.hand.ball, step);
      this.aimAtNearest();
    } else {
      this.aimAtBall(after(this.leftToRight(this.targets()), this.aimedBall, step));
    }
    this.mouse.park();
  }

  private answer(action: string): void {
    const { hand, play } = this;
    if (play.state.question !== 'penalty') {
      if (action === 'shoot' || action === 'cancel') play.act({ type: 'answer', play: action === 'shoot' });
      this.prepare();
    } else if (action === 'shoot') {
      play.act({ type: 'take', ball: hand.ball });
    } else if (['nextBall', 'aimRight', 'aimLeft'].includes(action)) {
      hand.ball = after(this.leftToRight(ballsOn(play.state)), hand.ball, action === 'aimLeft' ? -1 : 1);
      this.tick();
    }
  }

  private arrange(action: string): void {
    const { hand, play } = this;
    if (action === 'cancel') {
      hand.carried = null;
      if (!play.act({ type: 'take', ball: hand.ball })) this.takeUpCue();
    } else if (action === 'nextBall') {
      this.carrier.putDown();
      const balls = movable(play.state).sort((a, b) => a - b);
      hand.ball = after(balls, hand.ball, play.isDown('fine') ? -1 : 1);
      if (!at(play.state.balls, hand.ball).on) this.carrier.push(CENTRE);
      this.tick();
    } else if (action === 'move' || action === 'shoot') {
      this.carrier.putDown();
      this.takeUpCue();
    } else {
      this.steering.press(action);
    }
  }

  /** Readies the hand whenever the table has changed under it. */
  private prepare(): void {
    const { hand } = this;
    const { state } = this.play;
    if (state.moves === this.prepared.moves || state.roll || state.end) return;
    const turn = `${state.shots} ${state.question}`;
    if (turn !== this.prepared.turn) {
      const power = isRacked(state) ? BREAK_POWER : USUAL_POWER;
      Object.assign(hand, { power, tip: CENTRE, pocket: undefined, pushOut: false });
    }
    this.prepared = { moves: state.moves, turn };
    this.aids.dropAdvice();
    if (layoutOf(state) === this.last?.layout) {
      hand.arranging = false;
      hand.take(this.last.stroke);
      this.mouse.park();
    } else if (!hand.arranging || !state.inHand) {
      this.takeUpCue();
    }
  }

  private takeUpCue(): void {
    const { hand } = this;
    const balls = strikers(this.play.state);
    hand.arranging = false;
    if (!balls.includes(hand.ball)) hand.ball = at(balls, 0);
    this.aimAtNearest();
    this.mouse.resumeAim();
  }

  private targets(): number[] {
    const { state } = this.play;
    return RULES[state.mode].targets(state).filter((number) => number !== this.hand.ball);
  }

  private leftToRight(numbers: readonly number[]): number[] {
    const { balls } = this.play.state;
    return numbers.toSorted((a, b) => at(balls, a).x - at(balls, b).x);
  }

  private aimAtNearest(): void {
    const { balls } = this.play.state;
    const away = (number: number) => distance(at(balls, number), at(balls, this.hand.ball));
    this.aimAtBall(this.targets().sort((a, b) => away(a) - away(b))[0] ?? this.hand.ball);
  }

  private aimAtBall(number: number): void {
    this.aimedBall = number;
    this.hand.aimAt(this.play.state, at(this.play.state.balls, number), false);
  }
}
