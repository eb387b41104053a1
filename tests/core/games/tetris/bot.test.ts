import { describe, expect, test } from 'vitest';
import { chooseMoves, sightOf } from '#core/games/tetris/bot/bot.ts';
import { columnsOf } from '#core/games/tetris/bot/columns.ts';
import { listPlacements, spinOfPlacement, unpackInto } from '#core/games/tetris/bot/placements.ts';
import { findRoute } from '#core/games/tetris/bot/routes.ts';
import { tetris } from '#core/games/tetris/game.ts';
import { entering, KINDS, placeOf } from '#core/games/tetris/pieces.ts';
import { fits } from '#core/games/tetris/stack.ts';
import { modeOf } from '#core/run/game.ts';
import { Random } from '#core/run/random.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { replay } from '#core/run/simulation.ts';
import { attackRun, rowsOnSmallBoard } from '#tests/bench/tetris.ts';
import { playWithBots } from '#tests/support/games/tetris.ts';
import { begin, kindOf } from './harness.ts';

describe('the bot', { timeout: 60_000 }, () => {
  test('lists exactly the places that the rules let a piece reach, with their spins', () => {
    const random = new Random(11);
    const packed = new Int32Array(256);
    let spins = 0;
    for (let board = 0; board < 6; board++) {
      const rows = Array.from({ length: 40 }, (_, y) => (y < 5 ? random.below(1024) & random.below(1024) : 0));
      for (const kind of KINDS) {
        const start = { piece: entering(kind, 7), spin: 'none' as const };
        const listed = new Set();
        for (const placement of packed.subarray(0, listPlacements(columnsOf(rows), kind, packed))) {
          const move = { piece: unpackInto({ ...start.piece }, placement), spin: spinOfPlacement(placement) };
          expect(findRoute(rows, start, move), JSON.stringify({ board, move })).toBeDefined();
          listed.add(placeOf(move.piece));
          if (move.spin !== 'none') spins++;
        }
        for (let index = 0; index < 4 * 12 * 8; index++) {
          const piece = { kind, facing: index % 4, x: ((index >> 2) % 12) - 2, y: Math.floor(index / 48) - 2 };
          if (!fits(rows, piece) || fits(rows, piece, 0, -1) || listed.has(placeOf(piece))) continue;
          expect(findRoute(rows, start, { piece, spin: 'none' }), JSON.stringify({ board, piece })).toBeUndefined();
        }
      }
    }
    expect(spins).toBeGreaterThan(0);
  });

  test.each([
    ['original', 2],
    ['versus', 6],
  ])('in %s sees %i pieces and nothing of the random stream', (mode, count) => {
    const { run, well } = begin(mode);
    const sight = sightOf(run.state, well);
    expect(sight.pieces).toHaveLength(count);
    well.dealWord++;
    well.queue.fill(0, count - 1);
    expect(sightOf(run.state, well)).toEqual(sight);
  });

  test('takes a T-spin double from the hold', () => {
    const game = begin('practice');
    game.arrange('O', {}, ['####......', '###...####', '####.#####']);
    game.well.held = kindOf('T');
    const sight = { ...sightOf(game.run.state, game.well), pieces: [kindOf('O')] };
    expect(chooseMoves({ sight, strength: 5 })[0]).toMatchObject({
      hold: true,
      spin: 'full',
      piece: { facing: 2, x: 3 },
    });
  });

  test.each([2, 3, 4, 5])('strength %i beats the one below, through inputs that replay', (strength) => {
    const runner = new Runner(tetris, newRecording(tetris, 'versus', modeOf(tetris, 'versus').defaults, strength));
    playWithBots(runner, [{ strength: strength - 1 }, { strength }], () => runner.tick > 150000);
    expect(runner.status.winner).toBe(1);
    expect(replay(tetris, runner.recording)).toMatchObject({ value: { state: runner.state } });
  });

  test('attacks hard, and lasts on a small board', () => {
    const { tally, topOuts } = attackRun(70, 2);
    expect(tally.attack / tally.pieces).toBeGreaterThan(0.5);
    expect(topOuts).toBe(0);
    expect(rowsOnSmallBoard(2)).toBeGreaterThan(2000);
  });
});
