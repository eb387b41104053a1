import { describe, expect, test } from 'vitest';
import { Playback } from '#core/run/playback.ts';
import { MAX_TICKS, newRecording, parseRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { replay } from '#core/run/simulation.ts';
import { counter } from '#tests/support/counter-game.ts';

function played(moves, options = {}) {
  const runner = new Runner(counter, newRecording(counter, 'original', options, 7));
  for (const move of moves) {
    runner.advanceTo(runner.tick + 100);
    expect(runner.act(move)).toBe(true);
  }
  return runner;
}

describe('the runner', () => {
  test('counts the clock while waiting, and stops it where the game ends', () => {
    const runner = played(['add'], { limit: 500 });
    runner.advanceTo(499);
    expect(runner.status.phase).toBe('waiting');
    runner.advanceTo(9000);
    expect([runner.status.phase, runner.tick, runner.recording.ticks]).toEqual(['over', 500, 500]);
    expect(runner.act('add')).toBe(false);
  });

  test('undoes to just before a move, and neither redo nor the same move re-rolls', () => {
    const runner = played(['add', 'add', 'add']);
    const after = structuredClone(runner.state);
    expect(runner.undo() && runner.undo()).toBe(true);
    expect([runner.tick, runner.state.turns]).toEqual([200, 1]);
    runner.advanceTo(260);
    expect(runner.redo()).toBe(true);
    expect(runner.act('add')).toBe(true);
    expect(runner.state).toEqual(after);
    expect(runner.canRedo).toBe(false);
    expect(replay(counter, runner.recording).value.state).toEqual(after);
  });

  test('can undo all the way after a resume, past its checkpoints', () => {
    const runner = new Runner(counter, played(Array(700).fill('add')).recording);
    let undone = 0;
    while (runner.undo()) undone++;
    expect([undone, runner.state.total, runner.recording.inputs]).toEqual([700, 0, []]);
  });

  test('tells a store exactly what to keep and add', () => {
    const runner = played(['add', 'add', 'add']);
    expect(runner.takeChanges()).toMatchObject({ keep: 0, inputs: { length: 3 }, ticks: 300 });
    expect(runner.takeChanges()).toEqual({ keep: 3, inputs: [], ticks: 300 });
    runner.rewindTo(150);
    runner.act('roll');
    expect(runner.takeChanges()).toEqual({ keep: 1, inputs: [[150, 'roll']], ticks: 150 });
  });

  test('reports events in play, and none while seeking', () => {
    const runner = played(['add', 'roll']);
    runner.advanceTo(300);
    const playback = new Playback(counter, runner.recording);
    const events = [];
    playback.onEvent = (event) => events.push(event);
    playback.seek(300);
    playback.seek(150);
    expect(events).toEqual([]);
    playback.playTo(300);
    expect(events).toEqual(['roll', 'stopped']);
  });
});

describe('a recording from outside', () => {
  const good = () => played(['add', 'roll']).recording;

  test.each([
    ['a newer format', { format: 2 }, 'newer-recording'],
    ['newer rules', { rules: 2 }, 'newer-recording'],
    ['another game', { game: 'chess' }, 'unknown-game'],
    ['another mode', { mode: 'blitz' }, 'unknown-mode'],
    ['endless ticks', { ticks: MAX_TICKS + 1 }, 'damaged-recording'],
    ['bad options', { options: { limit: 'x' } }, 'damaged-recording'],
    ['an unknown input', { inputs: [[1, 'cheat']] }, 'damaged-recording'],
    [
      'inputs out of order',
      {
        inputs: [
          [9, 'add'],
          [8, 'add'],
        ],
      },
      'damaged-recording',
    ],
    ['an input after the end', { inputs: [[201, 'add']] }, 'damaged-recording'],
  ])('is refused for %s', (_, change, code) => {
    expect(parseRecording(good(), [counter]).ok).toBe(true);
    expect(parseRecording({ ...good(), ...change }, [counter]).problem.code).toBe(code);
  });

  test('does not replay with an illegal input, or with a clock that runs past the ending', () => {
    expect(
      replay(counter, {
        ...good(),
        inputs: [
          [1, 'roll'],
          [2, 'add'],
        ],
      }).problem.details,
    ).toEqual({ field: 'inputs.1' });
    expect(replay(counter, { ...good(), inputs: [[1, 'quit']] }).problem.details).toEqual({ field: 'ticks' });
  });
});
