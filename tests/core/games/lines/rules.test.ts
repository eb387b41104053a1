import { describe, expect, test } from 'vitest';
import { ballsOn, EMPTY, findPath, neighboursOn, reachableFrom } from '#core/games/lines/field.ts';
import { lines } from '#core/games/lines/game.ts';
import { BLITZ_TICKS } from '#core/games/lines/modes.ts';
import { Random } from '#core/run/random.ts';
import { playWell, randomInput } from '#tests/support/games/lines.ts';
import { balls, CROWD, cell, newRun, position } from './positions.ts';

describe('the start', () => {
  test.each([
    ['original', {}, 9, 7],
    ['classic', { size: 7 }, 7, 5],
    ['classic', { size: 9 }, 9, 7],
    ['classic', { size: 13 }, 13, 7],
    ['blitz', {}, 9, 7],
  ])('%s %o has five balls and three seedlings on %i columns, of %i colours', (mode, options, size, colours) => {
    const seen = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const { state } = newRun(mode, seed, options);
      const all = [...ballsOn(state), ...state.seedlings];
      expect([state.cells.length, ballsOn(state).length, state.seedlings.length]).toEqual([size * size, 5, 3]);
      expect(new Set(all.map((ball) => ball.cell)).size).toBe(8);
      for (const ball of all) seen.add(ball.colour);
    }
    expect([...seen].sort()).toEqual([1, 2, 3, 4, 5, 6, 7].slice(0, colours));
  });
});

describe('moving', () => {
  test('a ball goes round a wall', () => {
    const { move, events } = position('original', '12. .2. ...');
    expect(move('a1', 'c1')).toBe(true);
    expect(events[0]).toEqual({ kind: 'moved', colour: 1, path: 'a1 a2 a3 b3 c3 c2 c1'.split(' ').map(cell) });
  });

  test.each([
    ['through a diagonal gap', cell('a1'), cell('b2')],
    ['onto a ball', cell('b1'), cell('a2')],
    ['onto itself', cell('b1'), cell('b1')],
    ['from an empty cell', cell('e5'), cell('e6')],
    ['from a seedling', cell('a9'), cell('e6')],
    ['off the field', cell('b1'), 81],
    ['from off the field', 81, cell('e6')],
  ])('a move %s is refused and changes nothing', (_, from, to) => {
    const { game, events } = position('original', '12 2.');
    const before = game.snapshot();
    expect(game.act([from, to])).toBe(false);
    expect([game.snapshot(), events]).toEqual([before, []]);
  });

  test('a way never wraps round the edge', () => {
    expect(position('original', '.......21 ........2').move('i1', 'a2')).toBe(false);
  });

  test('A* finds a way as short as a breadth-first search does, to exactly the reachable cells', () => {
    const random = new Random(5);
    for (let round = 0; round < 40; round++) {
      const field = { size: 9, cells: Array.from({ length: 81 }, () => Number(random.next() < 0.3)) };
      const from = random.pick(ballsOn(field)).cell;
      const lengths = new Map([[from, 1]]);
      for (const [here, length] of lengths) {
        for (const next of neighboursOn(9)[here]!) {
          if (field.cells[next] === EMPTY && !lengths.has(next)) lengths.set(next, length + 1);
        }
      }
      expect(new Set([from, ...reachableFrom(field, from)])).toEqual(new Set(lengths.keys()));
      for (let to = 0; to < 81; to++) expect(findPath(field, from, to)?.length).toBe(lengths.get(to));
    }
  });
});

describe('lines', () => {
  const diagonal = '1 .1 ..1 ...1 . ......12';
  test.each([
    ['four', '111 ......12', 'g2', 'd1', 0, 0],
    ['a row', '1111 ......12', 'g2', 'e1', 5, 10],
    ['a column', '1 1.....12 1 1', 'g2', 'a5', 5, 10],
    ['six', '111.11 ......12', 'g2', 'd1', 6, 12],
    ['seven', '111.111 ......12', 'g2', 'd1', 7, 18],
    ['eight', '111.1111 ......12', 'g2', 'd1', 8, 28],
    ['nine', '1111.1111 ......12', 'g2', 'e1', 9, 42],
    ['a diagonal', diagonal, 'g6', 'e5', 0, 10],
    ['the other diagonal', '....1 ...1 ..1 .1 . ......12', 'g6', 'a5', 0, 10],
    ['a row and a column that share the moved ball', '1111 ....1 ....1 ....1 ....1.12', 'g5', 'e1', 9, 42],
    ['a row and a diagonal that share it', '1111 ...1 ..1 .1 1.....12', 'g5', 'e1', 5, 42],
    ['a row that runs over the edge', '......111 1 ......12', 'g3', 'b2', 0, 0],
    ['five with the moved ball’s old place', '1111 ......22', 'a1', 'e1', 0, 0],
  ])('%s', (_, rows, from, to, original, classic) => {
    const scores = ['original', 'classic'].map((mode) => {
      const { move, state } = position(mode, rows);
      expect(move(from, to)).toBe(true);
      return state.score;
    });
    expect(scores).toEqual([original, classic]);
  });

  test('crossing lines both vanish, and a short arm stays', () => {
    const { move, state } = position('classic', '1111 ...11 ....1 ....1 ....1.1', 'a9=5 e9=6 i9=7');
    move('g5', 'e1');
    expect(ballsOn(state)).toEqual(balls('d2=1'));
  });

  test('a line made by new balls vanishes and scores', () => {
    const { move, state } = position('original', '111 ......2', 'd1=1 e1=1 i9=7');
    move('g2', 'g3');
    expect([state.score, ballsOn(state)]).toEqual([5, balls('g3=2 i9=7')]);
  });

  test('new balls that make crossing lines score one total, and separate lines one each', () => {
    const crossing = position('classic', '1111 1 1 1 . ......2', 'e1=1 a5=1 i9=7');
    const separate = position('classic', '1111 . 3333 . . ......2', 'e1=1 e3=3 i9=7');
    for (const { move } of [crossing, separate]) move('g6', 'g7');
    expect([crossing.state.score, separate.state.score]).toEqual([42, 20]);
  });
});

describe('new balls', () => {
  test('the Original brings them even after a clearing move; classic does not', () => {
    const [original, classic] = ['original', 'classic'].map((mode) => position(mode, '1111 ......12'));
    for (const game of [original!, classic!]) game.move('g2', 'e1');
    expect(ballsOn(original!.state)).toEqual(balls('h2=2 a9=5 e9=6 i9=7'));
    expect([ballsOn(classic!.state), classic!.state.seedlings]).toEqual([balls('h2=2'), balls('a9=5 e9=6 i9=7')]);
  });

  test('a ball passes over a seedling', () => {
    const { move, state } = position('original', '1.. 222', 'b1=5 e9=6 i9=7');
    expect(move('a1', 'c1')).toBe(true);
    expect(state.cells.slice(0, 3)).toEqual([EMPTY, 5, 1]);
  });

  test('a seedling under the moved ball sprouts elsewhere, never on another seedling', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { move, state } = position('original', `1....7777 ${CROWD}`, 'b1=5 c1=6 d1=4', seed);
      move('a1', 'b1');
      expect(state.cells.slice(1, 4)).toEqual([1, 6, 4]);
      expect([state.cells[0], state.cells[4]].sort()).toEqual([EMPTY, 5]);
    }
  });

  test('a clear that empties the field brings new balls, so that there is a move', () => {
    const { move, state, game } = position('classic', '1111 ......1');
    move('g2', 'e1');
    expect([ballsOn(state), game.status.phase]).toEqual([balls('a9=5 e9=6 i9=7'), 'waiting']);
  });

  test('new balls that clear the last of the field are followed by more', () => {
    const { move, state } = position('original', '1 ......1', 'c1=1 d1=1 e1=1');
    move('g2', 'b1');
    expect([state.score, ballsOn(state).length]).toEqual([5, 3]);
  });

  test('seedlings that found no room sprout when a clear makes some', () => {
    const { move, state } = position('original', `1111.1234 ${CROWD}`, 'e1=5');
    state.seedlings.push({ cell: -1, colour: 6 }, { cell: -1, colour: 7 });
    move('f1', 'e1');
    expect(state.cells.slice(0, 6).sort()).toEqual([0, 0, 0, 5, 6, 7]);
  });
});

describe('the end', () => {
  test('the game ends when the field is full', () => {
    const { move, game } = position('original', `1...12121 ${CROWD}`, 'b1=5 c1=6 d1=7');
    move('a1', 'b1');
    expect(game.status).toMatchObject({ phase: 'over', ending: 'full' });
  });

  test('a line made as the field fills is cleared, and play goes on', () => {
    const { move, game } = position('original', `111...323 ${CROWD}`, 'd1=1 e1=1 f1=2');
    move('g1', 'f1');
    expect(game.status).toMatchObject({ phase: 'waiting', score: 5 });
  });

  test('End game keeps the score', () => {
    const { move, game } = position('classic', '1111 ......12');
    move('g2', 'e1');
    game.act(lines.giveUp(game.state));
    expect(game.status).toMatchObject({ phase: 'over', ending: 'ended', score: 10 });
  });

  test('blitz ends at three minutes exactly, and the other modes have no limit', () => {
    const [blitz, classic] = [newRun('blitz'), newRun('classic')];
    blitz.advanceTo(BLITZ_TICKS - 1);
    expect(blitz.status.phase).toBe('waiting');
    for (const run of [blitz, classic]) run.advanceTo(10 * BLITZ_TICKS);
    expect([blitz.status.ending, blitz.tick, classic.status.phase]).toEqual(['time', 180 * 120, 'waiting']);
  });
});

test('undo and redo go all the way, and the same move brings the same balls again', () => {
  const run = newRun('classic', 7);
  const random = new Random(7);
  playWell(run, 20_000);
  const states = [structuredClone(run.state)];
  while (run.undo()) states.unshift(structuredClone(run.state));
  expect(states.length).toBeGreaterThan(90);
  expect(run.state).toEqual(newRun('classic', 7).state);
  for (const state of states.slice(1)) {
    run.redo();
    expect(run.state).toEqual(state);
  }

  const last = run.recording.inputs.at(-1)![1];
  run.undo();
  while (!run.act(randomInput(run.state, random)));
  run.undo();
  run.act(last);
  expect(run.state).toEqual(states.at(-1));
});

test.each([
  ['thirty', 'original', { score: 30 }, { score: 29 }],
  ['eight', 'blitz', { bestClear: 8 }, { bestClear: 7 }],
  ['thousand', 'classic', { score: 1000 }, { score: 1000, size: 13 }],
])('the medal %s', (id, mode, enough, short) => {
  const { state, status, recording } = newRun(mode);
  const medal = lines.medals.find((candidate) => candidate.id === id)!;
  const earned = (changes: object) =>
    medal.earned({ mode, options: recording.options, status, state: { ...state, ...changes } });
  expect([earned(enough), earned(short)]).toEqual([true, false]);
});
