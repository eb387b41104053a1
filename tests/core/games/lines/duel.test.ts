import { expect, test } from 'vitest';
import { moveAtLevel } from '#core/games/lines/bot/levels.ts';
import { ballsOn } from '#core/games/lines/field.ts';
import { lines } from '#core/games/lines/game.ts';
import { awardsOf } from '#core/run/awards.ts';
import { modeOf } from '#core/run/game.ts';
import { Simulation } from '#core/run/simulation.ts';
import { duelBetween } from '#tests/support/games/lines.ts';
import { CROWD, cell, newRun, position } from './positions.ts';

/** A duel between two people whose fields begin with these rows. */
function duel(first: string, second = '1', options = { bot: 0, first: 0 }) {
  const game = new Simulation(lines, { mode: 'duel', options, seed: 1 });
  for (const [seat, rows] of [first, second].entries()) {
    const { cells, seedlings } = position('classic', rows).state;
    Object.assign(game.state.fields[seat], { cells, seedlings });
  }
  const move = (from: string, to: string) => game.act([cell(from), cell(to)]);
  const waiting = () => game.state.fields[1].seedlings.filter(({ sent }) => sent).length;
  return { game, fields: game.state.fields, move, waiting };
}

test('both fields start alike and are dealt the same colours, however differently they are played', () => {
  const game = new Simulation(lines, { mode: 'duel', options: { bot: 0, first: 0 }, seed: 4 });
  const { fields } = game.state;
  expect(fields[0]).toEqual(fields[1]);
  const deals: number[][][] = [[], []];
  game.onEvent = (event) =>
    event.kind === 'planted' && deals[event.seat].push(event.seedlings.map(({ colour }) => colour));
  while (game.status.phase !== 'over')
    game.act(moveAtLevel(fields[game.state.toMove], 3 + game.state.toMove, game.state.fields[0].moves));
  const shared = Math.min(...deals.map(({ length }) => length)) - 2;
  expect(deals[0].slice(0, shared)).toEqual(deals[1].slice(0, shared));
  expect([deals[0][0].length, deals[0][17].length]).toEqual([3, 4]);
});

test.each([
  ['1111..... ....1...2', 1],
  ['1111.1... ....1...2', 3],
  ['1111.111. ....1...2', 7],
])('the line in %s sends %i', (rows, count) => {
  const { move, waiting, fields } = duel(rows);
  move('e2', 'e1');
  expect([waiting(), fields[0].sent, ballsOn(fields[1]).length]).toEqual([count, count, 1]);
});

test('a second line in a row sends more, a line holds sent balls off, and a plain move brings them up', () => {
  const { move, waiting, fields } = duel('1111..... ....1...2 2222..... ....2', '3333..... ....3...4');
  move('e2', 'e1');
  move('e2', 'e1');
  expect([waiting(), ballsOn(fields[1]).length]).toEqual([1, 1]);
  move('e4', 'e3');
  expect(waiting()).toBe(1 + 3);
  move('i2', 'i1');
  expect([waiting(), ballsOn(fields[1]).length]).toEqual([0, 1 + 3 + 4]);
});

test('a full field loses', () => {
  const { game, move } = duel(`${CROWD} 1.11.121.`);
  game.state.fields[0].seedlings = ['a9', 'e9', 'i9'].map((name, index) => ({ cell: cell(name), colour: 5 + index }));
  game.state.fields[0].seedlings[0].cell = cell('b9');
  move('a9', 'b9');
  expect(game.status).toMatchObject({ phase: 'over', ending: 'filled', winner: 1 });
});

test('a move belongs to the seat whose turn it is, the other side starts the next game, and each resigns for itself', () => {
  const mode = modeOf(lines, 'duel');
  const { game } = duel('1', '1', mode.alternate(mode.forTwoPeople(mode.defaults, mode.defaults)));
  const seats = [[0, 1], { resign: 0 }, 'end'].map((input) => lines.seatOf(game.state, input));
  expect([game.status.toAct, seats]).toEqual([1, [1, 0, undefined]]);
  game.act(lines.giveUp(game.state, 1));
  expect(game.status).toMatchObject({ ending: 'resigned', winner: 0 });
  expect(newRun('classic').act({ resign: 0 })).toBe(false);
});

test('a high level beats the lowest, and a win counts for goals only against the computer', () => {
  const state = duelBetween([4, 1], 1);
  const earned = (bot: number) =>
    awardsOf(lines)
      .filter(({ earned }) =>
        earned({
          mode: 'duel',
          options: { bot },
          state: { ...state, people: bot ? 1 : 2 },
          status: lines.status(state),
        }),
      )
      .map(({ id }) => id);
  expect([state.winner, earned(0), earned(2)]).toEqual([0, [], ['first-line', 'duel', 'rival.teddy']]);
});
