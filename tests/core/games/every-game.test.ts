import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { modeOf } from '#core/run/game.ts';
import { Playback } from '#core/run/playback.ts';
import { Random } from '#core/run/random.ts';
import { newRecording, parseRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { replay, Simulation } from '#core/run/simulation.ts';
import { everyMode, players } from '#tests/support/players.ts';

const SEEDS = [1, 2, 3];
const STEPS = 120;

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Random inputs at random times, with a copy of the state every so often. */
function randomRun({ game, mode, sampleOptions, randomInput }, seed) {
  const random = new Random(seed);
  const runner = new Runner(game, newRecording(game, mode, sampleOptions(mode, random), seed));
  const stops = [];
  for (let step = 0; step < STEPS && runner.status.phase !== 'over'; step++) {
    runner.act(randomInput(runner.state, random));
    runner.advanceTo(runner.tick + random.pick([0, 1, 7, 30, 90]));
    if (step % 15 === 0) stops.push({ recording: runner.recordingSoFar(), state: structuredClone(runner.state) });
  }
  return { runner, stops };
}

describe.each(everyMode)('$name', (subject) => {
  const { game, mode, sampleOptions, randomInput } = subject;

  test.each(SEEDS)('seed %i: a replay, a resume at any tick and a seek all give the same state', (seed) => {
    const { runner, stops } = randomRun(subject, seed);
    const stored = parseRecording(throughJson(runner.recording), [game]).value;
    expect(stored.inputs.length).toBeGreaterThan(0);
    expect(replay(game, stored).value.state).toEqual(runner.state);

    const playback = new Playback(game, stored);
    playback.seek(stored.ticks);
    for (const { recording, state } of stops.toReversed()) {
      const resumed = new Runner(game, throughJson(recording));
      expect(resumed.state).toEqual(state);
      for (const [tick, input] of stored.inputs.slice(recording.inputs.length)) {
        resumed.advanceTo(tick);
        expect(resumed.act(input)).toBe(true);
      }
      resumed.advanceTo(stored.ticks);
      expect(resumed.state).toEqual(runner.state);

      playback.seek(recording.ticks, recording.inputs.length);
      expect(playback.state).toEqual(state);
    }
  });

  test('a refused input changes nothing, and giving up ends the run from any state', () => {
    let refusals = 0;
    for (const seed of SEEDS) {
      const random = new Random(seed);
      const simulation = new Simulation(game, { mode, options: sampleOptions(mode, random), seed });
      let events = 0;
      simulation.onEvent = () => events++;
      for (let step = 0; step < STEPS && simulation.status.phase !== 'over'; step++) {
        const before = { ...simulation.snapshot(), events };
        const input = randomInput(simulation.state, random);
        if (!simulation.act(input)) {
          refusals++;
          expect({ ...simulation.snapshot(), events }).toEqual(before);
        }
        if (step % 20 === 0) {
          const after = simulation.snapshot();
          simulation.restore(before);
          expect(simulation.act(v.parse(game.input, throughJson(game.giveUp(simulation.state))))).toBe(true);
          expect(simulation.status).toMatchObject({ phase: 'over', ending: expect.any(String) });
          simulation.restore(after);
        }
        simulation.advanceTo(simulation.tick + random.below(40));
      }
    }
    expect(refusals).toBeGreaterThan(0);
  });

  test('its defaults pass its own schema', () => {
    const { options, defaults } = modeOf(game, mode);
    expect(v.parse(options, throughJson(defaults))).toEqual(defaults);
  });
});

test('all five games are registered, each with the Original first', () => {
  expect(players.map(({ game }) => `${game.id}:${game.modes[0].id}`)).toEqual(
    ['checkers', 'tetris', 'billiards', 'lines', 'race'].map((id) => `${id}:original`),
  );
});
