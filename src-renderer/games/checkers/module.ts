import { h } from 'preact';
import './checkers.css';
import './tools/tools.css';
import type { Event, State } from '#core/games/checkers/game.ts';
import type { Input } from '#core/games/checkers/input.ts';
import type { Options } from '#core/games/checkers/options.ts';
import { defineModule } from '#runtime/game-module.ts';
import { createBot } from './bot/driver.ts';
import { CheckersControls } from './controls.ts';
import { Hud } from './hud.tsx';
import { FaceMover, OptionsForm } from './options-form.tsx';
import { ResultDetails } from './result-details.tsx';
import { BoardScene } from './scene/scene.ts';
import { Editor } from './tools/editor.tsx';
import { Library } from './tools/library.tsx';
import { RunReview } from './tools/review.tsx';

export const checkersModule = defineModule<State, Input, Event, Options, BoardScene, CheckersControls>({
  model: { create: (view) => new BoardScene(view), reset() {} },
  createScene: (_view, scene) => scene,
  createControls: (play, scene) => new CheckersControls(play, scene),
  createBot,
  Hud: ({ model, ...props }) => h(Hud, { ...props, scene: model as BoardScene }),
  OptionsForm,
  ResultDetails,
  SettingsPanel: FaceMover,
  tools: [
    { id: 'review', place: 'run', Screen: RunReview },
    { id: 'library', place: 'menu', opensDocuments: true, Screen: Library },
    { id: 'editor', place: 'menu', Screen: Editor },
  ],
});
