import { Graphics } from 'pixi.js';
import { at } from '#core/at.ts';
import { challengeOf } from '#core/games/billiards/challenges.ts';
import { bodyAt } from '#core/games/billiards/physics/motion.ts';
import type { Path } from '#core/games/billiards/physics/simulate.ts';
import type { Table } from '#core/games/billiards/physics/table.ts';
import { along, direction, distance, length, type Point } from '#core/games/billiards/physics/vector.ts';
import { headSpot } from '#core/games/billiards/placing.ts';
import { STAR_RINGS_METRES } from '#core/games/billiards/rules/challenge.ts';
import { RULES } from '#core/games/billiards/rules/index.ts';
import { shotFrom, workOut } from '#core/games/billiards/shot.ts';
import { lawsOf, type Shot, type State } from '#core/games/billiards/state.ts';
import { clamp } from '#graphics/easing.ts';
import { holeOf } from './art/table-art.ts';
import { firstContact } from './first-contact.ts';
import type { Hand } from './hand.ts';
import type { Projection } from './projection.ts';

const WHITE = 0xffffff;
const GOLD = 0xffd978;
const RED = 0xff9580;
const CURVE_SECONDS = 0.04;

/** Lines on the cloth, under the balls, and the crosshair over them. */
export class Chalk {
  readonly under = new Graphics();
  readonly over = new Graphics();
  private readonly projection: Projection;
  private readonly table: Table;
  private readonly width: number;

  constructor(projection: Projection, table: Table) {
    this.projection = projection;
    this.table = table;
    this.width = Math.max(1.25, table.halfLength * projection.scale * 0.0026);
  }

  clear(): void {
    this.under.clear();
    this.over.clear();
  }

  /** What the mode marks whoever is looking: a challenge's target, and the pocket called. */
  drawGoals(state: State, pocket: number | undefined): void {
    const target = state.mode === 'challenges' && challengeOf(state.options).target;
    if (target) this.drawTarget({ x: target[0], y: target[1] });
    if (pocket === undefined) return;
    const hole = holeOf(at(this.table.pockets, pocket));
    this.ring(this.over, hole, hole.radius * 0.8, GOLD, 0.95, 1.6);
    this.over.star(...this.projection.toScreen(hole), 5, hole.radius * 0.42 * this.projection.scale).fill(GOLD);
  }

  drawHand(state: State, hand: Hand): void {
    const { ballRadius, halfLength, halfWidth } = this.table;
    const { scale } = this.projection;
    if (state.inHand === 'house') {
      const house = [-halfLength * scale, -halfWidth * scale, (halfLength + headSpot(state).x) * scale] as const;
      this.under.rect(...house, 2 * halfWidth * scale).fill({ color: WHITE, alpha: hand.carried ? 0.1 : 0.045 });
    }
    const ball = at(state.balls, hand.ball);
    if (hand.carried || hand.arranging || state.question) {
      const chosen = hand.carried?.at ?? (state.question === 'penalty' || hand.arranging ? ball : undefined);
      if (chosen) this.ring(this.over, chosen, ballRadius * 1.6, hand.carried?.lands === false ? RED : GOLD, 0.95, 1.4);
      return;
    }

    if (state.inHand) this.drawHandles(ball);
    const targets = RULES[state.mode].targets(state);
    const choosy = state.mode === 'nine-ball' || (state.mode === 'eight-ball' && state.match.solids !== null);
    const marked =
      state.mode === 'challenges' ? challengeOf(state.options).pot : choosy && !hand.pushOut ? targets : [];
    for (const number of marked) {
      if (at(state.balls, number).on) this.ring(this.under, at(state.balls, number), ballRadius * 1.34, GOLD, 0.8);
    }
    if (hand.guide === 'paths' || hand.advice) {
      const shot = shotFrom(state, hand.stroke(state));
      this.drawPaths(shot, workOut(shot));
    } else if (hand.guide === 'lines') {
      this.drawLines(state, hand, hand.pushOut ? undefined : targets);
    }
    if (hand.pointed || hand.guide === 'none') this.drawCrosshair(along(ball, hand.aim, hand.reach), hand.held);
  }

  /** Each ball's true way, and a ring where it stops. */
  drawPaths(shot: Shot, { tracks, hits }: Path): void {
    const striker = shot.stroke.ball;
    const moved = tracks.filter((track) => track.length > 1).length;
    tracks.forEach((track, number) => {
      if (track.length < 2) return;
      const points = track.flatMap((motion, index) => {
        const until = motion.phase === 'sliding' ? (track[index + 1]?.t ?? 0) : 0;
        const curve: Point[] = [motion];
        for (let t = motion.t + CURVE_SECONDS; t < until; t += CURVE_SECONDS)
          curve.push(bodyAt(motion, t, lawsOf(shot.spin)));
        return curve;
      });
      const potted = hits.some(({ kind, ball }) => kind === 'pocket' && ball === number);
      const colour = number !== striker ? GOLD : potted && shot.table === 'pool' ? RED : WHITE;
      const alpha = number === striker || potted ? 0.85 : moved > 4 ? 0.25 : 0.55;
      this.line(points, colour, alpha);
      this.ring(this.under, at(points, points.length - 1), this.table.ballRadius, colour, alpha);
    });
    const first = hits.find(({ kind }) => kind === 'ball');
    const contact = at(tracks, striker).find(({ t }) => t === first?.t);
    if (contact) this.ring(this.under, contact, this.table.ballRadius, WHITE, 0.45);
  }

  private drawLines(state: State, hand: Hand, targets: readonly number[] | undefined): void {
    const { ballRadius, halfLength } = this.table;
    const from = at(state.balls, hand.ball);
    const { kind, ball, striker, object } = firstContact(state, hand);
    const wrong = kind === 'pocket' || (ball !== undefined && targets?.includes(ball) === false);
    const colour = wrong ? RED : WHITE;
    if (distance(from, striker) > 2 * ballRadius)
      this.line([from, along(striker, hand.aim, -ballRadius)], colour, wrong ? 1 : 0.7);
    this.ring(this.under, striker, ballRadius, colour, 0.9);
    this.under
      .circle(...this.projection.toScreen(striker), ballRadius * this.projection.scale)
      .fill({ color: colour, alpha: 0.14 });
    if (wrong) {
      for (const y of [-1, 1]) {
        this.line(
          [-0.45, 0.45].map((share) => along(striker, { x: 1, y }, share * ballRadius)),
          RED,
          0.95,
        );
      }
      return;
    }
    // Each line is as long as its ball's share of the speed, and fades out.
    const speed = Math.hypot(striker.vx, striker.vy, object?.vx ?? 0, object?.vy ?? 0);
    for (const motion of object ? [striker, object] : [striker]) {
      const share = length(motion.vx, motion.vy) / speed;
      if (share < 0.03) continue;
      const way = direction({ x: 0, y: 0 }, { x: motion.vx, y: motion.vy });
      const step = (halfLength * (motion === object ? 0.14 + 0.2 * share : 0.2 * share)) / 6;
      for (let piece = 0; piece < 6; piece++) {
        const ends = [piece, piece + 1].map((steps) => along(motion, way, ballRadius + steps * step));
        if (!ends.every((end) => this.isOnCloth(end))) break;
        this.line(ends, motion === object ? GOLD : WHITE, (motion === object ? 1 : 0.6) * (1 - (piece / 6) ** 2));
      }
    }
  }

  private isOnCloth({ x, y }: Point): boolean {
    const { halfLength, halfWidth, ballRadius } = this.table;
    return Math.abs(x) < halfLength + ballRadius / 4 && Math.abs(y) < halfWidth + ballRadius / 4;
  }

  /** The rings for three stars and for two, cut off at the cushions. */
  private drawTarget(target: Point): void {
    const { halfLength, halfWidth } = this.table;
    STAR_RINGS_METRES.forEach((radius, index) => {
      const outline = Array.from({ length: 96 }, (_, step) => {
        const { x, y } = along(
          target,
          { x: Math.cos((step * Math.PI) / 48), y: Math.sin((step * Math.PI) / 48) },
          radius,
        );
        return this.projection.toScreen({ x: clamp(x, -halfLength, halfLength), y: clamp(y, -halfWidth, halfWidth) });
      });
      this.under
        .poly(outline.flat())
        .fill({ color: WHITE, alpha: 0.075 })
        .stroke({ color: WHITE, alpha: 0.35, width: this.width });
      const y = target.y - Math.sign(target.y || 1) * (radius - 0.032);
      for (let star = 0; star < 3 - index; star++) {
        const place = this.projection.toScreen({ x: target.x + (star - 1 + index / 2) * 0.028, y });
        this.under.star(...place, 5, 0.013 * this.projection.scale).fill({ color: GOLD, alpha: 0.8 });
      }
    });
  }

  /** Four arrowheads, which say that the ball can be moved. */
  private drawHandles(ball: Point): void {
    const radius = this.table.ballRadius;
    for (const [x, y] of [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ] as const) {
      const corner = along(ball, { x, y }, radius * 1.25);
      this.line([along(corner, { x, y: 0 }, -radius / 2), corner, along(corner, { x: 0, y }, -radius / 2)], GOLD, 0.9);
    }
  }

  private drawCrosshair(point: Point, held: boolean): void {
    const [x, y] = this.projection.toScreen(point);
    const size = this.width * 4;
    for (const style of [
      { color: 0, alpha: 0.4, width: this.width * 2.2 },
      { color: held ? GOLD : WHITE, width: this.width },
    ]) {
      for (const [dx, dy] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ] as const) {
        this.over.moveTo(x + dx * size * 0.5, y + dy * size * 0.5).lineTo(x + dx * size * 1.8, y + dy * size * 1.8);
      }
      this.over
        .stroke(style)
        .circle(x, y, size * 1.15)
        .stroke(style);
    }
  }

  private line(points: readonly Point[], color: number, alpha: number): void {
    const flat = points.flatMap((point) => this.projection.toScreen(point));
    this.under.poly(flat, false).stroke({ color, alpha, width: this.width, join: 'bevel' });
  }

  private ring(layer: Graphics, centre: Point, radius: number, color: number, alpha: number, weight = 1): void {
    layer.circle(...this.projection.toScreen(centre), radius * this.projection.scale);
    layer.stroke({ color, alpha, width: this.width * weight });
  }
}
