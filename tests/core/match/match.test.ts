import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Autosave } from '#core/match/autosave.ts';
import { Match } from '#core/match/match.ts';
import { MAX_TICKS, newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { replay } from '#core/run/simulation.ts';
import { counter } from '#tests/support/counter-game.ts';
import { ScriptedTime } from '#tests/support/scripted-time.ts';

/** Two seats step in turn. `[seat, 'hold']` holds a control, and a version's `stride` is what a step is worth. */
const walk = {
  id: 'walk',
  modes: [{ id: 'original', versions: [{ stride: 1 }, { stride: 10 }], options: v.object({}), defaults: {} }],
  start: (_options, _random, _mode, { stride }) => ({ stride, steps: 0, held: [false, false], loser: undefined }),
  seatOf: (state, input) => (input === 'step' ? state.steps % 2 : input[0]),
  release: (seat) => [seat, 'release'],
  act(state, input) {
    if (input === 'step') return ++state.steps > 0;
    const [seat, what] = input;
    if (what === 'resign') state.loser = seat;
    else if (state.held[seat] === (what === 'hold')) return false;
    else state.held[seat] = what === 'hold';
    return true;
  },
  status: ({ steps, stride, loser }) =>
    loser === undefined
      ? { phase: 'waiting', score: steps * stride, toAct: steps % 2 }
      : { phase: 'over', score: steps * stride, winner: 1 - loser },
  giveUp: (state, seat = state.steps % 2) => [seat, 'resign'],
  turn: (state) => state.steps,
};

function open(game, { realTime = false, options = {} } = {}) {
  const time = new ScriptedTime();
  const runner = new Runner(game, newRecording(game, 'original', options, 1));
  const events = [];
  const saves = [];
  const autosave = new Autosave(runner, () => saves.push(runner.tick));
  const match = new Match(runner, realTime, time, (event) => {
    events.push(event);
    if (event.kind === 'changed' || event.kind === 'clock') autosave.update();
  });
  const sit = (seats) => {
    const calls = [];
    const note = (name) => () => void calls.push(name);
    return match.seat(seats, ({ give }) => ({ give, calls, takeTurn: note('turn'), suspend: note('suspend') }));
  };
  const told = (kind) => events.filter((event) => event.kind === kind).map((event) => event[kind]);
  return { time, runner, match, sit, told, saves };
}

test('a recording plays by the rules of its own version, and a new one by the latest', () => {
  const recording = { ...newRecording(walk, 'original', {}, 1), inputs: [[0, 'step']] };
  expect(recording.rules).toBe(2);
  expect([1, 2].map((rules) => replay(walk, { ...recording, rules }).value.status.score)).toEqual([1, 10]);
});

test('waiting does not use up the length of a recording', () => {
  const { match, runner, time, sit } = open(walk);
  const white = sit([0]);
  runner.advanceTo(MAX_TICKS / 2 - 60);
  match.resume();
  time.pass(10_000);
  expect([runner.tick, white.give('step')]).toEqual([MAX_TICKS / 2, true]);
});

describe('seats', () => {
  test('a driver can give only its own seat’s inputs, and only during play', () => {
    const { match, sit } = open(walk);
    const [white, black] = [sit([0]), sit([1])];
    expect(white.give('step')).toBe(false);
    match.resume();
    expect([black.give('step'), black.give([0, 'resign']), white.give('step')]).toEqual([false, false, true]);
    expect([white.give('step'), black.give('step')]).toEqual([false, true]);
  });

  test('a driver is told of its turn once, and again after a pause or an undo', () => {
    const { match, sit, time } = open(walk);
    const [white, black] = [sit([0]), sit([1])];
    match.resume();
    time.pass(3500);
    expect([white.calls, black.calls]).toEqual([['turn'], []]);
    white.give('step');
    match.pause();
    match.resume();
    expect(black.calls).toEqual(['turn', 'suspend', 'turn']);
    match.travel('undo');
    expect(white.calls).toEqual(['turn', 'suspend', 'suspend', 'turn']);
  });

  test('a pause lets go of what each seat holds', () => {
    const { match, sit, runner } = open(walk);
    const both = sit([0, 1]);
    match.resume();
    both.give([1, 'hold']);
    match.pause();
    expect(runner.recording.inputs.map(([, input]) => input)).toEqual([
      [1, 'hold'],
      [1, 'release'],
    ]);
  });

  test('End game is given up for the seat that asks', () => {
    const { match, runner } = open(walk);
    expect(match.givingUpLoses(1)).toBe(true);
    expect(runner.status.phase).toBe('waiting');
    match.giveUp(1);
    expect(runner.status.winner).toBe(0);
  });
});

describe('phases', () => {
  test('real time starts at once from ready, and resumes by a countdown in which no game time passes', () => {
    const { match, time, told, runner } = open(counter, { realTime: true });
    match.wait();
    match.resume();
    time.pass(500);
    match.pause();
    match.resume();
    time.pass(1499);
    expect([match.phase, runner.tick]).toEqual(['countdown', 60]);
    time.pass(1);
    expect(told('count')).toEqual([3, 2, 1, 0]);
    expect(told('phase')).toEqual(['ready', 'playing', 'paused', 'countdown', 'playing']);
  });

  test('a pause cancels the countdown', () => {
    const { match, time } = open(counter, { realTime: true });
    match.resume();
    match.pause();
    time.pass(10_000);
    expect(match.phase).toBe('paused');
  });

  test('a time limit ends a waiting game with no frame, and the result follows within three seconds', () => {
    const { match, time, runner } = open(counter, { options: { limit: 300 } });
    match.resume();
    time.pass(2520);
    expect([match.phase, runner.tick]).toEqual(['ending', 300]);
    time.pass(3000);
    expect(match.phase).toBe('result');
  });

  test('the result comes sooner once the picture has settled, but not at once', () => {
    const { match, time } = open(counter);
    match.giveUp();
    match.pictureSettled();
    time.pass(699);
    expect(match.phase).toBe('ending');
    time.pass(1);
    expect(match.phase).toBe('result');
  });

  test('a move that is under way cannot be undone', () => {
    const { match, sit, told, time, runner } = open(counter);
    const player = sit([0]);
    match.resume();
    player.give('roll');
    match.travel('undo');
    time.pass(100);
    match.frame(time.nowMs(), 100);
    match.travel('undo');
    expect([told('cue'), runner.inputCount]).toEqual([['refuse', 'undo'], 0]);
  });

  test('rewinding takes back a move at once, and more while it goes on', () => {
    const { match, sit, time, runner } = open(counter);
    const player = sit([0]);
    match.resume();
    for (let move = 0; move < 3; move++) player.give('add');
    match.startRewinding();
    expect([runner.inputCount, player.give('add')]).toEqual([2, false]);
    for (let frame = 0; frame < 5; frame++) match.frame(time.pass(100), 100);
    expect(runner.inputCount).toBe(1);
  });

  test('a closed match leaves no timer, and takes no input', () => {
    const { match, sit, time } = open(counter);
    const player = sit([0]);
    match.resume();
    match.close();
    expect([time.waiting, player.give('add')]).toEqual([0, false]);
  });
});

test('a run is saved after each turn, when motion stops, and every five seconds of waiting', () => {
  const { match, sit, time, saves } = open(counter);
  const player = sit([0]);
  match.resume();
  player.give('add');
  player.give('roll');
  match.frame(time.pass(50), 50);
  expect(saves).toEqual([0, 0]);
  match.frame(time.pass(50), 50);
  time.pass(6000);
  expect(saves).toEqual([0, 0, 12, 721]);
});
