import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { paceOf } from '#core/games/tetris/bot/bot.ts';
import { positionOf } from '#core/games/tetris/deal.ts';
import { tetris } from '#core/games/tetris/game.ts';
import { pendingRows } from '#core/games/tetris/garbage.ts';
import { INSTANT_SOFT_DROP, STANDARD_HANDLING } from '#core/games/tetris/options.ts';
import { fieldOf } from '#core/games/tetris/position.ts';
import { heightOf } from '#core/games/tetris/stack.ts';
import { modeOf, ranks, TICKS_PER_SECOND, variantOf } from '#core/run/game.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { Simulation } from '#core/run/simulation.ts';
import { playWell, playWithBots } from '#tests/support/games/tetris.ts';
import { begin, withHandling } from './harness.ts';

function newRunner(mode: string, options = {}) {
  return new Runner(tetris, newRecording(tetris, mode, { ...modeOf(tetris, mode).defaults, ...options }, 3));
}

function medalsOf({ state, status, recording }: Pick<Runner, 'state' | 'status' | 'recording'>) {
  const finish = { mode: recording.mode, options: recording.options, state, status } as never;
  return tetris.medals.filter(({ earned }) => earned(finish)).map(({ id }) => id);
}

describe('the half turn', () => {
  test('turns in place, kicks up off the floor, and is no finesse fault', () => {
    const game = begin('sprint');
    game.arrange('T', { y: 10 });
    game.press('flip');
    expect(game.well.falling.piece).toMatchObject({ facing: 2, x: 3, y: 10 });
    game.press('drop');
    expect(game.well.tally.faults).toBe(0);
    game.arrange('T', { x: 0, y: -1 }, []);
    game.press('flip');
    expect(game.well.falling.piece).toMatchObject({ facing: 2, x: 0, y: 0 });
  });

  test('is refused in the Original, and under the first rules', () => {
    expect(begin('original').press('flip')).toBe(false);
    expect(
      new Simulation(tetris, { mode: 'sprint', options: withHandling({}), seed: 1, rules: 1 }).act([0, 'flip']),
    ).toBe(false);
  });
});

test('a charged direction repeats from the next tick, but not in the Original', () => {
  const columnsMoved = (mode: string) => {
    const game = begin(mode);
    game.arrange('O');
    game.press('left', 'charge');
    game.wait(1);
    return 4 - game.well.falling.piece.x;
  };
  expect(['sprint', 'original'].map(columnsMoved)).toEqual([2, 1]);
});

describe('lengths', () => {
  test.each(['sprint', 'dig'])('options of %s from 0.1.0 play for the table that they always did', (id) => {
    const mode = modeOf(tetris, id);
    expect([variantOf(mode, v.parse(mode.options, withHandling({}))), variantOf(mode, mode.defaults)]).toEqual([
      '',
      '',
    ]);
    expect(new Set(mode.variants!.all).size).toBe(3);
  });

  test('a Sprint of 20 ends there, and is too short for the medal', () => {
    const runner = newRunner('sprint', { rows: 20 });
    playWell(runner, 60000);
    expect([runner.status.ending, runner.state.wells[0].goalTicks.length]).toEqual(['complete', 20]);
    expect(medalsOf(runner)).not.toContain('swift');
  });

  test('a longer Dig is topped up to ten rows, and ends with no garbage left', () => {
    const runner = newRunner('dig', { rows: 18 });
    const rubble = () => fieldOf(runner.state.wells[0].stack).filter((row) => row.includes('X')).length;
    const counts = new Set([rubble()]);
    runner.onEvent = () => counts.add(rubble());
    playWell(runner, 60000);
    expect([runner.status.ending, runner.state.wells[0].goalTicks.length]).toEqual(['complete', 18]);
    expect([Math.max(...counts), rubble(), pendingRows(runner.state.wells[0])]).toEqual([10, 0, 0]);
  });
});

describe('survival', () => {
  test('garbage rises by the clock, lifts a resting piece, and comes ever sooner', () => {
    const game = begin('survival');
    game.wait(6 * TICKS_PER_SECOND);
    game.arrange('O', { y: 0 });
    game.wait(1);
    expect([heightOf(game.well.stack.rows), game.well.falling.piece.y]).toEqual([1, 1]);

    const runner = newRunner('survival');
    const rises: number[] = [];
    runner.onEvent = (event) => event.type === 'rise' && rises.push(runner.tick);
    playWell(runner, 70 * TICKS_PER_SECOND);
    expect(rises.at(-1)! - rises.at(-2)!).toBeLessThan(0.7 * (rises[1]! - rises[0]!));
  });

  test('it is scored by the time until the well is full', () => {
    const game = begin('survival');
    game.wait(600 * TICKS_PER_SECOND);
    expect(game.run.status).toEqual({ phase: 'over', ending: 'topped-out', score: game.run.tick });
    expect(ranks(modeOf(tetris, 'survival'), game.run.status)).toBe(true);
  });
});

describe('custom rules', () => {
  test('take away the hold, end at their goal, and keep no table', () => {
    const game = begin('custom', { hold: false, previews: 0, rows: 10 });
    expect(game.press('hold')).toBe(false);
    for (let four = 0; four < 3; four++) game.clear(4);
    expect(game.run.status.ending).toBe('complete');
    expect(ranks(modeOf(tetris, 'custom'), game.run.status)).toBe(false);
  });

  test.each([
    [{ minutes: 1 }, 'time-up'],
    [{ garbageSeconds: 1 }, 'topped-out'],
  ])('without gravity, %o still runs by the clock', (rules, ending) => {
    const game = begin('custom', { level: 0, ...rules });
    game.wait(61 * TICKS_PER_SECOND);
    expect(game.run.status.ending).toBe(ending);
  });
});

describe('set-ups', () => {
  const position = { field: ['X.........', 'XXXXXXXXXX', 'JJJ...SSZZ'], queue: 'TI', hold: 'O' };

  test('one is played without its full rows, and Retry brings it back with the same pieces after its own', () => {
    const game = begin('practice');
    game.run.act([0, position]);
    const first = positionOf(game.well);
    expect(first).toEqual({ field: ['X.........', 'JJJ...SSZZ'], queue: expect.stringMatching(/^TI.{7}$/), hold: 'O' });
    game.press('hold', 'drop', 'drop', 'drop', 'drop', 'drop');
    game.run.act([0, 'retry']);
    expect(positionOf(game.well)).toEqual(first);
  });

  test('undo takes one back, and no other mode takes one', () => {
    const runner = newRunner('practice');
    runner.act([0, 'drop']);
    const before = structuredClone(runner.state);
    runner.act([0, position]);
    runner.undo();
    expect(runner.state).toEqual(before);
    expect([begin('sprint').run.act([0, position]), begin('drills').run.act([0, 'retry'])]).toEqual([false, false]);
  });

  test.each([{ field: ['XXX'] }, { field: Array(21).fill('X.........') }, { queue: 'TX' }, { hold: 'TT' }])(
    '%o is refused',
    (bad) => {
      expect(v.is(tetris.input, [0, { ...position, ...bad }])).toBe(false);
    },
  );
});

describe('a match', () => {
  test.each([
    [0, [4, 5, 6]],
    [3, [4, 5, 6]],
    [-2, [2, 2, 3]],
    [-3, [1, 1, 1]],
  ])('with a handicap of %i, the first seat’s fours send %o', (handicap, rows) => {
    const game = begin('versus', { bot: 0, handicap });
    const sent = rows.map(() => {
      game.clear(4);
      return game.lastLock().sent;
    });
    expect(sent).toEqual(rows);
  });

  test('one seat’s attacks change neither the other’s pieces nor the gaps in the garbage that the other sends', () => {
    const secondSeat = (firstAttacks: boolean) => {
      const game = begin('versus', { bot: 0 });
      const [first, second] = game.run.state.wells;
      if (firstAttacks) game.clear(4);
      second!.garbage = [];
      const rival = begin('versus', { bot: 0 }, 1, 1, game.run);
      for (let four = 0; four < 5; four++) rival.clear(4);
      return { queue: second!.queue, gaps: first.garbage.map(({ gap }) => gap) };
    };
    expect(secondSeat(true)).toEqual(secondSeat(false));
    expect(secondSeat(true).gaps).toHaveLength(5);
  });

  test('a second person brings their own handling', () => {
    const mode = modeOf(tetris, 'versus');
    const theirs = withHandling({ dasMs: 80 });
    const { run } = begin('versus', mode.forTwoPeople!(mode.defaults, theirs));
    expect(run.state.wells.map(({ handling }) => handling)).toEqual([STANDARD_HANDLING, theirs.handling]);
    expect(run.state.bot).toBe(0);
  });

  test.each([
    [1, 5],
    [5, 5],
    [5, 0.5],
  ])('a bot of strength %i keeps to a speed of %d', (strength, speed) => {
    const runner = newRunner('sprint', withHandling({ softDrop: INSTANT_SOFT_DROP }));
    playWithBots(runner, [{ strength, ...paceOf(strength, speed) }], () => runner.state.wells[0].tally.pieces >= 25);
    const measured = (25 * TICKS_PER_SECOND) / runner.tick;
    expect(measured).toBeLessThanOrEqual(speed);
    expect(measured).toBeGreaterThan(0.9 * speed);
  });

  test('a slowed or handicapped bot is rated lower, and earns no medal', () => {
    const outcomes = [{}, { speed: 1 }, { handicap: 1 }].map((easier) => {
      const runner = newRunner('versus', { bot: 5, ...easier });
      runner.act([1, 'resign']);
      return [modeOf(tetris, 'versus').seats!(runner.recording.options)![1], medalsOf(runner)];
    });
    expect(outcomes).toMatchObject([
      [{ rating: 2000 }, ['giant']],
      [{ rating: 1550 }, []],
      [{ rating: 1850 }, []],
    ]);
  });
});
