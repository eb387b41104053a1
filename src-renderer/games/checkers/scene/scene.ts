import { Container } from 'pixi.js';
import { type Position, pieceAt, type Side, type Square, squareAt, squaresIn } from '#core/games/checkers/board.ts';
import type { Outcome } from '#core/games/checkers/contest.ts';
import type { Event, State } from '#core/games/checkers/game.ts';
import type { MoveEntry } from '#core/games/checkers/move-entry.ts';
import { endOf, type Move } from '#core/games/checkers/moves.ts';
import { levelOf, type Options, ownSide, PERSON } from '#core/games/checkers/options.ts';
import { RULE_SETS, type RuleSet } from '#core/games/checkers/rule-sets.ts';
import { AdaptiveQuality } from '#graphics/adaptive-quality.ts';
import { Art } from '#graphics/art.ts';
import { Particles } from '#graphics/particles.ts';
import type { SceneSize } from '#graphics/stage.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import type { Scene, View } from '#runtime/game-module.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { preferences } from '../preferences.ts';
import { SOUNDS } from '../sounds.ts';
import { describeMove } from '../words.ts';
import { Camera, type Cell, cellOf, type Spot, spotOf } from './camera.ts';
import type { Beat } from './flight.ts';
import { type Arrow, Marks } from './marks.ts';
import { Motion } from './motion.ts';
import { PIECE_HEIGHT, PIECE_RADIUS, PieceArt } from './piece-art.ts';
import { Pieces } from './pieces.ts';
import { Slab } from './slab.ts';

/** A position on show, with the move that led to it. */
export interface Shown {
  position: Position;
  last: Move | undefined;
}

/** The share of the playfield left clear on each side, for the slab's shadow. */
const MARGIN = 0.012;

/** The board in three dimensions. It shows the run, or whatever position is staged over it, and judges nothing. */
export class BoardScene implements Scene<Event> {
  readonly root = new Container();
  readonly camera = new Camera();
  readonly motion = new Motion();
  /** The move being entered, by whoever has the board. */
  entry: MoveEntry | undefined;
  /** Where a hand is carrying the lifted piece; without it the piece hovers over its square. */
  carriedTo: Spot | undefined;
  cursor: Cell | undefined;
  arrows: readonly Arrow[] = [];
  private readonly view: View<State, Options>;
  private readonly art = new Art();
  private readonly slab = new Slab();
  private readonly pieces = new Pieces();
  private readonly marks = new Marks(this.camera);
  private readonly particles = new Particles();
  private readonly strain = new AdaptiveQuality();
  private pieceArt: PieceArt | undefined;
  private size: SceneSize | undefined;
  private bakedFor: RuleSet | undefined;
  private staged: Shown | undefined;
  private ending: Outcome | undefined;

  constructor(view: View<State, Options>) {
    this.view = view;
    const { slab, pieces, marks, particles } = this;
    this.root.addChild(slab.root, pieces.shadows, marks.under, pieces.root, marks.over, particles.root);
    this.camera.face(this.homeSide);
    this.camera.update(Number.POSITIVE_INFINITY);
    if (view.purpose === 'card') this.camera.turnBy(0.55, -0.24);
    else if (view.purpose === 'demo') this.camera.turnBy(0.2, -0.14);
  }

  get rules(): RuleSet {
    return RULE_SETS[this.view.state.rules];
  }

  get shown(): Shown {
    const { position, moves } = this.view.state;
    return this.staged ?? { position, last: moves.at(-1) };
  }

  /** The side that the viewer sits behind. */
  get homeSide(): Side {
    return this.followsMover ? this.view.state.position.turn : ownSide(this.rules, this.view.options);
  }

  /** Shows a position in place of the run's, until the run changes. With `before`, its last move is played from there. */
  stage(shown: Shown | undefined, before?: Position): void {
    this.staged = shown;
    const { last } = this.shown;
    this.motion.flights = [];
    if (before && last) this.fly(before, last);
    else this.motion.settle();
    this.view.redraw();
  }

  sound(name: keyof typeof SOUNDS): void {
    this.view.sound.play(SOUNDS[name]);
  }

  /** The piece under a point of the screen, or else the square; undefined off the board. */
  cellAt(x: number, y: number): Cell | undefined {
    const [top, floor] = [PIECE_HEIGHT, 0].map((z) => {
      const spot = this.camera.unproject(x, y, z);
      const cell = { file: Math.floor(spot.x + 4), rank: Math.floor(spot.y + 4) };
      return Math.max(Math.abs(spot.x), Math.abs(spot.y)) < 4 ? { spot, cell } : undefined;
    });
    if (!top) return floor?.cell;
    const square = squareAt(top.cell.file, top.cell.rank);
    const centre = spotOf(top.cell);
    const stands = square !== undefined && square !== this.entry?.path[0] && pieceAt(this.shown.position, square);
    return stands && Math.hypot(top.spot.x - centre.x, top.spot.y - centre.y) < PIECE_RADIUS ? top.cell : floor?.cell;
  }

  resize(size: SceneSize): void {
    this.size = size;
    const { width, height } = size;
    // A card is cropped out of the middle of a board much larger than itself.
    const bleed = Math.max(width, height * 1.3) * 1.5;
    const share = 1 - 2 * MARGIN;
    const room =
      this.view.purpose === 'card' ? { width: bleed, height: bleed } : { width: width * share, height: height * share };
    const box = { left: (width - room.width) / 2, top: (height - room.height) / 2, ...room };
    this.camera.frame(box);
    this.strain.rest(this.camera.revision);

    this.particles.clear();
    this.pieces.clear();
    this.art.reset(size.resolution);
    const squarePx = Math.max(24, Math.min(box.width, box.height * 1.3) / 9);
    this.slab.bake(this.art, squarePx, this.rules.numbered);
    this.pieceArt = new PieceArt(this.art, squarePx * 1.2);
    this.bakedFor = this.rules;
  }

  reset(): void {
    this.staged = undefined;
    this.motion.settle();
    this.ending = undefined;
    this.particles.clear();
    if (this.followsMover) this.camera.face(this.homeSide);
  }

  onEvent(event: Event): void {
    this.staged = undefined;
    if (event.kind === 'over') this.ending = event.outcome;
    else this.fly(event.before, event.move);
  }

  draw({ deltaMs }: Frame): boolean {
    if (this.size && this.bakedFor !== this.rules) this.resize(this.size);
    if (!this.pieceArt) return false;
    const moving = [
      this.advanceFlight(deltaMs),
      this.motion.follow(this, deltaMs),
      this.camera.update(reducedMotion.peek() ? Number.POSITIVE_INFINITY : deltaMs),
      this.particles.update(deltaMs),
    ];
    const [flight] = this.motion.flights;
    this.slab.draw(this.camera, this.strain.update(this.camera.revision, deltaMs));
    this.marks.draw({
      last: flight?.move ?? this.shown.last,
      entry: flight ? undefined : this.entry,
      arrows: flight ? [] : this.arrows,
      cursor: this.motion.cursorSpot,
    });
    this.pieces.draw(this.motion.figures(this.shown.position), this.camera, this.pieceArt);
    return moving.includes(true) || this.strain.settling;
  }

  destroy(): void {
    this.root.destroy({ children: true, context: true });
    this.art.reset();
  }

  private get followsMover(): boolean {
    const { purpose, options } = this.view;
    return purpose === 'play' && preferences.value.faceMover && options.white === PERSON && options.black === PERSON;
  }

  private fly(before: Position, move: Move): void {
    this.motion.fly(this.rules, before, move);
    this.view.announce(describeMove(this.rules, before, move));
  }

  private advanceFlight(deltaMs: number): boolean {
    const { flights } = this.motion;
    const [flight] = flights;
    // The picture hurries when the game, or the next player's hand, is ahead of it.
    const haste = flights.length + (this.entry?.path.length ? 3 : 0);
    if (flight) for (const beat of flight.advance(deltaMs * haste)) this.mark(beat, flight.move);
    if (flight?.done) {
      flights.shift();
      if (this.followsMover && !this.view.state.outcome) this.camera.face(this.homeSide);
    }
    if (this.ending && flights.length === 0) this.celebrate(this.ending);
    return flight !== undefined;
  }

  private mark(beat: Beat, move: Move): void {
    const pitch = beat.kind === 'land' ? 1 + beat.jump * 0.09 : 1;
    this.view.sound.play(SOUNDS[beat.kind], { pitch });
    if (beat.kind === 'land') return;
    this.view.rumble(beat.kind === 'crown' ? 0.3 : Math.min(1, 0.2 + 0.15 * move.victims.length), 90);
    for (const square of beat.kind === 'clear' ? move.victims : [endOf(move)]) this.sparkle(square, 12);
  }

  private celebrate({ winner }: Outcome): void {
    this.ending = undefined;
    const { position, options } = this.view.state;
    this.sound(winner === undefined ? 'draw' : levelOf(options, winner) === PERSON ? 'win' : 'loss');
    if (winner === undefined) return;
    const winners = squaresIn(position.white | position.black).filter(
      (square) => pieceAt(position, square)?.side === winner,
    );
    this.motion.nudge(winners);
    for (const square of winners) this.sparkle(square, 8);
  }

  private sparkle(square: Square, sparks: number): void {
    const spot = spotOf(cellOf(square));
    const { x, y, size } = this.camera.project(spot.x, spot.y, 0.4);
    if (!this.pieceArt) return;
    const spark = { texture: this.pieceArt.spark, x, y, ms: 620, vy: -size * 0.7, gravity: size * 2.4, toScale: 0.4 };
    this.particles.burst(sparks, size * 1.5, { ...spark, additive: true });
  }
}
