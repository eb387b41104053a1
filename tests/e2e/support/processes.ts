import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { PROBED_APP } from '#scripts/set-up.js';

const IGROTEKA = join(PROBED_APP, 'main/igroteka.js');

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Started {
  child: ChildProcess;
  /** What it has printed so far. */
  output: Outcome;
  ended: Promise<Outcome>;
  /** The first match in its stdout. Rejects if it ends without one. */
  printed(pattern: RegExp): Promise<string>;
  stop(signal?: NodeJS.Signals): Promise<Outcome>;
}

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

export function start(command: string, args: string[], options: SpawnOptions = {}): Started {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  running.add(child);
  const output: Outcome = { code: null, stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]?.setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => {
    running.delete(child);
    return Object.assign(output, { code });
  });
  return {
    child,
    output,
    ended,
    printed: (pattern) =>
      new Promise((resolve, reject) => {
        const look = () => {
          const match = pattern.exec(output.stdout);
          if (match) resolve(match[0]);
        };
        child.stdout?.on('data', look);
        look();
        ended.then(() => reject(new Error(`It ended without printing ${pattern}:\n${output.stderr}`)), reject);
      }),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

export const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\/\w+\//;

/** Starts the `igroteka` command of the build for tests. */
export function startIgroteka(args: string[], options?: SpawnOptions): Started {
  return start(process.execPath, [IGROTEKA, ...args], options);
}

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'igroteka-'));
}

export function removeFolder(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 10 });
}

/** The environment without what npm and Vitest have added to it, as a player's terminal would have it. */
export function plainEnvironment(): NodeJS.ProcessEnv {
  const added =
    /^(npm_(?!config_(registry|userconfig|cache)$)|INIT_CWD$|NODE$|NODE_ENV$|VITEST|IGROTEKA_SHELL$)|electron/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name)));
  const pathName = Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  const folders = (env[pathName] ?? '').split(delimiter).filter((folder) => !folder.includes('node_modules'));
  return { ...env, [pathName]: folders.join(delimiter) };
}
