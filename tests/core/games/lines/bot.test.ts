import { expect, test } from 'vitest';
import { BotBoard } from '#core/games/lines/bot/board.ts';
import { chooseMove } from '#core/games/lines/bot/search.ts';
import { EMPTY, WITH_DIAGONALS } from '#core/games/lines/field.ts';
import { CROWD, cell, newRun, position } from './positions.ts';

test('the bot completes a line with a ball that can get there', () => {
  const { state } = position('classic', '1111...21 ........2 . ......12');
  expect(chooseMove(state)).toEqual([cell('g4'), cell('e1')]);
});

test('the bot sees a diagonal only where diagonals count', () => {
  const rows = '1 .1 ..1 ...1 . ......12';
  expect(chooseMove(position('classic', rows).state)).toEqual([cell('g6'), cell('e5')]);
  expect(chooseMove(position('original', rows).state)).not.toEqual([cell('g6'), cell('e5')]);
});

test('the bot clears when the field would fill', () => {
  const { state } = position('classic', `1111.1234 ${CROWD}`, 'e1=5');
  expect(chooseMove(state)).toEqual([cell('f1'), cell('e1')]);
});

test.each([
  ['original', {}, 35],
  ['classic', { size: 7 }, 60],
  ['classic', { size: 9 }, 150],
  ['classic', { size: 13 }, 40],
])('from what a player sees, the bot makes legal moves in %s %o and lasts', (mode, options, moves) => {
  const run = newRun(mode, 2, options);
  for (let move = 0; move < moves; move++) {
    const { size, cells, seedlings, rules } = structuredClone(run.state);
    expect(run.act(chooseMove({ size, cells, seedlings, rules })!)).toBe(true);
  }
  expect(run.status.phase).toBe('waiting');
});

test('the board’s running worth agrees with a fresh count, and a trial leaves no trace', () => {
  const { state } = position('classic', '1111.2 .2.3.3 ..2 ......1');
  const board = new BotBoard(state, WITH_DIAGONALS);
  const before = board.worth;
  board.trying(() => {
    board.put(cell('g4'), EMPTY);
    expect(board.land(cell('e1'), 1)).toBe(true);
    expect(board.worth).toBeCloseTo(new BotBoard({ size: 9, cells: [...board.cells] }, WITH_DIAGONALS).worth, 3);
  });
  expect([board.worth, [...board.cells]]).toEqual([before, state.cells]);
});
