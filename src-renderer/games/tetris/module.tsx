import type { Options } from '#core/games/tetris/options.ts';
import type { Event, Input, State } from '#core/games/tetris/state.ts';
import { defineModule } from '#runtime/game-module.ts';
import { TetrisControls } from './controls.ts';
import { HandlingPanel } from './handling-panel.tsx';
import { Hud } from './hud.tsx';
import { OptionsForm } from './options-form.tsx';
import { withHandling } from './preferences.ts';
import { ResultDetails } from './result-details.tsx';
import { TetrisScene } from './scene.ts';
import './tetris.css';

export const tetrisModule = defineModule<State, Input, Event, Options, TetrisScene, TetrisControls>({
  createScene: (view) => new TetrisScene(view),
  createControls: (play, scene) => new TetrisControls(play, scene),
  Hud,
  OptionsForm,
  prepareOptions: withHandling,
  ResultDetails,
  SettingsPanel: () => <HandlingPanel whose="handling" />,
});
