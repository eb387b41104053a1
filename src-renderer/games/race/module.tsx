import { type RaceOptions, trackOf } from '../../../src-core/games/race/race.ts';
import { TRACK_IDS } from '../../../src-core/games/race/stages.ts';
import type { Status } from '../../../src-core/run/game.ts';
import { defineModule } from '../../engine/game-module.ts';
import { createControls } from './controls.ts';
import { Hud } from './hud.tsx';
import { OptionsForm } from './options-form.tsx';
import { ResultDetails } from './result-details.tsx';
import { RaceScene, type RaceView } from './scene.ts';
import './race.css';
import './options-form.css';

function nextOptions(mode: string, options: RaceOptions, status: Status): RaceOptions | undefined {
  const track = TRACK_IDS[TRACK_IDS.indexOf(trackOf(options)) + 1];
  return mode === 'tour' && status.ending === 'finished' && track ? { ...options, track } : undefined;
}

export const raceModule = defineModule({
  createScene: (view: RaceView) => new RaceScene(view),
  createControls,
  Hud,
  OptionsForm,
  ResultDetails,
  nextOptions,
});
