import { acceptsDraw, TOP_LEVEL } from '#core/games/checkers/bot/levels.ts';
import { questionAt } from '#core/games/checkers/bot/review.ts';
import { startTimer, type TimeControl } from '#core/games/checkers/bot/time.ts';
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
/** It rests after this long on the other side's time, so that a game left open does not keep a core busy. */
const LONGEST_PONDER_MS = 15_000;

function timeControl(state: State, tick: number): TimeControl {
  if (!state.clockTicks) return { moveMs: LONGEST_THINK_MS };
  const leftMs = (1000 * ticksLeft(state, state.position.turn, tick)) / TICKS_PER_SECOND;
  return { moveMs: LONGEST_THINK_MS, leftMs, incrementMs: 1000 * state.options.incrementSeconds };
}

export function createBot({ access, level }: BotSeat<State, Input, Options>): Driver {
  const engine = newEngine();
  let replyTimer: ReturnType<typeof setTimeout> | undefined;
  const question = () => questionAt(access.state, access.state.moves.length);

  /** What it finds about the other side's moves stays in the engine's table, where its next search begins. */
  function ponder(): void {
    if (level < TOP_LEVEL || access.status.phase === 'over' || engine.busy) return;
    void engine.ask({ question: question(), time: { moveMs: LONGEST_PONDER_MS } });
  }

  return {
    async takeTurn() {
      const { state, recording, tick } = access;
      if (state.offer !== null) {
        const verdict = await engine.ask({ question: question(), nodes: REVIEW_NODES });
        if (verdict) access.give({ kind: acceptsDraw(state.position, -verdict.score) ? 'agree' : 'decline' });
        return;
      }
      const time = timeControl(state, tick);
      const timer = startTimer(time, () => performance.now());
      const seed = seedFromText(`${recording.seed} ${state.moves.length}`);
      const move = (await engine.ask({ question: question(), level, seed, time }))?.line[0];
      if (!move) return;
      const waitMs = Math.min(SHORTEST_REPLY_MS, timer.aimMs / 2) - timer.usedMs();
      replyTimer = setTimeout(() => access.give(moveInput(move)) && ponder(), waitMs);
    },
    suspend() {
      engine.cancel();
      clearTimeout(replyTimer);
    },
    destroy: () => engine.destroy(),
  };
}
