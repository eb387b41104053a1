import { Engine, filesFor } from '#core/games/checkers/bot/engine.ts';
import type { Verdict } from '#core/games/checkers/bot/question.ts';
import { startTimer } from '#core/games/checkers/bot/time.ts';
import { Random } from '#core/run/random.ts';
import type { Job, Reply, Request } from './engine-client.ts';

const files = new Map<string, Uint8Array>();
const fetches = new Map<string, Promise<void>>();
const engine = new Engine((name) => files.get(name) as Uint8Array);
let latest = 0;

/** The build copies `assets/engines` to the folder above this script's. */
async function fetchFile(name: string): Promise<void> {
  const response = await fetch(`../checkers/${name}`);
  if (!response.ok) throw new Error(`${name} is missing`);
  files.set(name, new Uint8Array(await response.arrayBuffer()));
}

/** Lets waiting messages in. A timer would do too, but costs four milliseconds each time. */
function giveWay(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

async function work(id: number, job: Job): Promise<void> {
  const { question } = job;
  const timer = job.time && startTimer(job.time, () => performance.now());
  for (const name of filesFor(question)) if (!fetches.has(name)) fetches.set(name, fetchFile(name));
  await Promise.all([...fetches.values(), giveWay()]);
  const thinking =
    'level' in job
      ? engine.choosing(question, job.level, new Random(job.seed), { timer })
      : engine.analysing(question, { nodes: job.nodes, lines: job.lines, timer });
  for (let sent: Verdict | undefined; id === latest; await giveWay()) {
    const { value: verdict, done = false } = thinking.next();
    if (verdict !== sent) postMessage({ id, verdict, done } satisfies Reply);
    if (done) return;
    sent = verdict;
  }
}

addEventListener('message', ({ data: { id, job } }: MessageEvent<Request>) => {
  latest = id;
  if (job) work(id, job).catch(reportError);
});
