import { h } from 'preact';
import { PUZZLES } from '#core/games/lines/puzzles.ts';
import type { LinesEvent, LinesInput, LinesOptions, LinesState } from '#core/games/lines/state.ts';
import { defineModule } from '#runtime/game-module.ts';
import { LinesControls } from './controls.ts';
import { Hud } from './hud.tsx';
import { OptionsForm } from './options-form.tsx';
import { preview } from './preview.ts';
import { ResultDetails } from './result-details.tsx';
import { LinesScene } from './scene.ts';
import './lines.css';

export const linesModule = defineModule<LinesState, LinesInput, LinesEvent, LinesOptions, LinesScene, LinesControls>({
  model: { create: (view) => new LinesScene(view), reset() {} },
  createScene: (_view, scene) => scene,
  createControls: (play, scene) => new LinesControls(play, scene),
  Hud: ({ model, ...props }) => h(Hud, { ...props, scene: model as LinesScene }),
  OptionsForm,
  preview,
  ResultDetails,
  nextOptions: (_mode, { puzzle }, { ending }) =>
    puzzle !== undefined && puzzle < PUZZLES.length && ending === 'solved' ? { puzzle: puzzle + 1 } : undefined,
});
