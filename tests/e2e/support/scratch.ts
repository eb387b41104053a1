import { expect, onTestFinished } from 'vitest';
import { type Arcade, type ArcadeOptions, openArcade } from './arcade.ts';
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

/** An arcade that closes when the test ends, and fails the test if any of its pages met an error. */
export async function openFaultless(options: ArcadeOptions): Promise<Arcade> {
  const arcade = await openArcade(options);
  onTestFinished(async () => {
    await arcade.close();
    expect(arcade.errors).toEqual([]);
  });
  return arcade;
}
