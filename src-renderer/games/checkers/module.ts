import './hud/checkers.css';
import type { Input } from '#core/games/checkers/input.ts';
import type { Event, State } from '#core/games/checkers/state.ts';
import { defineModule } from '#runtime/game-module.ts';
import { createBot } from './bot/driver.ts';
import { DRILL_PARTS, Hud, OptionsForm, ResultDetails } from './hud/by-mode.tsx';
import { FaceMover } from './hud/options-form.tsx';
import { TIPS } from './hud/tips.ts';
import { Coronation, verdict } from './hud/verdict.tsx';
import type { CheckersControls } from './input/controls.ts';
import { DrillControls } from './input/drill-controls.ts';
import { GameControls } from './input/game-controls.ts';
import { Library } from './library/library.tsx';
import { type Model, modelKeeper } from './model/model.ts';
import { NewStudy, RunReview } from './study/screens.tsx';
import { BoardScene } from './view/scene.ts';

export const checkersModule = defineModule<State, Input, Event, object, Model, CheckersControls>({
  model: modelKeeper,
  createScene: (view, { board }) => new BoardScene(view, board),
  createControls: (play, model) => new (play.state.drill ? DrillControls : GameControls)(play, model),
  createBot,
  Hud,
  OptionsForm,
  prepareOptions: (mode, options) => DRILL_PARTS[mode]?.prepareOptions?.(options) ?? options,
  nextOptions: (mode, options, status) => DRILL_PARTS[mode]?.nextOptions?.(options, status),
  ResultDetails,
  tips: TIPS,
  verdict,
  Celebration: Coronation,
  SettingsPanel: FaceMover,
  tools: [
    { id: 'review', place: 'run', when: (mode) => !DRILL_PARTS[mode], Screen: RunReview },
    { id: 'library', place: 'menu', opensDocuments: true, Screen: Library },
    { id: 'study', place: 'menu', Screen: NewStudy },
  ],
});
