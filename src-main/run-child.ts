import { spawn } from 'node:child_process';
import { once } from 'node:events';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs a program in this one's stead: on its terminal, and with its signals. `code` is null if it was killed. */
export async function runChild(program: string, args: string[], env = process.env) {
  const child = spawn(program, args, { stdio: 'inherit', env });
  let interrupted = false;
  const forward = (signal: NodeJS.Signals) => {
    interrupted = true;
    child.kill(signal);
  };
  for (const signal of SIGNALS) process.on(signal, forward);
  const [code] = await once(child, 'exit').catch(() => [null]);
  for (const signal of SIGNALS) process.off(signal, forward);
  return { code: code as number | null, interrupted };
}
