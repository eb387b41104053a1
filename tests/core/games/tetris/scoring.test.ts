import { describe, expect, test } from 'vitest';
import { deal } from '#core/games/tetris/deal.ts';
import { attackOf, type Clear, modernPoints } from '#core/games/tetris/scoring.ts';
import { begin, kindOf, sortedCells } from './harness.ts';

const SLOT = ['####......', '###...####', '####.#####'];

function spinDouble(game: ReturnType<typeof begin>) {
  game.arrange('T', { facing: 1, x: 3, y: 0 }, SLOT);
  game.press('cw', 'drop');
}

describe('points and attack', () => {
  test.each<[Partial<Clear>, number, number]>([
    [{ rows: 1 }, 100, 0],
    [{ rows: 2 }, 300, 1],
    [{ rows: 3 }, 500, 2],
    [{ rows: 4 }, 800, 4],
    [{ spin: 'mini' }, 100, 0],
    [{ spin: 'mini', rows: 1 }, 200, 0],
    [{ spin: 'mini', rows: 2 }, 400, 1],
    [{ spin: 'full' }, 400, 0],
    [{ spin: 'full', rows: 1 }, 800, 2],
    [{ spin: 'full', rows: 2 }, 1200, 4],
    [{ spin: 'full', rows: 3 }, 1600, 6],
    [{ rows: 4, chain: 1, combo: 2 }, 1300, 6],
    [{ rows: 1, combo: 14 }, 800, 5],
    [{ rows: 2, perfect: true }, 1500, 10],
    [{ rows: 4, perfect: true }, 2800, 10],
    [{ rows: 4, perfect: true, chain: 1 }, 4400, 10],
  ])('%o scores %i a level and sends %i', (part, points, attack) => {
    const clear: Clear = { rows: 0, spin: 'none', combo: 0, chain: 0, perfect: false, ...part };
    expect([modernPoints(clear, 3), attackOf(clear)]).toEqual([3 * points, attack]);
  });

  test('a hard drop adds two points a row, not multiplied by the level', () => {
    const game = begin('marathon', { level: 5 });
    game.press('drop');
    expect(game.run.status.score).toBe(38);
  });

  test('only a plain clear of one to three rows ends back-to-back; any lock without a clear ends a combo', () => {
    const game = begin('ultra');
    game.clear(4);
    spinDouble(game);
    game.clear(0);
    game.clear(4);
    game.clear(1);
    game.clear(4);
    const clears = game.events.flatMap((event) => (event.type === 'lock' ? [event.clear] : []));
    expect(clears.map(({ chain }) => chain)).toEqual([0, 1, 0, 2, 0, 0]);
    expect(clears.map(({ combo }) => combo)).toEqual([0, 1, 0, 0, 1, 2]);
    expect(game.well.tally).toMatchObject({ clears: [1, 1, 0, 3], spins: 1, bestCombo: 2, bestChain: 2, attack: 19 });
  });

  test('an emptied well is a perfect clear', () => {
    const game = begin('ultra');
    game.arrange('I', { x: 6, y: -2 }, ['######....']);
    game.press('drop');
    expect([game.lastLock().clear.perfect, game.run.status.score]).toEqual([true, 900]);
  });
});

describe('spins', () => {
  test('a spin does not carry over to the next clear', () => {
    const game = begin('ultra');
    spinDouble(game);
    expect(game.lastLock().clear).toMatchObject({ rows: 2, spin: 'full' });
    game.well.stack = { ...game.well.stack, rows: game.well.stack.rows.with(0, 0b1110000111) };
    game.well.falling.piece = { kind: kindOf('I'), facing: 0, x: 3, y: -2 };
    game.press('drop');
    expect(game.lastLock().clear).toMatchObject({ rows: 1, spin: 'none' });
  });

  test('a fall after the turn cancels it, but a move that fails does not', () => {
    const game = begin('ultra');
    game.arrange('T', { x: 0, y: 3 }, ['.#########']);
    game.press('cw');
    game.tap('left');
    game.press('drop');
    expect(game.lastLock().clear).toMatchObject({ rows: 1, spin: 'none' });

    game.arrange('T', { facing: 1, x: 3, y: 0 }, SLOT);
    game.press('cw', 'left', 'soft');
    game.wait(60);
    expect(game.lastLock().clear).toMatchObject({ rows: 2, spin: 'full' });
  });
});

describe('the queue', () => {
  test('comes in bags of seven with five always in sight', () => {
    const dealer = { queue: [], dealWord: 9 };
    const { state } = begin('sprint').run;
    const bags = Array.from({ length: 50 }, () =>
      Array.from({ length: 7 }, () => {
        const kind = deal(state, dealer);
        expect(dealer.queue.length).toBeGreaterThanOrEqual(5);
        return kind;
      }),
    );
    for (const bag of bags) expect(bag.toSorted()).toEqual([0, 1, 2, 3, 4, 5, 6]);
    expect(new Set(bags.map(String)).size).toBeGreaterThan(40);
  });

  test.each([
    ['I', '3,19 4,19 5,19 6,19'],
    ['O', '4,19 4,20 5,19 5,20'],
    ['T', '3,19 4,19 4,20 5,19'],
  ])('%s enters at %s', (kind, cells) => {
    const game = begin('sprint');
    game.arrange(kind);
    expect(sortedCells(game.well.falling.piece).join(' ')).toBe(cells);
  });

  test('hold works once for each piece, and gives back a fresh one', () => {
    const game = begin('sprint');
    const first = { ...game.well.falling.piece };
    const second = game.well.queue[0];
    game.press('cw', 'hold');
    expect([game.well.held, game.well.falling.piece.kind, game.press('hold')]).toEqual([first.kind, second, false]);
    game.press('drop', 'hold');
    expect(game.well.falling.piece).toEqual(first);
  });
});
