import { Container, Sprite } from 'pixi.js';
import { at } from '#core/at.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { distance, type Point } from '#core/games/billiards/physics/vector.ts';
import { pathOf } from '#core/games/billiards/shot.ts';
import { BALL_COUNT, type Event } from '#core/games/billiards/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { Art } from '#graphics/art.ts';
import { clamp, easeOut } from '#graphics/easing.ts';
import type { SceneSize } from '#graphics/stage.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import type { Scene } from '#runtime/game-module.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { finishOf, paintTable } from './art/table-art.ts';
import { BallLayer } from './ball-layer.ts';
import { Chalk } from './chalk.ts';
import { CueLayer } from './cue-layer.ts';
import { type CuePose, comingShot, followThrough, windUp } from './cue-poses.ts';
import { Effects } from './effects.ts';
import { Hand } from './hand.ts';
import { POTTING_SECONDS, type Pose, restingPose, ShotPoses, SINK_SECONDS } from './poses.ts';
import { type Box, furnitureOf, Projection } from './projection.ts';
import type { TableView } from './types.ts';

const SLOW_MOTION = 0.3;
/** The end of a shot stays in view this long before the balls are set up anew. */
const RACK_DELAY_SECONDS = 0.7;
const LANDING_SECONDS = 0.3;
const LANDING_STAGGER_SECONDS = 0.02;
const CUE_FADE_SECONDS = 0.2;

export class TableScene implements Scene<Event> {
  readonly root = new Container();
  readonly hand = new Hand();
  /** The part of the playfield that the table should fill, where the playfield reaches under the panels. */
  measure: (() => Box) | undefined;
  projection: Projection | undefined;
  /** The last shot being watched again. */
  watching: { seconds: number; pace: number } | null = null;
  private readonly view: TableView;
  private readonly art = new Art();
  private readonly effects: Effects;
  private readonly stand = new Container();
  private layers: { balls: BallLayer; cue: CueLayer; chalk: Chalk } | undefined;
  private fitted: { size: SceneSize; box: Box } | undefined;
  private poses: ShotPoses | undefined;
  /** Seconds since the balls stopped, and how many of them still belong to the picture of the shot. */
  private sinceRest = Infinity;
  private lingering = 0;
  /** For each ball: where it was last shown, and the seconds since the rules put it somewhere else. */
  private shown: { place: Point | null; landed: number }[] = [];
  /** What the chalk was last drawn for. */
  private chalked = '';

  constructor(view: TableView) {
    this.view = view;
    this.effects = new Effects(view, this.art);
    this.root.addChild(this.stand, this.effects.particles.root);
  }

  /** The table's place may change while the playfield's size does not, as with the interface scale. */
  refit(): void {
    if (!this.fitted || JSON.stringify(this.measure?.()) === JSON.stringify(this.fitted.box)) return;
    this.resize(this.fitted.size);
    this.view.redraw();
  }

  resize(size: SceneSize): void {
    const { width, height, resolution } = size;
    const { state, purpose } = this.view;
    const table = TABLES[state.table];
    const margin = purpose === 'card' ? 0 : Math.min(width, height) * 0.04;
    const box = this.measure?.() ?? { x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin };
    const projection = new Projection(table, box, purpose === 'card' && height > width);
    this.projection = projection;
    this.fitted = { size, box };
    this.release(resolution);
    this.root.position.copyFrom(projection.centre);
    this.root.rotation = projection.rotation;

    const { outerX, outerY, rim } = furnitureOf(table);
    const halfX = Math.ceil((outerX + rim / 2) * projection.scale);
    const halfY = Math.ceil((outerY + rim) * projection.scale);
    const finish = finishOf(state);
    const texture = this.art.bake(2 * halfX, 2 * halfY, (pen) => {
      pen.translate(halfX, halfY);
      pen.scale(projection.scale, projection.scale);
      paintTable(pen, table, finish);
    });
    const chalk = new Chalk(projection, table);
    const balls = new BallLayer(this.art, projection, state.table, finish[1]);
    // The panels are above the table and to its right.
    const top = this.measure ? box.y : 0;
    const room = { x: 0, y: top, width: this.measure ? box.x + box.width : width, height: height - top };
    const cue = new CueLayer(this.art, projection, table, purpose === 'card' ? undefined : room);
    this.stand.addChild(new Sprite({ texture, x: -halfX, y: -halfY }), chalk.under, balls.root, cue.root, chalk.over);
    this.layers = { balls, cue, chalk };
    this.effects.resize(projection);
    this.chalked = '';
  }

  reset(): void {
    this.sinceRest = Infinity;
    this.watching = null;
    this.shown = [];
    this.chalked = '';
    this.effects.particles.clear();
  }

  onEvent(event: Event): void {
    this.effects.onEvent(event);
    if (event.type === 'struck') {
      this.lingering = 0;
      this.sinceRest = 0;
      this.watching = null;
    } else if (event.type === 'racked' && this.sinceRest === 0) {
      this.lingering = RACK_DELAY_SECONDS;
    } else if (event.type === 'settled') {
      const poses = this.shotPoses();
      const sinking = (poses?.drops.at(-1)?.t ?? -Infinity) + SINK_SECONDS - (poses?.seconds ?? 0);
      this.lingering = Math.max(this.lingering, sinking);
    }
  }

  watchLastShot(): void {
    this.watching = { seconds: -0.12, pace: 1 };
  }

  draw({ deltaMs, alpha }: Frame): boolean {
    if (!this.layers) return false;
    const { state, status, purpose } = this.view;
    const poses = this.shotPoses();
    const elapsed = deltaMs / 1000;
    if (poses) this.watch(poses, elapsed);
    this.sinceRest = state.roll ? 0 : this.sinceRest + elapsed;
    const rolled = state.roll ? (state.roll.ticks + alpha) / TICKS_PER_SECOND : (poses?.seconds ?? 0) + this.sinceRest;
    const seconds = this.watching?.seconds ?? rolled;
    const inShot = poses && (state.roll || this.watching || this.sinceRest < this.lingering) ? poses : undefined;

    let landing = false;
    for (let number = 0; number < BALL_COUNT; number++) {
      const pose = inShot
        ? inShot.at(number, Math.max(0, seconds))
        : restingPose(state, number, poses?.ageOf(number, seconds) ?? Infinity);
      const shown = this.handle(number, pose, elapsed, !inShot);
      landing ||= at(this.shown, number).landed < LANDING_SECONDS;
      this.layers.balls.show(number, shown, !inShot && state.mode === 'nine-ball');
    }
    // While a run is rewound, the hand may still name a ball that is not on the table.
    const handFits = purpose !== 'play' || this.hand.arranging || at(state.balls, this.hand.ball).on;
    const aiming = !inShot && status.phase === 'waiting' && handFits;
    this.layers.cue.show(inShot ? followThrough(inShot.shot, seconds) : aiming ? this.address() : null);
    this.drawChalk(this.layers.chalk, aiming && purpose === 'play');

    const sparkling = this.effects.update(deltaMs, status.phase === 'running' ? state.shot : null, seconds);
    const settling = !state.roll && this.sinceRest < this.settlingSeconds(poses);
    const swinging = aiming && purpose !== 'play' && comingShot(this.view) !== undefined;
    return sparkling || landing || settling || swinging || this.watching !== null;
  }

  destroy(): void {
    this.fitted = undefined;
    this.release(1);
    this.root.destroy({ children: true });
  }

  private release(resolution: number): void {
    this.effects.particles.clear();
    for (const child of this.stand.removeChildren()) child.destroy({ children: true, context: true });
    this.art.reset(resolution);
  }

  private shotPoses(): ShotPoses | undefined {
    const { shot } = this.view.state;
    if (this.poses?.shot !== shot) this.poses = shot ? new ShotPoses(shot) : undefined;
    return this.poses;
  }

  private settlingSeconds(poses: ShotPoses | undefined): number {
    const potting = (poses?.drops.at(-1)?.t ?? -Infinity) + POTTING_SECONDS - (poses?.seconds ?? 0);
    return Math.max(potting, this.lingering + CUE_FADE_SECONDS);
  }

  private watch({ shot, seconds }: ShotPoses, elapsed: number): void {
    const { watching } = this;
    if (!watching) return;
    const from = watching.seconds;
    watching.seconds += elapsed * SLOW_MOTION * watching.pace;
    for (const hit of pathOf(shot).hits) {
      if (hit.t > from && hit.t <= watching.seconds) this.effects.sound(shot, hit, 1.5);
    }
    if (watching.seconds > seconds + SINK_SECONDS) this.watching = null;
  }

  /** A ball in the player's hand is lifted, and one that the rules have moved comes down in its new place. */
  private handle(number: number, pose: Pose | null, elapsed: number, atRest: boolean): Pose | null {
    const { carried } = this.hand;
    const { on } = at(this.view.state.balls, number);
    const shown = this.shown[number] ?? { place: pose, landed: Infinity };
    this.shown[number] = shown;
    if (pose && carried?.ball === number) {
      shown.place = carried.at;
      return { ...pose, ...carried.at, height: 0.6, alpha: carried.lands ? 1 : 0.6 };
    }
    const jumped = atRest && on && pose && (!shown.place || distance(shown.place, pose) > 0.01);
    shown.landed = jumped && !reducedMotion.peek() ? -number * LANDING_STAGGER_SECONDS : shown.landed + elapsed;
    // A ball that stops between two frames is not a jump, so a shot is compared by where it ends.
    shown.place = atRest ? pose : (this.poses?.endOf(number) ?? null);
    if (!atRest) shown.landed = Infinity;
    if (!pose || shown.landed >= LANDING_SECONDS) return pose;
    const share = easeOut(shown.landed / LANDING_SECONDS);
    return { ...pose, height: 1 - share, alpha: share };
  }

  /** The cue behind the ball, before a shot. */
  private address(): CuePose | null {
    const { state, purpose } = this.view;
    const { hand } = this;
    const alpha = clamp((this.sinceRest - this.lingering) / CUE_FADE_SECONDS);
    if (purpose !== 'play') return windUp(this.view, alpha);
    if (hand.carried || hand.arranging || state.question) return null;
    return { from: at(state.balls, hand.ball), stroke: hand, drawn: hand.power, alpha };
  }

  private drawChalk(chalk: Chalk, aiming: boolean): void {
    const { state } = this.view;
    const key = JSON.stringify([state.moves, state.roll !== null, this.watching !== null, aiming && this.hand]);
    if (key === this.chalked) return;
    this.chalked = key;
    chalk.clear();
    const called = aiming ? this.hand.stroke(state) : state.roll || this.watching ? state.shot?.stroke : undefined;
    chalk.drawGoals(state, called?.pocket);
    if (aiming) chalk.drawHand(state, this.hand);
    else if (this.watching && state.shot) chalk.drawPaths(state.shot, pathOf(state.shot));
  }
}
