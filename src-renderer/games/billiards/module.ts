import { h } from 'preact';
import './billiards.css';
import { CHALLENGES, challengeOf } from '#core/games/billiards/challenges.ts';
import type { Event, Input, Options, State } from '#core/games/billiards/state.ts';
import { defineModule } from '#runtime/game-module.ts';
import { TableControls } from './controls.ts';
import { Hud } from './hud/hud.tsx';
import { OptionsForm } from './options-form.tsx';
import { preview } from './preview.ts';
import { ResultDetails } from './result-details.tsx';
import { TableScene } from './scene.ts';

export const billiardsModule = defineModule<State, Input, Event, Options, TableScene, TableControls>({
  model: { create: (view) => new TableScene(view), reset() {} },
  createScene: (_view, scene) => scene,
  createControls: (play, scene) => new TableControls(play, scene),
  Hud: ({ model, ...props }) => h(Hud, { ...props, scene: model as TableScene }),
  OptionsForm,
  ResultDetails,
  preview,
  nextOptions(_mode, options, { ending }) {
    const next = CHALLENGES[CHALLENGES.indexOf(challengeOf(options)) + 1];
    return ending === 'solved' && next ? { challenge: next.id } : undefined;
  },
});
