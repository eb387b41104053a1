import { RIVALS, type Rival } from '#core/run/awards.ts';

/** A stored game names the computer by its level, in no language. The player knows it as a rival. */
export function rivalNamed(name: string): Rival | undefined {
  return RIVALS[Number(/^Computer \(level (\d)\)$/.exec(name)?.[1]) - 1];
}
