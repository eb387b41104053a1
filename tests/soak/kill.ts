import { killHost } from '../support/host/host-kills.ts';
import { killRenderer } from '../support/host/renderer-kills.ts';

const HOST_KILLS = 900;
const RENDERER_KILLS = 100;
const SEED = 2;

export default async function soak(): Promise<string> {
  const unanswered = await killHost(HOST_KILLS, SEED);
  const lostSeconds = await killRenderer(RENDERER_KILLS, SEED);
  if (lostSeconds > 1) throw new Error(`A kill of the renderer cost ${lostSeconds} s of play`);
  const inside = Array.from(Map.groupBy(unanswered, String), ([during, { length }]) => `${during} ${length}`);
  return [
    `${HOST_KILLS} kills of the host (before the answer: ${inside.join(', ')})`,
    `${RENDERER_KILLS} of the renderer (at most ${lostSeconds.toFixed(2)} s of real-time play lost)`,
  ].join(' and ');
}
