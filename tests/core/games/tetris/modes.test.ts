import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { shortestKeys } from '#core/games/tetris/finesse.ts';
import { tetris } from '#core/games/tetris/game.ts';
import { pendingRows } from '#core/games/tetris/garbage.ts';
import { ULTRA_TICKS } from '#core/games/tetris/rules.ts';
import { heightOf } from '#core/games/tetris/stack.ts';
import { modeOf, ranks } from '#core/run/game.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { playWell } from '#tests/support/games/tetris.ts';
import { begin, kindOf, stackOf, withHandling } from './harness.ts';

function newRunner(mode: string) {
  return new Runner(tetris, newRecording(tetris, mode, modeOf(tetris, mode).defaults, 3));
}

describe('goals', () => {
  test.each(['sprint', 'dig'])('%s is scored by the tick that completes it', (mode) => {
    const runner = newRunner(mode);
    playWell(runner, 60000);
    expect(runner.status).toEqual({ phase: 'over', ending: 'complete', score: runner.tick });
    expect(runner.state.wells[0].goalTicks).toHaveLength(mode === 'sprint' ? 40 : 10);
    expect(modeOf(tetris, mode).table?.order).toBe('low');
  });

  test('in Dig, rows built on top of the garbage do not count', () => {
    const game = begin('dig');
    expect(heightOf(game.well.stack.rows)).toBe(10);
    for (const x of [0, 2, 4, 6, 8]) {
      game.arrange('O', { x });
      game.press('drop');
    }
    expect([game.well.tally.rows, game.well.goalTicks]).toEqual([2, []]);
  });

  test('Ultra stops at two minutes', () => {
    const game = begin('ultra');
    game.wait(2 * ULTRA_TICKS);
    expect([game.run.tick, game.run.status.ending]).toEqual([120 * 120, 'time-up']);
  });

  test('Marathon climbs to level 20 and ends at 200 rows', () => {
    const game = begin('marathon', { level: 2 });
    for (let four = 0; four < 50; four++) game.clear(4);
    expect([game.well.level, game.run.status.ending]).toEqual([20, 'complete']);
  });

  test.each([
    ['original', true],
    ['marathon', true],
    ['sprint', false],
    ['ultra', false],
    ['dig', false],
    ['practice', false],
  ])('an unfinished %s enters its table: %s', (mode, enters) => {
    const { run, press } = begin(mode);
    press('drop');
    run.act('give-up');
    expect(ranks(modeOf(tetris, mode), run.status)).toBe(enters);
  });

  test('a piece that locks wholly above the well ends a modern game', () => {
    const game = begin('marathon');
    game.arrange('O', { x: 0, y: 20 }, Array(20).fill('##........'));
    game.press('drop');
    expect(game.run.status.ending).toBe('topped-out');
  });

  test.each([{ dasMs: 334 }, { arrMs: -1 }, { arrMs: 0.5 }, { softDrop: 0 }])('the handling %o is refused', (bad) => {
    expect(v.is(modeOf(tetris, 'sprint').options, withHandling(bad))).toBe(false);
  });
});

describe('versus', () => {
  test('both get the same pieces at any pace', () => {
    const { run } = begin('versus', { bot: 0 });
    const dealt = run.state.wells.map((well) =>
      Array.from({ length: 8 }, () => {
        const { kind } = well.falling.piece;
        run.act([well.seat, 'drop']);
        return kind;
      }),
    );
    expect(dealt[0]).toEqual(dealt[1]);
  });

  test('garbage waits half a second, then rises with one gap under a piece that clears nothing', () => {
    const game = begin('versus', { bot: 0 });
    const rival = game.run.state.wells[1]!;
    game.clear(4);
    game.run.act([1, 'drop']);
    expect(pendingRows(rival)).toBe(4);
    game.wait(60);
    game.run.act([1, 'drop']);
    expect(pendingRows(rival)).toBe(0);
    const rows = new Set(rival.stack.rows.slice(0, 4).map((row) => row.toString(2).replaceAll('0', '')));
    expect([new Set(rival.stack.rows.slice(0, 4)).size, ...rows]).toEqual([1, '111111111']);
  });

  test('an attack cancels pending garbage first, and a clear holds the rest back', () => {
    const game = begin('versus', { bot: 0 });
    game.well.garbage.push({ rows: 3, gap: 0, dueAt: 0 }, { rows: 2, gap: 1, dueAt: 0 });
    game.clear(4);
    expect(game.lastLock()).toMatchObject({ cancelled: 4, sent: 0 });
    expect(game.well.garbage).toEqual([{ rows: 1, gap: 1, dueAt: 0 }]);
    game.clear(4);
    expect(game.lastLock()).toMatchObject({ cancelled: 1, sent: 4 });
    expect(pendingRows(game.run.state.wells[1]!)).toBe(4);
  });

  test('whoever is buried loses', () => {
    const game = begin('versus', { bot: 0 });
    game.well.garbage.push({ rows: 30, gap: 0, dueAt: 0 });
    game.press('drop', 'drop', 'drop');
    expect(game.run.status).toMatchObject({ phase: 'over', ending: 'won', winner: 1 });
  });

  test('ending the game resigns against the bot, and names no winner between two people', () => {
    const winners = [3, 0].map((bot) => {
      const { run } = begin('versus', { bot });
      run.act('give-up');
      return run.status.winner;
    });
    expect(winners).toEqual([1, undefined]);
  });
});

describe('practice', () => {
  test('a full well is emptied and play goes on', () => {
    const game = begin('practice');
    for (let piece = 0; piece < 60; piece++) game.press('drop');
    expect(game.run.status.phase).not.toBe('over');
    expect(game.events.some(({ type }) => type === 'wipe')).toBe(true);
  });

  test('without gravity a piece neither falls nor locks', () => {
    const game = begin('practice');
    const { y } = game.well.falling.piece;
    game.wait(600);
    expect([game.well.falling.piece.y, game.run.status.phase]).toEqual([y, 'waiting']);
    game.press('soft');
    game.wait(600);
    expect([game.well.falling.lowestRow, game.well.tally.pieces]).toEqual([0, 0]);
  });

  test('undo brings back the stack, the piece and the queue', () => {
    const runner = newRunner('practice');
    runner.act([0, 'drop']);
    const before = structuredClone(runner.state);
    runner.advanceTo(100);
    runner.act([0, 'hold']);
    runner.act([0, 'drop']);
    expect(runner.undo()).toBe(true);
    expect(runner.state).toEqual(before);
  });
});

describe('finesse', () => {
  test.each([
    ['O', 0, 4, ''],
    ['O', 0, 0, 'far-left'],
    ['O', 0, 1, 'far-left right'],
    ['T', 2, 3, 'cw cw'],
    ['T', 1, -1, 'cw far-left'],
    ['S', 1, 2, 'ccw'],
    ['I', 1, 7, 'cw far-right'],
  ])('%s facing %i at %i takes "%s"', (name, facing, x, keys) => {
    expect(shortestKeys({ kind: kindOf(name), facing, x, y: 0 }).join(' ')).toBe(keys);
  });

  test('taps to the wall are a fault, and one held key is not', () => {
    const game = begin('sprint');
    game.arrange('O');
    game.press('left');
    game.wait(60);
    game.press('left-up', 'drop');
    expect(game.well.tally.faults).toBe(0);
    game.arrange('O');
    game.tap('right', 4);
    game.press('drop');
    expect(game.well.tally.faults).toBe(1);
  });

  test('a tuck is not judged', () => {
    const game = begin('practice');
    game.arrange('O', {}, ['##........', '..........', '..........']);
    game.tap('soft', 19);
    game.tap('left', 4);
    game.press('drop');
    expect(game.well.tally).toMatchObject({ pieces: 1, faults: 0 });
  });

  test('a piece that the drill gives back scores nothing for its drop, and the one that stays does', () => {
    const game = begin('practice', { drill: true });
    game.arrange('O');
    game.press('drop');
    expect(game.well.score).toBe(38);
    game.arrange('O');
    game.tap('left', 3);
    game.tap('soft', 2);
    game.press('drop');
    expect(game.well).toMatchObject({ score: 38, tally: { pieces: 1, faults: 1 } });
  });

  test('the drill gives the piece back with the shortest keys, until it is placed with them', () => {
    const game = begin('practice', { drill: true });
    game.arrange('O');
    game.tap('left', 3);
    game.press('drop');
    expect(game.well.lesson).toMatchObject({ target: { x: 1, y: 0 }, keys: ['far-left', 'right'], used: 3 });
    expect([heightOf(game.well.stack.rows), game.well.falling.piece.kind]).toEqual([0, kindOf('O')]);
    game.press('left');
    game.wait(60);
    game.press('left-up', 'right', 'drop');
    expect([game.well.lesson, game.well.stack.rows]).toEqual([null, stackOf(['.##.......', '.##.......']).rows]);
  });
});
