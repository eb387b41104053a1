import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Options } from '#core/games/tetris/options.ts';
import type { Setup } from '#core/run/simulation.ts';
import { Stage } from '#graphics/stage.ts';
import { WellPicture } from '../view/well-picture.ts';

let spare: Promise<Stage> | undefined;

/** For a dialog, behind which a paused game may hold the main stage. */
export function spareStage(): Promise<Stage> {
  spare ??= Stage.create('canvas');
  return spare;
}

/** A picture that starts from `setup` and lasts as long as the component. */
export function useWellPicture(stage: Stage, setup: Setup<Options>, cropped = false): WellPicture {
  const picture = useMemo(() => new WellPicture(stage, setup, cropped), [stage]);
  useLayoutEffect(() => () => picture.close(), [picture]);
  return picture;
}
