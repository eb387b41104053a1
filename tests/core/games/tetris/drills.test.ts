import { describe, expect, test } from 'vitest';
import { sightOf } from '#core/games/tetris/bot/bot.ts';
import { DRILL_GROUPS, DRILL_IDS, DRILLS } from '#core/games/tetris/drills/catalogue.ts';
import { sightOfPosition } from '#core/games/tetris/drills/dealing.ts';
import { findPerfectClear } from '#core/games/tetris/drills/perfect-clear.ts';
import { nextDrill, streakOf, successRate, withSolution, withTry } from '#core/games/tetris/drills/schedule.ts';
import { findHint } from '#core/games/tetris/hints.ts';
import { heightOf } from '#core/games/tetris/stack.ts';
import { Random } from '#core/run/random.ts';
import { fourRowPosition, perfectClearByTrial } from '#tests/support/games/tetris-positions.ts';
import { begin, kindOf } from './harness.ts';

describe('the drills', () => {
  test('are at least forty, of every kind, and no two alike', () => {
    expect(new Set(DRILLS.map(({ id, ...drill }) => JSON.stringify(drill))).size).toBeGreaterThanOrEqual(40);
    expect(new Set(DRILLS.map(({ group }) => group))).toEqual(new Set(DRILL_GROUPS));
  });

  test.each(DRILLS)('$id is solved by following its hints with the keys', ({ id, group }) => {
    for (const seed of group === 'opener' ? [1, 2, 3, 4] : [1]) {
      const game = begin('drills', { drillId: id }, seed);
      const { state } = game.run;
      while (!state.ending)
        game.play(findHint({ sight: sightOf(state, game.well), goal: state.goal as never }).moves[0]!);
      expect(state.ending, `seed ${seed}`).toBe('solved');
      const { clear } = game.lastLock();
      if (group === 'double') expect(clear).toMatchObject({ spin: 'full', rows: 2 });
      if (group === 'triple' || id.startsWith('dt')) expect(clear).toMatchObject({ spin: 'full', rows: 3 });
      if (group === 'perfect') expect(heightOf(game.well.stack.rows)).toBe(0);
      if (group === 'combo') expect(clear.combo).toBe(game.well.tally.pieces - 1);
    }
  });

  test.each(DRILL_IDS)('%s is missed by dropping every piece where it appears', (drillId) => {
    const game = begin('drills', { drillId });
    while (game.press('drop'));
    expect(game.run.status.ending).toBe('missed');
  });

  test('the last piece cannot be put away, and a held one comes out after it', () => {
    expect(begin('drills', { drillId: 'double-1' }).press('hold')).toBe(false);
    const game = begin('drills', { drillId: 'double-4' });
    game.press('hold', 'drop');
    expect(game.well).toMatchObject({ held: null, queue: [], falling: { piece: { kind: kindOf('T') } } });
  });

  test('the hint says when there is no way left', () => {
    const game = begin('drills', { drillId: 'triple-2' });
    game.tap('left');
    game.press('drop');
    const { state } = game.run;
    expect(findHint({ sight: sightOf(state, game.well), goal: state.goal as never }).moves).toEqual([]);
  });
});

describe('the perfect-clear solver', () => {
  test('finds a way exactly when trying every move does, and its way plays', () => {
    const random = new Random(7);
    const found = [];
    for (let count = 0; count < 60; count++) {
      const position = fourRowPosition(random, 7, { fromSolution: true });
      const moves = findPerfectClear(sightOfPosition(position));
      expect(moves !== undefined, JSON.stringify(position)).toBe(perfectClearByTrial(position));
      found.push(moves !== undefined);
      if (!moves) continue;
      const game = begin('practice', { position });
      for (const move of moves) game.play(move);
      expect(heightOf(game.well.stack.rows), JSON.stringify(position)).toBe(0);
    }
    expect(new Set(found)).toEqual(new Set([true, false]));
  });

  // Players quote these as 61.19% and 84.64%.
  test.each([
    ['placed', 'I', '', 514],
    ['held', '.', 'I', 711],
  ])('finishes the perfect clear opener as often as is known, with its I %s', (_, cell, hold, count) => {
    const field = ['LLLI....SS', 'LOOI...SST', 'JOOI..ZZTT', 'JJJI...ZZT'].map((row) => row.replace('I', cell));
    const extend = (queue: string) =>
      [...'IOTJLSZ'].filter((letter) => !queue.includes(letter)).map((letter) => queue + letter);
    const queues = extend('').flatMap(extend).flatMap(extend).flatMap(extend);
    expect(queues).toHaveLength(840);
    expect(queues.filter((queue) => findPerfectClear(sightOfPosition({ field, queue, hold })))).toHaveLength(count);
  });

  test('gives the hint in Practice, and does not hold twice for one piece', () => {
    const sight = sightOfPosition({ field: ['XXXXXX....'], queue: 'O', hold: 'I' });
    expect(findHint({ sight, goal: null })).toMatchObject({ perfectIn: 1, moves: { 0: { hold: true } } });
    expect(findHint({ sight: { ...sight, canHold: false }, goal: null }).perfectIn).toBeUndefined();
  });
});

describe('the order of drills', () => {
  const solved = (records, id) => withSolution(withTry(records, id), id);

  test('new ones come in order, and a missed one returns after two others until it is solved at the first go', () => {
    let records = solved(withTry({}, 'double-1'), 'double-1');
    const order = ['double-1'];
    for (let count = 0; count < 7; count++) {
      order.push(nextDrill(records, order.at(-1)!));
      records = solved(records, order.at(-1)!);
    }
    expect(order.map((id) => id.at(-1)).join('')).toBe('12314567');
    expect(successRate(records, 'double-1')).toBe(2 / 3);
  });

  test('a streak grows with clean solutions, counts each once, and ends with a miss', () => {
    const twice = withSolution(solved(solved({}, 'tki-left'), 'tki-left'), 'tki-left');
    expect([streakOf(twice, 'tki-left'), successRate(twice, 'tki-left')]).toEqual([2, 1]);
    expect(streakOf(withTry(twice, 'tki-left'), 'tki-left')).toBe(0);
  });
});
