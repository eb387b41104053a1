import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { type Result, refuse } from '#core/result.ts';
import { Client, unwrap } from './client.ts';

/** Starts host-process.ts. It opens no data folder until it is told to. `under` is a command to run it with. */
export function startRemoteHost(under: string[] = []) {
  const [execPath, ...execArgv] = [...under, process.execPath];
  const child = fork(join(import.meta.dirname, 'host-process.ts'), {
    execPath,
    execArgv,
    // Stripping types is most of a start, and the kill test starts a thousand.
    env: { ...process.env, NODE_COMPILE_CACHE: join(import.meta.dirname, '../../../node_modules/.cache/host-process') },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  const waiting = new Map<number, (result: Result<unknown>) => void>();
  let stderr = '';
  child.stderr?.on('data', (text) => (stderr += text));
  child.on('message', ({ id, result }) => waiting.get(id)?.(result));
  const ended = once(child, 'close').then(() => refuse('host-lost', { stderr }));

  function send(name: string, args: unknown = {}): Promise<Result<unknown>> {
    const id = waiting.size;
    const answer = new Promise<Result<unknown>>((resolve) => waiting.set(id, resolve));
    child.send({ id, name, args }, () => {});
    return Promise.race([answer, ended]);
  }

  return Object.assign(new Client(send), {
    pid: child.pid,
    send,
    command: async (name: string, args?: unknown) => unwrap(await send(name, args)),
    async kill() {
      child.kill('SIGKILL');
      await ended;
    },
  });
}

export type RemoteHost = ReturnType<typeof startRemoteHost>;
