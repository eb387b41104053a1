import { acceptsDraw } from '#core/games/checkers/bot/bot.ts';
import { questionAt } from '#core/games/checkers/bot/review.ts';
import { type Input, moveInput } from '#core/games/checkers/input.ts';
import type { Options } from '#core/games/checkers/options.ts';
import { type State, ticksLeft } from '#core/games/checkers/state.ts';
import type { Driver } from '#core/match/seats.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { seedFromText } from '#core/run/random.ts';
import type { BotSeat } from '#runtime/game-module.ts';
import { newEngine, REVIEW_NODES } from './engine-client.ts';

const LONGEST_THINK_MS = 1500;
/** Time for the last move to be seen before the computer answers it. */
const SHORTEST_REPLY_MS = 750;
/** The computer spreads its clock over this many more moves. */
const MOVES_AHEAD = 30;

export function createBot({ access, level }: BotSeat<State, Input, Options>): Driver {
  const engine = newEngine();
  let replyTimer: ReturnType<typeof setTimeout> | undefined;
  return {
    async takeTurn() {
      const { state, recording, tick } = access;
      if (state.offer !== null) {
        const verdict = await engine.ask({ question: questionAt(state, state.moves.length), nodes: REVIEW_NODES });
        if (verdict) access.give({ kind: acceptsDraw(state.position, -verdict.score) ? 'agree' : 'decline' });
        return;
      }
      const clockSeconds = ticksLeft(state, state.position.turn, tick) / TICKS_PER_SECOND;
      const spareMs = state.clockTicks
        ? 1000 * (clockSeconds / MOVES_AHEAD + Math.min(state.options.incrementSeconds, clockSeconds) / 2)
        : Number.POSITIVE_INFINITY;
      const dueMs = performance.now() + Math.min(SHORTEST_REPLY_MS, spareMs);
      const verdict = await engine.ask({
        question: questionAt(state, state.moves.length),
        level,
        seed: seedFromText(`${recording.seed} ${state.moves.length}`),
        ms: Math.min(LONGEST_THINK_MS, spareMs),
      });
      const move = verdict?.line[0];
      if (move) replyTimer = setTimeout(() => access.give(moveInput(move)), dueMs - performance.now());
    },
    suspend() {
      engine.cancel();
      clearTimeout(replyTimer);
    },
    destroy: () => engine.destroy(),
  };
}
