import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { modeOf } from '#core/run/game.ts';
import { Simulation } from '#core/run/simulation.ts';
import { entries } from '#games/registry.ts';

describe.each(entries)('$game.id', ({ game, looks, firstGame, familyRound }) => {
  const isPlayable = ({ mode, options }) => v.is(modeOf(game, mode).options, options);
  const rungs = game.ladder.map((rung) => rung.setUp(firstGame(), firstGame()));

  test('has twelve goals of every grade, which unlock three looks, each with its picture', () => {
    expect(new Set(game.medals.map(({ id }) => id)).size).toBeGreaterThanOrEqual(12);
    expect(new Set(game.medals.map(({ grade }) => grade))).toEqual(new Set([1, 2, 3]));
    expect(looks[0].goals).toBe(0);
    expect(looks.filter(({ goals }) => goals > 0 && goals <= game.medals.length).length).toBeGreaterThanOrEqual(3);
    expect(looks.filter(({ id }) => !existsSync(`assets/pictures/${game.id}-look-${id}.webp`))).toEqual([]);
  });

  test('its first game, its family round and every rung can be played, from any mode', () => {
    const fromEach = game.modes.flatMap(({ id, defaults }) =>
      game.ladder.map((rung) => rung.setUp({ mode: id, options: defaults }, firstGame())),
    );
    expect([firstGame(), familyRound.setUp(), ...rungs, ...fromEach].filter((choice) => !isPlayable(choice))).toEqual(
      [],
    );
  });

  test('in the family cup, giving up sooner wins nothing', () => {
    const merit = (ticks) => familyRound.merit({ score: 0, grade: 0, ticks });
    expect(merit(10)).toBe(merit(1000));
  });

  test('giving up at once earns no goal and beats no rival', () => {
    for (const { mode, options } of [
      ...rungs,
      ...game.modes.map(({ id, defaults }) => ({ mode: id, options: defaults })),
    ]) {
      const run = new Simulation(game, { mode, options, seed: 1 });
      const seat = modeOf(game, mode)
        .seats?.(options)
        ?.findIndex(({ kind }) => kind === 'player');
      run.act(game.giveUp(run.state, seat));
      const finish = { mode, options, state: run.state, status: run.status };
      const earned = [
        ...game.medals.filter((medal) => medal.earned(finish)),
        ...game.ladder.filter((rung) => rung.beaten(finish)),
      ];
      expect(earned, mode).toEqual([]);
    }
  });
});
