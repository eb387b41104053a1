import { describe, expect, test, vi } from 'vitest';
import { billiards } from '#core/games/billiards/game.ts';
import { checkers } from '#core/games/checkers/game.ts';
import { tetris } from '#core/games/tetris/game.ts';
import { modesForTwo, playRoughGame, recordingForTwo } from '#tests/support/friends/rough-games.ts';
import { Table } from '#tests/support/friends/table.ts';

const move = (path) => ({ kind: 'move', path });
const inputsOf = ({ stored }) => stored.inputs.map(([, input]) => input);
const phases = ({ machines }) => machines.map(({ match }) => match.phase);

async function checkersAfter(...paths) {
  const table = new Table(checkers, recordingForTwo({ game: checkers, mode: 'russian' }, 1));
  await table.pass(500);
  for (const [index, path] of paths.entries()) {
    expect(table.machines[index % 2].give(move(path))).toBe(true);
    await table.pass(6000);
  }
  return table;
}

async function versus() {
  const table = new Table(tetris, recordingForTwo({ game: tetris, mode: 'versus' }, 1), { realTime: true });
  await table.pass(2500);
  return table;
}

test.each(modesForTwo)('$game.id $mode ends as the same recording through cuts and kills', async (subject) => {
  for (const seed of [1, 2]) {
    const { failures, inputs } = await playRoughGame(subject, seed, 20);
    expect(failures, `seed ${seed}`).toEqual([]);
    expect(inputs).toBeGreaterThan(2);
  }
});

test.each(modesForTwo)('$game.id $mode can be given up alone, from either seat', async (subject) => {
  const table = new Table(subject.game, recordingForTwo(subject, 1));
  await table.pass(500);
  table.cut();
  for (const { friend } of table.machines) friend.giveUp();
  expect(table.machines.map(({ runner }) => runner.agreed.status.winner)).toEqual([1, 0]);
});

test('options and inputs are the same whatever the order of their keys, which a schema changes', async () => {
  const recording = {
    ...recordingForTwo({ game: billiards, mode: 'eight-ball' }, 1),
    options: { breaker: 0, opponent: 0 },
  };
  const table = new Table(billiards, recording);
  table.kill(1, { ...recording, options: { opponent: 0, breaker: 0 } });
  table.connect();
  await table.pass(3000);
  const [first] = table.machines;
  expect(first.give({ tip: { y: 0, x: 0 }, power: 0.5, aim: { x: 1, y: 0 }, ball: 0, type: 'shoot' })).toBe(true);
  first.friend.giveUp();
  await table.pass(1000);
  expect(table.machines.map(({ failures, runner }) => [failures, runner.settled])).toEqual(Array(2).fill([[], true]));
});

describe('a game of turns', () => {
  test('a move shows here at once, is stored once agreed, and is reported once on each side', async () => {
    const table = await checkersAfter();
    const [white, black] = table.machines;
    white.give(move('c3 d4'));
    expect([white.runner.status.toAct, inputsOf(white)]).toEqual([1, []]);
    await table.pass(400);
    expect([inputsOf(white), inputsOf(black)]).toEqual([[move('c3 d4')], [move('c3 d4')]]);
    expect(table.machines.map(({ events }) => events.length)).toEqual([1, 1]);
  });

  test('a move made as the link drops arrives when it is back', async () => {
    const table = await checkersAfter();
    table.machines[0].give(move('c3 d4'));
    table.cut();
    await table.pass(60_000);
    expect(phases(table)).toEqual(['waiting', 'waiting']);
    table.connect();
    await table.pass(1000);
    expect(inputsOf(table.machines[1])).toEqual([move('c3 d4')]);
  });

  test('undo needs the other’s consent', async () => {
    const table = await checkersAfter('c3 d4', 'b6 a5', 'g3 f4', 'a7 b6');
    const [white, black] = table.machines;
    black.consents = false;
    white.friend.askToUndo();
    await table.pass(1000);
    expect([white.declined, inputsOf(white).length]).toEqual([true, 4]);
    black.consents = true;
    white.friend.askToUndo();
    await table.pass(1000);
    expect(table.machines.map(inputsOf)).toEqual(Array(2).fill([move('c3 d4'), move('b6 a5')]));
    expect(white.give(move('e3 f4'))).toBe(true);
  });

  test('a request for undo that got no answer does not hold for later', async () => {
    const table = await checkersAfter('c3 d4');
    const [white, black] = table.machines;
    const [[tick]] = white.stored.inputs;
    black.consents = new Promise(() => {});
    white.consents = false;
    white.friend.askToUndo();
    black.give(move('b6 c5'));
    await table.pass(10_000);
    white.friend.receive({ type: 'sync', game: 0, tick, answer: false });
    await table.pass(100);
    expect([white.failures, inputsOf(white).length]).toEqual([['games-differ'], 2]);
  });

  test('undo cannot be asked for while a move is on its way, since the two would mean different moves', async () => {
    const table = await checkersAfter('c3 d4', 'b6 a5');
    const [white] = table.machines;
    white.give(move('g3 f4'));
    expect(white.friend.askToUndo()).toBe(false);
    await table.pass(400);
    white.friend.askToUndo();
    await table.pass(1000);
    expect(table.machines.map(inputsOf)).toEqual(Array(2).fill([move('c3 d4'), move('b6 a5')]));
  });

  test('a link that drops when one side has the result brings it to the other', async () => {
    const table = await checkersAfter('c3 d4');
    const [white, black] = table.machines;
    const send = table.send;
    table.send = (from, text) => (from === 0 && text.includes('stored')) || send.call(table, from, text);
    white.match.giveUp(0);
    await table.pass(1000);
    expect([white.runner.settled, black.runner.settled]).toEqual([true, false]);
    table.cut();
    table.send = send;
    table.connect();
    await table.pass(1000);
    expect([white.failures, black.runner.settled]).toEqual([[], true]);
  });

  test('a friend cannot take moves back by coming with an older copy', async () => {
    const table = await checkersAfter('c3 d4');
    const [white, black] = table.machines;
    const older = black.stored;
    black.give(move('b6 c5'));
    await table.pass(10_000);
    white.consents = false;
    table.kill(1, older);
    table.connect();
    await table.pass(1000);
    expect([white.failures, inputsOf(white).length]).toEqual([['games-differ'], 2]);
  });

  test('giving up in a pause ends the game for both', async () => {
    const table = await checkersAfter('c3 d4');
    const { match } = table.machines[1];
    match.pause();
    await table.pass(500);
    match.giveUp(1);
    await table.pass(1000);
    expect(table.machines.map(({ runner }) => [runner.settled, runner.status.winner])).toEqual(
      Array(2).fill([true, 0]),
    );
  });

  test('with the friend gone, End game gives up what was agreed', async () => {
    const table = await checkersAfter('c3 d4');
    const [white] = table.machines;
    table.cut();
    white.friend.giveUp();
    expect([white.match.phase, white.runner.agreed.status.winner, white.runner.leftAlone]).toEqual(['ending', 1, true]);
  });
});

describe('a friend who is not honest', () => {
  const play = ({ runner }, inputs, more = {}) => {
    const until = runner.friendUntil + 2;
    return { type: 'play', inputs, until, lead: 0, ready: true, over: false, ...more };
  };

  test.each([
    ['the player’s move', move('c3 d4')],
    ['a move out of turn', move('b6 a5')],
    ['the player’s resignation', { kind: 'resign', side: 0 }],
    ['a draw that nobody offered', { kind: 'agree' }],
  ])('cannot give %s', async (_, input) => {
    const [white] = (await checkersAfter()).machines;
    white.friend.receive(play(white, [[white.runner.friendUntil, input]]));
    expect(white.runner.agreedTick).toBe(white.runner.friendUntil);
    expect([white.runner.inputCount, white.runner.agreed.inputCount]).toEqual([0, 0]);
  });

  test.each([
    ['an input of no game', (white) => play(white, [[white.runner.friendUntil, 'drop table']])],
    ['an input before its promise', (white) => play(white, [[0, move('b6 a5')]])],
    ['a clock far ahead', (white) => play(white, [], { until: 1e9 })],
  ])('is cut off for %s', async (_, message) => {
    const [white] = (await checkersAfter('c3 d4')).machines;
    white.friend.receive(message(white));
    expect([white.failures, white.match.phase]).toEqual([['friend-misbehaved'], 'waiting']);
  });

  test('cannot run the clock on by pausing and claiming an end, again and again', async () => {
    const [white] = (await checkersAfter()).machines;
    const before = white.runner.clockTick;
    for (let count = 0; count < 100; count++) {
      const until = white.runner.clockTick + 1000;
      white.friend.receive(play(white, [], { until, ready: false }));
      white.friend.receive(play(white, [], { until, over: true }));
    }
    expect(white.runner.clockTick - before).toBeLessThan(5 * 120);
  });

  test('cannot keep a win from the player by never confirming it', async () => {
    const table = await checkersAfter();
    const [white] = table.machines;
    const { friendUntil } = white.runner;
    table.linked = false;
    white.friend.receive(play(white, [[friendUntil + 200, { kind: 'resign', side: 1 }]], { until: friendUntil + 300 }));
    table.machines[1].friend.linkLost();
    await table.pass(3000);
    white.friend.giveUp();
    expect([white.match.phase, white.runner.agreed.status.winner, white.runner.leftAlone]).toEqual([
      'ending',
      0,
      false,
    ]);
  });

  test('cannot have the whole game played again for every message', async () => {
    const table = await checkersAfter('c3 d4', 'b6 a5');
    const [white] = table.machines;
    white.consents = false;
    const start = vi.spyOn(checkers, 'start');
    for (let count = 0; count < 50; count++) {
      white.friend.receive({ type: 'undo' });
      white.friend.receive({ type: 'sync', game: 0, tick: white.runner.agreedTick - 1, answer: false });
    }
    expect(start).toHaveBeenCalledTimes(1);
    start.mockRestore();
  });
});

describe('in real time', () => {
  test('a key acts at once, and a pause holds both until the same player goes on', async () => {
    const table = await versus();
    const [first, second] = table.machines;
    second.give([1, 'drop']);
    expect(second.runner.state.wells[1].tally.pieces).toBe(1);
    second.match.pause();
    await table.pass(300);
    first.match.resume();
    expect([phases(table), first.presence]).toEqual([['waiting', 'paused'], 'paused']);
    second.match.resume();
    await table.pass(2000);
    expect([phases(table), first.runner.state.wells[1].tally.pieces]).toEqual([['playing', 'playing'], 1]);
  });

  test('what a kill has cost one side is cut from the other’s store before play goes on', async () => {
    const table = await versus();
    const [first, second] = table.machines;
    const older = first.stored;
    first.give([0, 'drop']);
    await table.pass(1000);
    expect(inputsOf(second)).toHaveLength(1);
    const written = Promise.withResolvers();
    second.disk = written.promise;
    table.kill(0, older);
    table.connect();
    await table.pass(3000);
    expect(table.machines[0].runner.agreedTick).toBe(older.ticks);
    written.resolve();
    await table.pass(3000);
    expect([phases(table), inputsOf(second)]).toEqual([['playing', 'playing'], []]);
  });

  test('a clock that starts half a second ahead comes level', async () => {
    const table = await versus();
    const [first, second] = table.machines;
    first.match.clock.ticks += 60;
    await table.pass(12_000);
    expect(Math.abs(first.runner.tick - second.runner.tick)).toBeLessThan(4);
  });

  test('states that diverge are noticed within seconds', async () => {
    const table = await versus();
    table.machines[0].runner.agreed.state.wells[0].score += 1;
    await table.pass(3000);
    expect(table.machines.flatMap(({ failures }) => failures)).toContain('games-differ');
  });
});
