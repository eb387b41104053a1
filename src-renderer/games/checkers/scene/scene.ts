import { Container } from 'pixi.js';
import {
  type Position,
  pieceAt,
  type Side,
  type Square,
  squareAt,
  squaresIn,
} from '../../../../src-core/games/checkers/board.ts';
import type { Outcome } from '../../../../src-core/games/checkers/contest.ts';
import type { Event, State } from '../../../../src-core/games/checkers/game.ts';
import type { MoveEntry } from '../../../../src-core/games/checkers/move-entry.ts';
import { endOf, kingFrom, type Move, startOf } from '../../../../src-core/games/checkers/moves.ts';
import { levelOf, type Options, ownSide, PERSON } from '../../../../src-core/games/checkers/options.ts';
import { RULE_SETS, type RuleSet } from '../../../../src-core/games/checkers/rule-sets.ts';
import { at } from '../../../../src-core/result.ts';
import { Art } from '../../../engine/drawing/art.ts';
import { approach, easeOut } from '../../../engine/drawing/easing.ts';
import { Particles } from '../../../engine/drawing/particles.ts';
import type { Frame, Scene, SceneSize, View } from '../../../engine/game-module.ts';
import { reducedMotion } from '../../../engine/settings.ts';
import { preferences } from '../preferences.ts';
import { SOUNDS } from '../sounds.ts';
import { describeMove } from '../words.ts';
import { Camera, type Cell, cellOf, type Spot, spotOf } from './camera.ts';
import { type Beat, Flight } from './flight.ts';
import { type Arrow, Marks } from './marks.ts';
import { PIECE_HEIGHT, PIECE_RADIUS, PieceArt } from './piece-art.ts';
import { type Figure, Pieces } from './pieces.ts';
import { Slab } from './slab.ts';
import { Strain } from './strain.ts';

/** A position on show, with the move that led to it. */
export interface Shown {
  position: Position;
  last: Move | undefined;
}

export const HELD_HEIGHT = 0.45;
const NUDGE_MS = 520;
/** The share of the playfield left clear on each side, for the slab's shadow. */
const MARGIN = 0.012;

/** Moves `spot` towards `target`; true until it is there. */
function glide(spot: Spot, target: Spot, deltaMs: number, halfLifeMs: number): boolean {
  for (const axis of ['x', 'y', 'z'] as const) spot[axis] = approach(spot[axis], target[axis], deltaMs, halfLifeMs);
  if (Math.hypot(spot.x - target.x, spot.y - target.y, spot.z - target.z) > 0.004) return true;
  Object.assign(spot, target);
  return false;
}

/** The board in three dimensions. It shows the run, or whatever position is staged over it, and judges nothing. */
export class BoardScene implements Scene<Event> {
  readonly root = new Container();
  readonly camera = new Camera();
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
  private readonly strain = new Strain();
  private pieceArt: PieceArt | undefined;
  private size: SceneSize | undefined;
  private bakedFor: RuleSet | undefined;
  private staged: Shown | undefined;
  private flights: Flight[] = [];
  private held: { square: Square; spot: Spot; jumps: number } | undefined;
  private cursorSpot: Spot | undefined;
  private nudged: { squares: Square[]; leftMs: number } = { squares: [], leftMs: 0 };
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
    this.flights = [];
    if (before && last) this.fly(before, last);
    this.held = undefined;
    this.view.redraw();
  }

  /** Makes pieces hop, to be noticed. */
  nudge(squares: Square[]): void {
    this.nudged = { squares, leftMs: reducedMotion.peek() ? 0 : NUDGE_MS };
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
    this.flights = [];
    this.held = undefined;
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
      this.advanceHand(deltaMs),
      this.camera.update(reducedMotion.peek() ? Number.POSITIVE_INFINITY : deltaMs),
      this.particles.update(deltaMs),
    ];
    const [flight] = this.flights;
    this.slab.draw(this.camera, this.strain.update(this.camera.revision, deltaMs));
    this.marks.draw({
      last: flight?.move ?? this.shown.last,
      entry: flight ? undefined : this.entry,
      arrows: flight ? [] : this.arrows,
      cursor: this.cursorSpot,
    });
    this.pieces.draw(this.figures(flight), this.camera, this.pieceArt);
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
    const held = this.held?.square === startOf(move) && this.flights.length === 0 ? this.held : undefined;
    this.flights.push(new Flight(this.rules, before, move, held));
    this.held = undefined;
    this.view.announce(describeMove(this.rules, before, move));
  }

  private advanceFlight(deltaMs: number): boolean {
    const [flight] = this.flights;
    // The picture hurries when the game, or the next player's hand, is ahead of it.
    const haste = this.flights.length + (this.entry?.path.length ? 3 : 0);
    if (flight) for (const beat of flight.advance(deltaMs * haste)) this.mark(beat, flight.move);
    if (flight?.done) {
      this.flights.shift();
      if (this.followsMover && !this.view.state.outcome) this.camera.face(this.homeSide);
    }
    if (this.ending && this.flights.length === 0) this.celebrate(this.ending);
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
    this.nudge(winners);
    for (const square of winners) this.sparkle(square, 8);
  }

  private sparkle(square: Square, sparks: number): void {
    const spot = spotOf(cellOf(square));
    const { x, y, size } = this.camera.project(spot.x, spot.y, 0.4);
    if (!this.pieceArt) return;
    const spark = { texture: this.pieceArt.spark, x, y, ms: 620, vy: -size * 0.7, gravity: size * 2.4, toScale: 0.4 };
    this.particles.burst(sparks, size * 1.5, { ...spark, additive: true });
  }

  /** The cursor, the lifted piece, and pieces that were nudged. */
  private advanceHand(deltaMs: number): boolean {
    this.nudged.leftMs = Math.max(0, this.nudged.leftMs - deltaMs);
    const cursor = this.cursor && spotOf(this.cursor);
    this.cursorSpot = cursor && (this.cursorSpot ?? cursor);
    const cursorMoves = !!cursor && !!this.cursorSpot && glide(this.cursorSpot, cursor, deltaMs, 22);

    const path = this.flights.length > 0 ? [] : (this.entry?.path ?? []);
    const [lifted] = path;
    if (lifted !== undefined && this.held?.square !== lifted) {
      this.held = { square: lifted, spot: spotOf(cellOf(lifted)), jumps: 0 };
    }
    const { held } = this;
    if (!held) return cursorMoves || this.nudged.leftMs > 0;
    held.jumps = Math.max(0, path.length - 1);
    const hovering =
      lifted === undefined ? undefined : (this.carriedTo ?? spotOf(cellOf(at(path, held.jumps)), HELD_HEIGHT));
    const pieceMoves = glide(held.spot, hovering ?? spotOf(cellOf(held.square)), deltaMs, this.carriedTo ? 18 : 40);
    if (!pieceMoves && !hovering) this.held = undefined;
    return pieceMoves || cursorMoves || this.nudged.leftMs > 0;
  }

  private figures(flight: Flight | undefined): Figure[] {
    const position = flight?.before ?? this.shown.position;
    const { held, nudged } = this;
    const hop = 0.3 * Math.abs(Math.sin((2 * Math.PI * nudged.leftMs) / NUDGE_MS)) * (nudged.leftMs / NUDGE_MS);
    return squaresIn(position.white | position.black).flatMap((square): Figure | [] => {
      const piece = pieceAt(position, square);
      if (!piece) return [];
      const figure = { side: piece.side, crown: Number(piece.king), alpha: 1, scale: 1 };
      if (flight && square === startOf(flight.move)) return { ...figure, ...flight.spot, crown: flight.crown };
      if (square === held?.square) {
        // A man that has touched the last rank in a capture carries on under its crown.
        const path = this.entry?.path ?? [];
        const crowned = path.length > 1 && this.rules.crownsInPassing && kingFrom(this.rules, position, path) > 0;
        return { ...figure, ...held.spot, crown: Number(piece.king || crowned) };
      }
      const leaving = flight?.leaving(square) ?? 0;
      const z = easeOut(leaving) * 0.9 + (nudged.squares.includes(square) ? hop : 0);
      return { ...figure, ...spotOf(cellOf(square), z), alpha: 1 - leaving * leaving, scale: 1 - 0.45 * leaving };
    });
  }
}
