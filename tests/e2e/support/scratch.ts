import { onTestFinished } from 'vitest';
import { removeFolder, type Started, scratchFolder } from './processes.ts';

/** A new folder that goes when the test ends. */
export function testFolder(): string {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

export function stoppedAfterTest(started: Started): Started {
  onTestFinished(async () => void (await started.stop()));
  return started;
}

export async function closedAfterTest<Thing extends { close(): unknown }>(opening: Promise<Thing>): Promise<Thing> {
  const thing = await opening;
  onTestFinished(async () => void (await thing.close()));
  return thing;
}
