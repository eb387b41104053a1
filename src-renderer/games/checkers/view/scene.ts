import { Container } from 'pixi.js';
import type { Square } from '#core/games/checkers/board.ts';
import { endOf } from '#core/games/checkers/moves.ts';
import type { RuleSet } from '#core/games/checkers/rule-sets.ts';
import { AdaptiveQuality } from '#graphics/adaptive-quality.ts';
import { Art } from '#graphics/art.ts';
import { project } from '#graphics/camera.ts';
import { Particles } from '#graphics/particles.ts';
import type { SceneSize } from '#graphics/stage.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import type { Scene, View } from '#runtime/game-module.ts';
import type { Board, Happening } from '../model/board.ts';
import { figuresOf } from '../model/motion.ts';
import { centreOf } from '../model/places.ts';
import { describeMove } from '../model/words.ts';
import { currentLook } from './current-look.ts';
import type { Look } from './look.ts';
import { Marks } from './marks.ts';
import { PieceArt } from './piece-art.ts';
import { Pieces } from './pieces.ts';
import { Slab } from './slab.ts';
import { SOUNDS } from './sounds.ts';

type Senses = Pick<View, 'sound' | 'announce' | 'rumble'>;

/** Draws a board in three dimensions, and plays its sounds. */
export class BoardScene implements Scene<unknown> {
  readonly root = new Container();
  private readonly senses: Senses;
  private readonly board: Readonly<Board>;
  private readonly art = new Art();
  private readonly slab = new Slab();
  private readonly pieces = new Pieces();
  private readonly marks = new Marks();
  private readonly particles = new Particles();
  private readonly quality = new AdaptiveQuality();
  private baked: { size: SceneSize; rules: RuleSet; look: Look; pieceArt: PieceArt } | undefined;

  constructor(senses: Senses, board: Readonly<Board>) {
    this.senses = senses;
    this.board = board;
    const { slab, pieces, marks, particles } = this;
    this.root.addChild(slab.root, pieces.shadows, marks.under, pieces.root, marks.over, particles.root);
  }

  resize(size: SceneSize): void {
    const { orbit, rules } = this.board;
    const look = currentLook();
    this.quality.rest(orbit.revision);
    this.particles.clear();
    this.pieces.clear();
    this.art.reset(size.resolution);
    const squarePx = Math.max(24, Math.min(orbit.box.width, orbit.box.height * 1.3) / 9);
    this.slab.bake(this.art, look, squarePx, rules.numbered);
    this.baked = { size, rules, look, pieceArt: new PieceArt(this.art, look, squarePx * 1.2) };
  }

  reset(): void {
    this.particles.clear();
  }

  draw({ deltaMs }: Frame): boolean {
    const { board } = this;
    if (!this.baked) return false;
    if (this.baked.rules !== board.rules || this.baked.look !== currentLook()) this.resize(this.baked.size);
    for (const happening of board.happenings) this.mark(happening);
    const sparkling = this.particles.update(deltaMs);
    const plain = this.quality.update(board.orbit.revision, deltaMs);
    this.slab.draw(board.orbit, this.baked.look, plain, this.quality.settling);
    this.marks.draw(board);
    this.pieces.draw(figuresOf(board), board.orbit, this.baked.pieceArt, plain);
    return sparkling || this.quality.settling;
  }

  destroy(): void {
    this.root.destroy({ children: true, context: true });
    this.art.reset();
  }

  private mark(happening: Happening): void {
    const { senses } = this;
    if ('finale' in happening) {
      senses.sound.play(SOUNDS[happening.finale.kind]);
      for (const square of happening.finale.squares) this.sparkle(square, 8);
      return;
    }
    const { moment } = happening;
    const { before, move } = happening.flight;
    if (moment.kind === 'start') senses.announce(describeMove(this.board.rules, before, move));
    else if (moment.kind === 'land') senses.sound.play(SOUNDS.land, { pitch: 1 + moment.jump * 0.09 });
    else {
      senses.sound.play(SOUNDS[moment.kind]);
      senses.rumble(moment.kind === 'crown' ? 0.3 : Math.min(1, 0.2 + 0.15 * move.victims.length), 90);
      for (const square of moment.kind === 'clear' ? move.victims : [endOf(move)]) this.sparkle(square, 12);
    }
  }

  private sparkle(square: Square, sparks: number): void {
    const spot = centreOf(square);
    const { x, y, size } = project(this.board.orbit.camera, spot.x, spot.y, 0.4);
    const texture = this.baked?.pieceArt.spark;
    if (!texture) return;
    const spark = { texture, x, y, ms: 620, vy: -size * 0.7, gravity: size * 2.4, toScale: 0.4 };
    this.particles.burst(sparks, size * 1.5, { ...spark, additive: true });
  }
}
