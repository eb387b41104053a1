import { openArcade } from '#tests/e2e/support/arcade.ts';
import { removeFolder, scratchFolder } from '#tests/e2e/support/processes.ts';
import { furnish } from '#tests/support/furnish.ts';

export const PLAYER = 'Player';

/** The built app at 1920×1080, with these runners' games waiting. */
export async function withArcade(runners, measure, options = {}) {
  const dataDir = scratchFolder();
  await furnish(dataDir, async ({ keep }) => {
    for (const runner of runners) await keep(PLAYER, runner);
  });
  const arcade = await openArcade({
    dataDir,
    shell: 'browser',
    lively: true,
    args: ['--player', PLAYER],
    viewport: { width: 1920, height: 1080 },
    ...options,
  });
  try {
    const figures = await measure(arcade.page);
    if (arcade.errors.length > 0) throw new Error(arcade.errors.join('\n'));
    return figures;
  } finally {
    await arcade.close();
    removeFolder(dataDir);
  }
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}
