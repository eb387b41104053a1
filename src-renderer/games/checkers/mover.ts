import { type Position, pieceAt, type Square } from '#core/games/checkers/board.ts';
import { MoveEntry, type Reason } from '#core/games/checkers/move-entry.ts';
import { distinctMoves, type Move, startOf } from '#core/games/checkers/moves.ts';
import type { Target } from './hand.ts';
import type { BoardScene } from './scene/scene.ts';

const MOST_ARROWS = 6;

export interface MoverListener {
  moved(move: Move): void;
  /** Undefined once the player has gone on from a refusal. */
  refused(reason: Reason | undefined): void;
}

/** Lets a person enter a move on a scene, and shows why a wrong one is refused. */
export class Mover implements Target {
  private readonly scene: BoardScene;
  private readonly listener: MoverListener;

  constructor(scene: BoardScene, listener: MoverListener) {
    this.scene = scene;
    this.listener = listener;
  }

  /** Waits for a move in `position`, or for none. */
  expect(position: Position | undefined): void {
    this.scene.entry = position && new MoveEntry(this.scene.rules, position);
    this.scene.carriedTo = undefined;
    this.scene.arrows = [];
  }

  /** The mover's pieces that cannot move answer too, so that a drag of one is told why it fails. */
  grabs(square: Square): boolean {
    const { entry } = this.scene;
    return !!entry && pieceAt(entry.position, square)?.side === entry.position.turn;
  }

  choose(square: Square | undefined): boolean {
    const { scene } = this;
    const step = scene.entry?.choose(square);
    if (!step) return false;
    const hints = scene.arrows.filter(({ tone }) => tone === 'good');
    if (step.kind === 'refused') {
      const shown = distinctMoves(step.moves).slice(0, MOST_ARROWS);
      scene.arrows = shown.length > 0 ? shown.map((move) => ({ move, tone: 'capture' })) : hints;
      scene.motion.nudge(shown.length > 0 || square === undefined ? shown.map(startOf) : [square]);
      scene.sound('refuse');
      this.listener.refused(step.reason);
      return false;
    }
    scene.arrows = hints;
    this.listener.refused(undefined);
    if (step.kind === 'moved') this.listener.moved(step.move);
    else scene.sound(step.kind === 'lifted' ? 'lift' : 'land');
    return true;
  }

  putBack(): void {
    if (!this.scene.entry?.path.length) return;
    this.scene.entry.drop();
    this.scene.carriedTo = undefined;
    this.scene.sound('land');
  }
}
