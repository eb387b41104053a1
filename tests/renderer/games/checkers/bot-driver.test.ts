import { expect, onTestFinished, test, vi } from 'vitest';
import { legalMoves } from '#core/games/checkers/moves.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { createBot } from '#games/checkers/bot/driver.ts';
import { newRunner } from '#tests/core/games/checkers/support.ts';

/** A bot for White, whose worker only notes what it is sent. */
function seatBot(level, options) {
  const workers = [];
  vi.useFakeTimers();
  vi.stubGlobal(
    'Worker',
    class {
      requests = [];
      terminate = vi.fn();
      constructor() {
        workers.push(this);
      }
      postMessage(request) {
        this.requests.push(request);
      }
    },
  );
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const runner = newRunner('russian', { white: level, ...options });
  const give = (input) => Boolean(runner.act(input));
  const bot = createBot({
    access: new Proxy(runner, { get: (_, name) => (name === 'give' ? give : runner[name]) }),
    level,
  });
  const answer = async ({ id }) => {
    const line = legalMoves(RULE_SETS.russian, runner.state.position).slice(0, 1);
    workers[0].onmessage({ data: { id, verdict: { line }, done: true } });
    await vi.runAllTimersAsync();
  };
  return { bot, runner, workers, answer };
}

test.for([
  [5, false],
  [6, true],
])('level %i thinks on the other side’s time: %s', async ([level, ponders]) => {
  const { bot, runner, workers, answer } = seatBot(level, { minutes: 1, incrementSeconds: 2 });
  bot.takeTurn();
  const [{ requests }] = workers;
  expect(requests[0].job).toMatchObject({ level, time: { leftMs: 60_000, incrementMs: 2000 } });
  await answer(requests[0]);
  expect(runner.state.moves).toHaveLength(1);
  expect(requests.slice(1).map(({ job }) => job.question.position)).toEqual(ponders ? [runner.state.position] : []);
});

test('a pause stops the search and keeps the worker, and a late answer is not played', async () => {
  const { bot, runner, workers, answer } = seatBot(6, {});
  bot.takeTurn();
  bot.suspend();
  const [{ requests, terminate }] = workers;
  expect(requests.map(({ job }) => job !== undefined)).toEqual([true, false]);
  bot.takeTurn();
  await answer(requests[0]);
  expect([runner.state.moves.length, workers.length, terminate.mock.calls.length]).toEqual([0, 1, 0]);
});
