import { useLayoutEffect, useRef } from 'preact/hooks';
import { setMood } from '#audio/music.ts';
import { CALM } from '#audio/score.ts';
import { isDifficult } from '#core/games/tetris/scoring.ts';
import type { Model } from '../model/model.ts';
import { isExcited } from '../model/scenes.ts';
import type { TetrisView } from '../model/views.ts';
import { SPIN_COLOUR } from '../view/callouts.ts';
import { lightingOf } from '../view/lighting.ts';
import { GOLD } from '../view/palette.ts';
import { Backdrop } from '../view/scenery/backdrop.ts';
import { musicStageOf } from '../view/sounds.ts';

/** The landscape behind the screen and the music, which move on with the game and answer its clears. */
export function Scenery({ view, model, scene }: { view: TetrisView; model: Readonly<Model>; scene: number }) {
  const { state } = view;
  const element = useRef<HTMLDivElement>(null);
  const backdrop = useRef<Backdrop>(undefined);
  const { layout, lastClear: clear } = model;
  const excited = isExcited(state, view.localSeats);

  useLayoutEffect(() => {
    backdrop.current = element.current ? new Backdrop(element.current) : undefined;
    return () => backdrop.current?.destroy();
  }, []);
  useLayoutEffect(() => void backdrop.current?.show(scene), [scene, layout]);
  useLayoutEffect(() => {
    // Two wells leave little of the scenery in sight, and no time in a frame for more.
    if (!clear || state.wells.length > 1) return;
    const strength = (isDifficult(clear.rows, clear.spin) || clear.perfect ? 2 : clear.rows / 4) + clear.combo / 4;
    const colour = clear.perfect ? GOLD : clear.spin === 'none' ? lightingOf(state).colour : SPIN_COLOUR;
    backdrop.current?.flare(strength, colour);
  }, [clear]);
  useLayoutEffect(() => {
    if (view.purpose === 'demo') return;
    setMood({ stage: musicStageOf(scene), excited });
    return () => setMood(CALM);
  }, [scene, excited]);

  return <div ref={element} class="tetris-scenery" aria-hidden="true" />;
}
