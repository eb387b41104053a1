import { type RaceOptions, trackOf } from '#core/games/race/race.ts';
import { TRACK_IDS } from '#core/games/race/stages.ts';
import type { RaceEvent, RaceInput, RaceState } from '#core/games/race/state.ts';
import type { Status } from '#core/run/game.ts';
import { defineModule } from '#runtime/game-module.ts';
import { Hud } from './hud/hud.tsx';
import { OptionsForm } from './hud/options-form.tsx';
import { ResultDetails } from './hud/result-details.tsx';
import { RaceControls } from './input/controls.ts';
import { type RaceModel, raceModel } from './model/model.ts';
import { preview } from './view/pictures.ts';
import { RaceScene } from './view/scene.ts';
import './hud/race.css';
import './hud/options-form.css';

function nextOptions(mode: string, options: RaceOptions, status: Status): RaceOptions | undefined {
  const track = TRACK_IDS[TRACK_IDS.indexOf(trackOf(options)) + 1];
  return mode === 'tour' && status.ending === 'finished' && track ? { ...options, track } : undefined;
}

export const raceModule = defineModule<RaceState, RaceInput, RaceEvent, RaceOptions, RaceModel, RaceControls>({
  model: raceModel,
  createScene: (view, model) => new RaceScene(view, model),
  createControls: (play, model) => new RaceControls(play, model),
  Hud,
  OptionsForm,
  preview,
  ResultDetails,
  nextOptions,
});
