import { h } from 'preact';
import { type RaceOptions, trackOf } from '#core/games/race/race.ts';
import { TRACK_IDS } from '#core/games/race/stages.ts';
import type { RaceEvent, RaceInput, RaceState } from '#core/games/race/state.ts';
import type { Status } from '#core/run/game.ts';
import { defineModule } from '#runtime/game-module.ts';
import { RaceControls } from './controls.ts';
import { Hud } from './hud.tsx';
import { OptionsForm } from './options-form.tsx';
import { preview } from './pictures.ts';
import { ResultDetails } from './result-details.tsx';
import { RaceScene } from './scene.ts';
import './race.css';
import './options-form.css';

function nextOptions(mode: string, options: RaceOptions, status: Status): RaceOptions | undefined {
  const track = TRACK_IDS[TRACK_IDS.indexOf(trackOf(options)) + 1];
  return mode === 'tour' && status.ending === 'finished' && track ? { ...options, track } : undefined;
}

export const raceModule = defineModule<RaceState, RaceInput, RaceEvent, RaceOptions, RaceScene, RaceControls>({
  model: { create: (view) => new RaceScene(view), reset() {} },
  createScene: (_view, scene) => scene,
  createControls: (play, scene) => new RaceControls(play, scene),
  Hud: ({ model, ...props }) => h(Hud, { ...props, scene: model as RaceScene }),
  OptionsForm,
  preview,
  ResultDetails,
  nextOptions,
});
