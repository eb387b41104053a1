import { withEmptyStage } from './frames/empty-stage.ts';
import { measureIdleness, measureInput } from './frames/latency.ts';
import { measureMemory } from './frames/memory.ts';
import { measureReplays } from './frames/replays.ts';
import { measureScenes } from './frames/scenes.ts';
import { measureStart } from './frames/start.ts';
import storage from './storage.ts';

export default function frames() {
  return withEmptyStage(async (emptyStage) => [
    ...(await measureScenes(emptyStage)),
    await measureInput(),
    await measureIdleness(),
    await measureStart(emptyStage),
    ...(await measureMemory()),
    ...measureReplays(),
    ...(await storage()),
  ]);
}
