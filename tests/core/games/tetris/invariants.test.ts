import { expect, test } from 'vitest';
import { countBits } from '#core/bits.ts';
import { tetris } from '#core/games/tetris/game.ts';
import { FULL_ROW, fits } from '#core/games/tetris/stack.ts';
import type { Well } from '#core/games/tetris/state.ts';
import { Random } from '#core/run/random.ts';
import { randomInput, sampleOptions } from '#tests/support/games/tetris.ts';
import { begin } from './harness.ts';

function blocksIn(well: Well): number {
  return well.stack.rows.reduce((sum, row) => sum + countBits(row), 0);
}

/** Plays at random, and names the first thing that must never happen, if it does. */
function faultIn(mode: string, seed: number): string | undefined {
  const random = new Random(seed);
  const { run, well, events } = begin(mode, sampleOptions(mode, random), seed);
  for (let step = 0; step < 3000 && run.status.phase !== 'over'; step++) {
    const rows = [...well.stack.rows];
    let blocks = blocksIn(well);
    const input = randomInput(run.state, random);
    // Most drops are left out, so that pieces also lock by themselves.
    if (step % 2 === 0) run.advanceTo(run.tick + 1);
    else if (input[1] !== 'drop' || random.below(20) === 0) run.act(input);

    const own = events.splice(0).filter(({ seat }) => seat === 0);
    if (own.filter(({ type }) => type === 'lock').length > 1) return 'two pieces locked at once';
    for (const event of own) {
      if (event.type === 'wipe') blocks = 0;
      if (event.type === 'set-up') blocks = blocksIn(well);
      if (event.type === 'rise') blocks += 9 * event.rows;
      if (event.type !== 'lock') continue;
      if (!fits(rows, event.piece) || fits(rows, event.piece, 0, -1)) return 'a piece locked in the air or the stack';
      blocks += 4 - 10 * event.cleared.length;
    }
    if (blocksIn(well) !== blocks) return 'blocks appeared or went missing';
    if (well.stack.rows.includes(FULL_ROW)) return 'a full row stayed';
    if (!run.state.ending && !fits(well.stack.rows, well.falling.piece)) return 'the piece overlaps the stack';
  }
  return undefined;
}

test.each(tetris.modes.map(({ id }) => id))('random keys never break the well in %s', (mode) => {
  for (let seed = 0; seed < 8; seed++) expect(faultIn(mode, seed), `seed ${seed}`).toBeUndefined();
});
