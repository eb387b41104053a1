import { vi } from 'vitest';
import { runCommandLine } from '#main/cli/command-line.ts';

/** Runs the command line in this process, in `cwd`, and gathers what it prints. */
export async function command(cwd: string, ...args: string[]) {
  const printed = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => {
      printed[name] += text;
      return true;
    }),
  );
  try {
    // The last --lang counts, so a test can still choose another.
    return { ...(await runCommandLine(['--lang', 'en', ...args], cwd)), ...printed };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** A subcommand on a data folder, with file names relative to it. */
export function subcommand(dataDir: string, ...args: string[]) {
  return command(dataDir, ...args, '--data-dir', '.');
}
