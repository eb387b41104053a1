import { h } from 'preact';
import type { Options } from '#core/games/tetris/options.ts';
import type { Event, Input, State } from '#core/games/tetris/state.ts';
import { defineModule } from '#runtime/game-module.ts';
import { createBot } from './bot-driver.ts';
import { TetrisControls } from './controls.ts';
import { HandlingPanel } from './handling-panel.tsx';
import { Hud } from './hud.tsx';
import { OptionsForm } from './options-form.tsx';
import { withHandling } from './preferences.ts';
import { ResultDetails } from './result-details.tsx';
import { TetrisScene } from './scene.ts';
import './tetris.css';

export const tetrisModule = defineModule<State, Input, Event, Options, TetrisScene, TetrisControls>({
  model: { create: (view) => new TetrisScene(view), reset() {} },
  createScene: (_view, scene) => scene,
  createControls: (play, scene) => new TetrisControls(play, scene),
  createBot,
  Hud: ({ model, ...props }) => h(Hud, { ...props, scene: model as TetrisScene }),
  OptionsForm,
  prepareOptions: withHandling,
  ResultDetails,
  SettingsPanel: () => <HandlingPanel whose="handling" />,
});
