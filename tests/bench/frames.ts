import { players } from '../support/players.ts';
import { withEmptyStage } from './frames/empty-stage.ts';
import { measureIdleness, measureInput } from './frames/latency.ts';
import { measureMemory } from './frames/memory.ts';
import { measureReplays } from './frames/replays.ts';
import { measureScenes, measureUncapped } from './frames/scenes.ts';
import { measureStart } from './frames/start.ts';
import storage from './storage.ts';

const PARTS = {
  scenes: (chosen) => withEmptyStage((emptyStage) => measureScenes(chosen, emptyStage)),
  uncapped: (chosen) => withEmptyStage((emptyStage) => measureUncapped(chosen, emptyStage)),
  input: measureInput,
  idle: measureIdleness,
  start: () => withEmptyStage(measureStart),
  memory: measureMemory,
  replay: measureReplays,
  storage: () => storage(),
};

function pick(wanted, known) {
  const unknown = wanted?.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no ${unknown}. Choose from ${known.join(', ')}.`);
  return wanted ?? known;
}

export default async function* frames({ parts, games }) {
  const ids = pick(
    games,
    players.map(({ game }) => game.id),
  );
  const chosen = players.filter(({ game }) => ids.includes(game.id));
  for (const part of pick(parts, Object.keys(PARTS))) yield* await PARTS[part](chosen);
}
