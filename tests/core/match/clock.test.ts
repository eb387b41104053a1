import { describe, expect, test } from 'vitest';
import { GameClock, MAX_FRAME_MS } from '#core/match/clock.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { modelRun, players } from '#tests/support/players.ts';

const RATES = [30, 60, 144, 240];
const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Plays a recording's inputs as key events between frames at `hz`, as a session does. The player waits out a stall. */
function playAt(game, recording, hz, stall) {
  const runner = new Runner(game, newRecording(game, recording.mode, recording.options, recording.seed));
  const clock = new GameClock();
  const catchUp = (ms) =>
    runner.advanceTo(Math.min(clock.read(ms, runner.status.phase === 'running'), recording.ticks));
  const inputs = [...recording.inputs];
  let lostMs = 0;
  clock.start(0, 0);
  for (let nowMs = 0; runner.tick < recording.ticks || inputs.length > 0; ) {
    const stalls = stall && lostMs === 0 && runner.tick > 240 && runner.status.phase === 'running';
    nowMs += stalls ? 2000 : 1000 / hz;
    const reachMs = stalls ? nowMs - 2000 + MAX_FRAME_MS : nowMs;
    while (inputs.length > 0 && (inputs[0][0] + 0.5) * TICK_MS + lostMs <= reachMs) {
      const [tick, input] = inputs.shift();
      catchUp((tick + 0.5) * TICK_MS + lostMs);
      runner.act(input);
    }
    catchUp(nowMs);
    clock.framed(nowMs);
    if (stalls) lostMs = nowMs - clock.ticks * TICK_MS;
  }
  return runner;
}

describe.each(players)('$game.id', (player) => {
  const played = modelRun(player, 'original', 12 * TICKS_PER_SECOND);

  test.each(RATES)('the same inputs give the same game at %i Hz, and through a two-second stall', (hz) => {
    expect(played.recording.inputs.length).toBeGreaterThan(0);
    for (const stall of [false, true]) {
      const again = playAt(player.game, played.recording, hz, stall);
      expect(again.recording).toEqual(played.recording);
      expect(again.state).toEqual(played.state);
    }
  });
});

test.each(RATES)('the time that frames draw moves by the same amount in each, at %i Hz', (hz) => {
  const clock = new GameClock();
  clock.start(1234.5, 0);
  for (let frame = 1; frame <= 5 * hz; frame++) {
    const nowMs = 1234.5 + (frame * 1000) / hz;
    const drawn = clock.read(nowMs, true) + (clock.ticks % 1);
    clock.framed(nowMs);
    expect(drawn).toBeCloseTo((frame * TICKS_PER_SECOND) / hz, 6);
  }
});

test('a stall moves a running game on by a tenth of a second, however many keys were pressed in it', () => {
  const clock = new GameClock();
  clock.start(0, 0);
  for (let keyMs = 90; keyMs < 2000; keyMs += 90) clock.read(keyMs, true);
  expect(clock.read(2000, true)).toBeLessThanOrEqual(12);
  clock.framed(2000);
  expect(clock.read(2050, true) - 12).toBeLessThanOrEqual(6);
});

test('a waiting game keeps its time without frames, but not through a night’s sleep', () => {
  const clock = new GameClock();
  clock.start(0, 0);
  expect(clock.read(3000, false)).toBe(360);
  expect(clock.read(8 * 3600_000, false)).toBe(960);
});
