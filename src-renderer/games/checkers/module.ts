import './hud/checkers.css';
import './tools/tools.css';
import type { Input } from '#core/games/checkers/input.ts';
import type { Options } from '#core/games/checkers/options.ts';
import type { Event, State } from '#core/games/checkers/state.ts';
import { defineModule } from '#runtime/game-module.ts';
import { createBot } from './bot/driver.ts';
import { GameHud } from './hud/game-hud.tsx';
import { FaceMover, OptionsForm } from './hud/options-form.tsx';
import { ResultDetails } from './hud/result-details.tsx';
import { GameControls } from './input/game-controls.ts';
import { type Model, modelKeeper } from './model/model.ts';
import { Editor } from './tools/editor.tsx';
import { Library } from './tools/library.tsx';
import { RunReview } from './tools/review.tsx';
import { BoardScene } from './view/scene.ts';

export const checkersModule = defineModule<State, Input, Event, Options, Model, GameControls>({
  model: modelKeeper,
  createScene: (view, { board }) => new BoardScene(view, board),
  createControls: (play, model) => new GameControls(play, model),
  createBot,
  Hud: GameHud,
  OptionsForm,
  ResultDetails,
  SettingsPanel: FaceMover,
  tools: [
    { id: 'review', place: 'run', Screen: RunReview },
    { id: 'library', place: 'menu', opensDocuments: true, Screen: Library },
    { id: 'editor', place: 'menu', Screen: Editor },
  ],
});
