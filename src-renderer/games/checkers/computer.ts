import { acceptsDraw } from '#core/games/checkers/bot/bot.ts';
import { questionAt } from '#core/games/checkers/bot/review.ts';
import { type State, ticksLeft } from '#core/games/checkers/game.ts';
import { type Input, moveInput } from '#core/games/checkers/input.ts';
import type { Move } from '#core/games/checkers/moves.ts';
import { levelOf, type Options } from '#core/games/checkers/options.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { seedFromText } from '#core/run/random.ts';
import type { Play } from '#runtime/game-module.ts';
import { ADVICE_NODES, newEngine, REVIEW_NODES } from './jobs.ts';

const LONGEST_THINK_MS = 1500;
/** Time for the last move to be seen before the computer answers it. */
const SHORTEST_REPLY_MS = 750;
/** The computer spreads its clock over this many more moves. */
const MOVES_AHEAD = 30;

/** The computer's part in a game, as opponent and adviser. A question that is cancelled is answered with undefined. */
export class Computer {
  private readonly play: Play<State, Input, Options>;
  private readonly engine = newEngine();
  private replyTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(play: Play<State, Input, Options>) {
    this.play = play;
  }

  get busy(): boolean {
    return this.engine.busy;
  }

  /** Makes the move of the side whose turn it is. */
  async reply(): Promise<void> {
    const { play } = this;
    const { state, options, recording, tick } = play;
    const { turn } = state.position;
    const clockSeconds = ticksLeft(state, turn, tick) / TICKS_PER_SECOND;
    const spareMs = state.clockTicks
      ? 1000 * (clockSeconds / MOVES_AHEAD + Math.min(options.incrementSeconds, clockSeconds) / 2)
      : Number.POSITIVE_INFINITY;
    const dueMs = performance.now() + Math.min(SHORTEST_REPLY_MS, spareMs);
    const verdict = await this.engine.ask({
      question: this.question,
      level: levelOf(options, turn),
      seed: seedFromText(`${recording.seed} ${state.moves.length}`),
      ms: Math.min(LONGEST_THINK_MS, spareMs),
    });
    const move = verdict?.line[0];
    if (move) this.replyTimer = setTimeout(() => play.act(moveInput(move)), dueMs - performance.now());
  }

  async bestMove(): Promise<Move | undefined> {
    return (await this.engine.ask({ question: this.question, nodes: ADVICE_NODES }))?.line[0];
  }

  /** The offer comes from the side to move. */
  async takesDraw(): Promise<boolean | undefined> {
    const { question } = this;
    const verdict = await this.engine.ask({ question, nodes: REVIEW_NODES });
    return verdict && acceptsDraw(question.position, -verdict.score);
  }

  cancel(): void {
    this.engine.cancel();
    clearTimeout(this.replyTimer);
  }

  destroy(): void {
    this.engine.destroy();
  }

  private get question() {
    return questionAt(this.play.state, this.play.state.moves.length);
  }
}
