import { spawn } from 'node:child_process';
import { once } from 'node:events';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** The terminal, npm and each process between them all pass on the same Ctrl+C. A later one is the player's own. */
const SAME_SIGNAL_MS = 2000;

interface ChildOptions {
  env?: NodeJS.ProcessEnv;
  /** Keeps the terminal's own signals from it. Electron quits in order on a first signal, and dies on a second. */
  signalledOnce?: boolean;
}

/** Runs a program in this one's stead: with its output and its signals. `code` is null if it was killed. */
export async function runChild(program: string, args: string[], { env, signalledOnce }: ChildOptions = {}) {
  // On Windows the console tells every process itself, and `kill` would end the child on the spot.
  const hasSignals = process.platform !== 'win32';
  const child = spawn(program, args, { stdio: 'inherit', env, detached: hasSignals && signalledOnce });
  let signalledMs: number | undefined;
  const forward = (signal: NodeJS.Signals) => {
    if (signalledMs !== undefined && performance.now() - signalledMs < SAME_SIGNAL_MS) return;
    signalledMs = performance.now();
    if (hasSignals) child.kill(signal);
  };
  for (const signal of SIGNALS) process.on(signal, forward);
  const [code] = await once(child, 'exit').catch(() => [null]);
  for (const signal of SIGNALS) process.off(signal, forward);
  return { code: code as number | null, interrupted: signalledMs !== undefined };
}
