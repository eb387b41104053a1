import { expect, test } from 'vitest';
import { sightOfPosition } from '#core/games/tetris/drills/dealing.ts';
import { tetris } from '#core/games/tetris/game.ts';
import { fieldOf, stackOfField } from '#core/games/tetris/position.ts';
import { judge, judgeAll, MISTAKE_LOSS, worstOf } from '#core/games/tetris/review/judge.ts';
import { momentsOf } from '#core/games/tetris/review/moments.ts';
import { fits, landed, settleInto } from '#core/games/tetris/stack.ts';
import { modeOf } from '#core/run/game.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { playWell } from '#tests/support/games/tetris.ts';
import { kindOf } from './harness.ts';

function newRunner(mode: string) {
  return new Runner(tetris, newRecording(tetris, mode, modeOf(tetris, mode).defaults, 5));
}

test.each([
  ['original', 0],
  ['survival', 0],
  ['versus', 1],
])('in %s the moments of seat %i add up to the run, and each piece rests on its own moment’s stack', (mode, seat) => {
  const runner = newRunner(mode);
  playWell(runner, 3600);
  const { moments } = momentsOf(runner.recording, seat);
  const { tally } = runner.state.wells[seat]!;
  expect(moments).toHaveLength(tally.pieces);
  expect(moments.reduce((sum, { attack }) => sum + attack, 0)).toBe(tally.attack);
  expect(moments.filter(({ fault }) => fault)).toHaveLength(tally.faults);
  for (const { position, sight, played } of moments) {
    expect(stackOfField(position.field).rows).toEqual(sight.rows);
    expect([fits(sight.rows, played.piece), fits(sight.rows, played.piece, 0, -1)]).toEqual([true, false]);
  }
});

test.each(['sprint', 'marathon'] as const)(
  'in %s a piece thrown across a tidy stack is the worst placement',
  (mode) => {
    const runner = newRunner('sprint');
    playWell(runner, 1500);
    const { moments } = momentsOf(runner.recording, 0);
    const placings = moments.map(({ sight, played }) => ({ sight, played }));
    const { sight } = placings[9]!;
    const holesAfter = (piece) => {
      const stack = stackOfField(moments[9]!.position.field);
      settleInto(stack, piece);
      const field = fieldOf(stack);
      return field.flatMap((row, y) =>
        [...row].filter((cell, x) => cell === '.' && field.slice(0, y).some((above) => above[x] !== '.')),
      ).length;
    };
    const drops = [0, 1, 2, 3, 4, 5, 6].map((x) => landed(sight.rows, { kind: sight.pieces[0]!, facing: 0, x, y: 17 }));
    const piece = drops.toSorted((a, b) => holesAfter(b) - holesAfter(a))[0]!;
    placings[9] = { sight, played: { hold: false, piece, spin: 'none' } };
    const judgements = judgeAll({ mode, placings });
    expect(worstOf(judgements)).toContain(9);
    expect(Math.max(...judgements.map(({ loss }) => loss))).toBe(judgements[9]!.loss);
    expect(judge(mode, { sight, played: judgements[9]!.best }).loss).toBe(0);
  },
);

test('a T-spin that was passed over is shown, from the hold if need be', () => {
  const sight = sightOfPosition({ field: ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'], queue: 'OLJISZ', hold: 'T' });
  const played = { hold: false, piece: { kind: kindOf('O'), facing: 0, x: 5, y: 2 }, spin: 'none' as const };
  const judgement = judge('ultra', { sight, played });
  expect(judgement).toMatchObject({ best: { hold: true, spin: 'full' }, flaw: 'clear' });
  expect(judgement.loss).toBeGreaterThan(MISTAKE_LOSS);
});
