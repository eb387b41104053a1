import { CUP_IDS } from '#core/games/race/cup/classes.ts';
import type { RaceOptions, RaceState } from '#core/games/race/options.ts';
import { trackOf } from '#core/games/race/race.ts';
import { TRACK_IDS } from '#core/games/race/stages.ts';
import type { RaceEvent, RaceInput } from '#core/games/race/state.ts';
import type { Status } from '#core/run/game.ts';
import { defineModule } from '#runtime/game-module.ts';
import { Hud } from './hud/hud.tsx';
import { OptionsForm } from './hud/options-form.tsx';
import { ResultDetails } from './hud/result-details.tsx';
import { RaceControls } from './input/controls.ts';
import { modelSteps, newModel, type RaceModel } from './model/model.ts';
import { currentLook, keepViewpoint, viewpointFor } from './model/preferences.ts';
import { tips } from './model/tips.ts';
import { verdict } from './model/verdict.ts';
import { preview } from './view/pictures.ts';
import { RaceScene } from './view/scene.ts';
import './hud/race.css';
import './hud/standings.css';
import './hud/options-form.css';

function nextOptions(mode: string, options: RaceOptions, { ending }: Status): RaceOptions | undefined {
  const cup = options.cup && CUP_IDS[CUP_IDS.indexOf(options.cup) + 1];
  if (cup && ending === 'cup-won') return { ...options, cup };
  const track = TRACK_IDS[TRACK_IDS.indexOf(trackOf(options)) + 1];
  return track && (mode === 'tour' ? ending === 'finished' : ending === 'race-won') ? { ...options, track } : undefined;
}

export const raceModule = defineModule<RaceState, RaceInput, RaceEvent, RaceOptions, RaceModel, RaceControls>({
  model: { ...modelSteps, create: (view) => newModel(view, viewpointFor(view), currentLook()) },
  createScene: (view, model) => new RaceScene(view, model),
  createControls: (play, model) => new RaceControls(play, model, (viewpoint) => keepViewpoint(play.mode, viewpoint)),
  tips,
  verdict,
  Hud,
  OptionsForm,
  preview,
  ResultDetails,
  nextOptions,
});
