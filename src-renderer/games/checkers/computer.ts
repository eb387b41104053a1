import { acceptsDraw } from '#core/games/checkers/bot/bot.ts';
import { questionAt } from '#core/games/checkers/bot/review.ts';
import type { State } from '#core/games/checkers/game.ts';
import type { Input } from '#core/games/checkers/input.ts';
import type { Move } from '#core/games/checkers/moves.ts';
import type { Options } from '#core/games/checkers/options.ts';
import type { Play } from '#runtime/game-module.ts';
import { ADVICE_NODES, newEngine, REVIEW_NODES } from './jobs.ts';

/** The computer's part in a game, as adviser. A question that is cancelled is answered with undefined. */
export class Computer {
  private readonly play: Play<State, Input, Options>;
  private readonly engine = newEngine();

  constructor(play: Play<State, Input, Options>) {
    this.play = play;
  }

  get busy(): boolean {
    return this.engine.busy;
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
  }

  destroy(): void {
    this.engine.destroy();
  }

  private get question() {
    return questionAt(this.play.state, this.play.state.moves.length);
  }
}
