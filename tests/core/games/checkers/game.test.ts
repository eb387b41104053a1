import { describe, expect, test } from 'vitest';
import { BLACK, count, WHITE } from '#core/games/checkers/board.ts';
import { makeFen } from '#core/games/checkers/fen.ts';
import { checkers } from '#core/games/checkers/game.ts';
import { moveInput } from '#core/games/checkers/input.ts';
import { legalMoves } from '#core/games/checkers/moves.ts';
import { TWO_PEOPLE, withPersonOn } from '#core/games/checkers/options.ts';
import { recordingOf } from '#core/games/checkers/pdn/save.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { ticksLeft } from '#core/games/checkers/state.ts';
import { modeOf, TICKS_PER_SECOND } from '#core/run/game.ts';
import { Runner } from '#core/run/runner.ts';
import { newRunner, play } from './support.ts';

/** Moves kings about with no capture in reach and no position repeated, until the game ends. */
function shuffleKings(runner, allowed = () => true) {
  const rules = RULE_SETS[runner.state.rules];
  const seen = new Set([JSON.stringify(runner.state.position)]);
  const extend = () => {
    if (runner.status.phase === 'over') return true;
    const { position } = runner.state;
    for (const move of legalMoves(rules, position)) {
      const key = JSON.stringify(move.after);
      const replies = legalMoves(rules, move.after);
      if (seen.has(key) || move.after.kings === position.kings || !allowed(move.after)) continue;
      if (count(move.after.kings) !== count(position.kings) || (replies[0]?.victims.length ?? 1) > 0) continue;
      seen.add(key);
      runner.act(moveInput(move));
      if (extend()) return true;
      runner.undo();
    }
    return false;
  };
  extend();
  return { ending: runner.status.ending, plies: runner.state.moves.length };
}

describe('endings', () => {
  test('taking the last piece wins', () => {
    const runner = play(newRunner('original', { fen: 'W:Wc3:Bd4' }), 'c3:e5');
    expect(runner.status).toMatchObject({ phase: 'over', ending: 'no-pieces', winner: WHITE });
  });

  test('a blocked side loses, but only when it is its move', () => {
    const runner = newRunner('original', { fen: 'B:Wa1:Bb2,c3,h8' });
    expect(runner.status.phase).toBe('waiting');
    expect(play(runner, 'h8-g7').status).toMatchObject({ ending: 'blocked', winner: BLACK });
  });

  test('the third time a position stands is a draw', () => {
    const runner = newRunner('original', { fen: 'W:WKc1,a3:BKf8,a7' });
    play(runner, 'c1-d2 f8-e7 d2-c1 e7-f8 c1-d2 f8-e7 d2-c1');
    expect(runner.status.phase).toBe('waiting');
    expect(play(runner, 'e7-f8').status).toEqual({ phase: 'over', score: 4, ending: 'repetition' });
  });

  test.for([
    ['original', 'W:WKc1:BKf8', 'kings-only', 30],
    ['english', 'W:WKc1,Ke1:BKf8,Kd8', 'kings-only', 80],
    ['russian', 'W:WKc1,Ke1:BKf8,Kb8', 'kings-only', 30],
    ['russian', 'W:WKc1,Ke1:BKb8', 'lone-king', 10],
  ])('%s from %s ends as %s after %i plies', ([mode, fen, ending, plies]) => {
    expect(shuffleKings(newRunner(mode, { fen }))).toEqual({ ending, plies });
  });

  test('three pieces have five moves against a king that keeps the long diagonal', () => {
    const runner = newRunner('brazilian', { fen: 'W:WKc1,Ke1,Kg1:BKh8' });
    play(runner, 'c1-a3 h8-g7 a3-b4 g7-a1 b4-a5 a1-h8 g1-h2 h8-g7 h2-b8');
    expect(runner.status.phase).toBe('waiting');
    expect(play(runner, 'g7-a1').status.ending).toBe('lone-king');
  });

  test("a man's move restarts the count of kings' moves, but not the limit on a small ending", () => {
    const runner = play(newRunner('russian', { fen: 'W:WKc1,h2:BKf8,a7' }), 'c1-d2 f8-e7 h2-g3');
    expect(runner.state.draws.reversible).toEqual([]);
    runner.state.draws.endings = runner.state.draws.endings.map((plies) => (plies === 3 ? 58 : plies));
    expect(play(runner, 'a7-b6').status.phase).toBe('waiting');
    expect(play(runner, 'd2-c1').status.ending).toBe('ending-limit');
  });

  test('End game resigns for the seat that asks, even while the computer thinks', () => {
    const runner = play(newRunner('russian', { black: 3 }), 'c3-d4');
    runner.act(checkers.giveUp(runner.state, WHITE));
    expect(runner.status).toMatchObject({ ending: 'resigned', winner: BLACK });
  });
});

describe('clocks', () => {
  const seconds = (value) => value * TICKS_PER_SECOND;

  test('start with the first move, add the increment, and lose the game at zero', () => {
    const runner = newRunner('russian', { minutes: 1, incrementSeconds: 2 });
    runner.advanceTo(seconds(500));
    play(runner, 'c3-d4').advanceTo(seconds(510));
    play(runner, 'f6-g5');
    expect([WHITE, BLACK].map((side) => ticksLeft(runner.state, side, runner.tick))).toEqual([
      seconds(62),
      seconds(52),
    ]);
    runner.advanceTo(seconds(1000));
    expect(runner.tick).toBe(seconds(572));
    expect(runner.status).toMatchObject({ ending: 'time', winner: BLACK });
  });
});

test("undo takes back the computer's reply with the person's move", () => {
  const runner = play(newRunner('russian', { black: 2 }), 'c3-d4 f6-g5 b2-c3 g5-h4');
  runner.undo();
  expect(runner.state.moves).toHaveLength(2);
  runner.redo();
  expect(runner.state.moves).toHaveLength(4);
});

test('half a capture, and a step where a capture is due, are refused', () => {
  const runner = newRunner('original', { fen: 'W:Wa1,c3:Bd4,f6' });
  expect(['c3 e5', 'a1 b2', 'c3 g7'].filter((path) => runner.act({ kind: 'move', path }))).toEqual([]);
  expect(runner.act({ kind: 'move', path: 'c3 e5 g7' })).toBe(true);
});

test('the player sits opposite the computer, or moves first against a person', () => {
  const kinds = (id, options) => {
    const mode = modeOf(checkers, id);
    return mode.seats({ ...mode.defaults, ...options }).map((seat) => seat.kind);
  };
  expect(kinds('original', {})).toEqual(['player', 'second']);
  expect(kinds('english', { white: 0, black: 0 })).toEqual(['second', 'player']);
  expect(kinds('russian', { white: 4, black: 0 })).toEqual(['computer', 'player']);
});

test.for([
  { white: 4, black: 0, seated: [0, 4] },
  { white: 0, black: 4, seated: [0, 4] },
  { white: 2, black: 4, seated: [2, 4] },
])('to play on as White, players $white and $black sit as $seated', ({ white, black, seated }) => {
  const options = withPersonOn(WHITE, { ...TWO_PEOPLE, white, black, minutes: 5 });
  expect([options.white, options.black, options.minutes]).toEqual([...seated, 5]);
});

describe('a draw by agreement', () => {
  const seats = ({ state }) => ['offer', 'agree', 'decline'].map((kind) => checkers.seatOf(state, { kind }));

  test('is offered by the side to move, and answered only by the other', () => {
    const runner = newRunner();
    expect(seats(runner)).toEqual([WHITE, undefined, undefined]);
    expect(runner.act({ kind: 'decline' })).toBe(false);
    runner.act({ kind: 'offer' });
    expect([runner.status.toAct, ...seats(runner).slice(1)]).toEqual([BLACK, BLACK, BLACK]);
    expect(runner.act({ kind: 'offer' })).toBe(false);
    runner.act({ kind: 'decline' });
    expect([runner.status.toAct, ...seats(runner)]).toEqual([WHITE, WHITE, undefined, undefined]);
  });

  test('is off once the side that offered it moves', () => {
    const runner = newRunner();
    runner.act({ kind: 'offer' });
    expect(seats(play(runner, 'c3-d4'))).toEqual([BLACK, undefined, undefined]);
  });

  test('replays without an offer, as the first release recorded it', () => {
    const recording = { ...newRunner().recording, inputs: [[0, { kind: 'agree' }]] };
    expect(new Runner(checkers, recording).status.ending).toBe('agreed');
  });
});

describe('a series', () => {
  const mode = modeOf(checkers, 'english');
  const kinds = (options) => mode.seats(options).map(({ kind }) => kind);

  test('swaps the colours, between two people too', () => {
    expect(kinds(mode.alternate(mode.defaults))).toEqual(['player', 'computer']);
    expect(kinds(mode.alternate(TWO_PEOPLE))).toEqual(['player', 'second']);
    expect(mode.alternate(mode.alternate(TWO_PEOPLE))).toEqual(TWO_PEOPLE);
  });

  test('a second person takes the place of the computer', () => {
    expect(kinds(mode.forTwoPeople(mode.defaults, mode.defaults))).toEqual(['second', 'player']);
    expect(kinds(mode.forTwoPeople(mode.alternate(mode.defaults), mode.defaults))).toEqual(['player', 'second']);
  });

  test('odds stay with the person, and count as help only against the computer', () => {
    const men = (options) => {
      const { white, black } = newRunner('english', options).state.start;
      return [count(white), count(black)];
    };
    const given = { ...TWO_PEOPLE, odds: 2 };
    expect([men(given), men(mode.alternate(given)), men({ odds: -1 })]).toEqual([
      [10, 12],
      [12, 10],
      [12, 11],
    ]);
    expect([given, { ...given, white: 3 }, { ...given, white: 3, odds: -2 }].map(mode.assisted)).toEqual([
      false,
      true,
      false,
    ]);
  });
});

test('a game taken up from a line starts with whole clocks that are not yet running', () => {
  const line = play(newRunner('russian'), 'c3-d4 f6-g5 b2-c3 g5-h4').state;
  const runner = new Runner(checkers, recordingOf(checkers, line, { ...TWO_PEOPLE, minutes: 1, incrementSeconds: 10 }));
  expect(makeFen(runner.state.position)).toBe(makeFen(line.position));
  runner.advanceTo(1000);
  const seconds = () => [WHITE, BLACK].map((side) => ticksLeft(runner.state, side, runner.tick) / TICKS_PER_SECOND);
  expect(seconds()).toEqual([60, 60]);
  play(runner, 'a1-b2');
  expect(seconds()).toEqual([70, 60]);
});

test('a save keeps offers, odds, swapped colours and given plies', () => {
  const runner = newRunner('russian', { swapped: true, odds: -2, minutes: 5, givenPlies: 1 });
  for (const input of ['c3-d4', { kind: 'offer' }, { kind: 'decline' }, 'f6-g5', { kind: 'offer' }]) {
    runner.advanceTo(runner.tick + 50);
    if (input.kind) runner.act(input);
    else play(runner, input);
  }
  const { recording, state } = runner;
  const text = checkers.saveFormat.write({ recording, state, runId: 'x', names: ['A', 'B'], date: '2026-01-02' });
  expect(checkers.saveFormat.read(text).value.recording).toStrictEqual(recording);
});
