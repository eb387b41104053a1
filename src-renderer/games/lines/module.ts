import { PUZZLES } from '#core/games/lines/puzzles.ts';
import type { LinesEvent, LinesInput, LinesOptions, LinesState } from '#core/games/lines/state.ts';
import { defineModule } from '#runtime/game-module.ts';
import { createBot } from './bot/driver.ts';
import { Coronation } from './hud/coronation.tsx';
import { Hud } from './hud/hud.tsx';
import { OptionsForm } from './hud/options-form.tsx';
import { ResultDetails } from './hud/result-details.tsx';
import { LinesControls } from './input/controls.ts';
import { type LinesModel, linesModel, selectedBall } from './model/model.ts';
import { tips } from './model/tips.ts';
import { verdict } from './model/verdict.ts';
import { preview } from './view/preview.ts';
import { LinesScene } from './view/scene.ts';
import './hud/lines.css';
import './hud/duel.css';

export const linesModule = defineModule<LinesState, LinesInput, LinesEvent, LinesOptions, LinesModel, LinesControls>({
  model: linesModel,
  createScene: (view, model) => new LinesScene(view, model),
  createControls: (play, model) => new LinesControls(play, model),
  createBot,
  gesture: selectedBall,
  tips,
  verdict,
  Celebration: Coronation,
  Hud,
  OptionsForm,
  preview,
  ResultDetails,
  nextOptions: (_mode, { puzzle }, { ending }) =>
    puzzle !== undefined && puzzle < PUZZLES.length && ending === 'solved' ? { puzzle: puzzle + 1 } : undefined,
});
