import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Options } from '#core/games/tetris/options.ts';
import type { Setup } from '#core/run/simulation.ts';
import { Stage } from '#graphics/stage.ts';
import { useLoaded } from '#widgets/hooks.ts';
import { WellPicture } from '../view/well-picture.ts';

let spareStage: Promise<Stage> | undefined;

/** For a dialog, behind which a paused game may hold the main stage. */
export function useSpareStage(): Stage | undefined {
  return useLoaded('stage', () => {
    spareStage ??= Stage.create('canvas');
    return spareStage;
  });
}

/** A picture that starts from `setup` and lasts as long as the component. */
export function useWellPicture(stage: Stage, setup: Setup<Options>, cropped = false): WellPicture {
  const picture = useMemo(() => new WellPicture(stage, setup, cropped), [stage]);
  useLayoutEffect(() => () => picture.close(), [picture]);
  return picture;
}
