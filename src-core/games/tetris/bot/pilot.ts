import { isResting } from '../motion.ts';
import type { Command, Well } from '../state.ts';
import type { Strength } from './bot.ts';
import { findRoute } from './routes.ts';
import type { Move } from './search.ts';

/** From this speed on, a piece reaches the floor between two of the bot's keys. */
const HEAVY_ROWS_PER_TICK = 1;

/** The bot's hands: presses the keys for one piece at a person's pace, steering from wherever the piece has fallen. */
export class Pilot {
  /** `Tally.pieces` for as long as this piece is in play. */
  readonly pieceNumber: number;
  private moves: readonly Move[] | undefined;
  private readonly keyTicks: number;
  private readonly dropAt: number;
  private keyAt: number;

  constructor(well: Well, tick: number, pace: Pick<Strength, 'pieceTicks' | 'keyTicks'>) {
    this.pieceNumber = well.tally.pieces;
    this.keyTicks = pace.keyTicks;
    this.keyAt = tick + pace.keyTicks;
    this.dropAt = tick + pace.pieceTicks;
  }

  /** It does nothing until it has the search's answer. */
  follow(moves: readonly Move[]): void {
    this.moves = moves;
  }

  /** The commands to give at this tick; mostly none. */
  commands(well: Well, tick: number): Command[] {
    if (well.down.soft) return isResting(well) || !this.moves ? ['soft-up'] : [];
    if (!this.moves || tick < this.keyAt) return [];
    this.keyAt = tick + this.keyTicks;
    const step = this.nextStep(well, this.moves);
    if (step === 'left' || step === 'right') return [step, `${step}-up`];
    if (step === 'hold' || step === 'cw' || step === 'ccw') return [step];
    // It waits out its time in the air, where the lock delay cannot take the piece from it.
    const readyAt = step === 'soft' ? this.dropAt - 2 * this.keyTicks : this.dropAt;
    if (tick >= readyAt) return [step];
    this.keyAt = readyAt;
    return [];
  }

  private nextStep(well: Well, moves: readonly Move[]) {
    const { falling, stack } = well;
    for (const [index, move] of moves.entries()) {
      if (move.piece.kind !== falling.piece.kind) {
        if (move.hold && well.canHold) return 'hold';
        continue;
      }
      const route = findRoute(stack.rows, falling, move, well.rowsPerTick >= HEAVY_ROWS_PER_TICK);
      if (!route) continue;
      this.moves = moves.slice(index);
      return route[0] ?? 'drop';
    }
    return 'drop';
  }
}
