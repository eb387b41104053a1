import { PUZZLES } from '#core/games/lines/puzzles.ts';
import type { LinesEvent, LinesInput, LinesOptions, LinesState } from '#core/games/lines/state.ts';
import { defineModule } from '#runtime/game-module.ts';
import { Hud } from './hud/hud.tsx';
import { OptionsForm } from './hud/options-form.tsx';
import { ResultDetails } from './hud/result-details.tsx';
import { LinesControls } from './input/controls.ts';
import { type LinesModel, linesModel } from './model/model.ts';
import { preview } from './view/preview.ts';
import { LinesScene } from './view/scene.ts';
import './hud/lines.css';

export const linesModule = defineModule<LinesState, LinesInput, LinesEvent, LinesOptions, LinesModel, LinesControls>({
  model: linesModel,
  createScene: (view, model) => new LinesScene(view, model),
  createControls: (play, model) => new LinesControls(play, model),
  Hud,
  OptionsForm,
  preview,
  ResultDetails,
  nextOptions: (_mode, { puzzle }, { ending }) =>
    puzzle !== undefined && puzzle < PUZZLES.length && ending === 'solved' ? { puzzle: puzzle + 1 } : undefined,
});
