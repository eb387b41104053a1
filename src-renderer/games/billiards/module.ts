import './hud/billiards.css';
import { CHALLENGES, challengeOf } from '#core/games/billiards/challenges.ts';
import { isMatch } from '#core/games/billiards/rules/index.ts';
import type { Event, Input, Options, State } from '#core/games/billiards/state.ts';
import { defineModule } from '#runtime/game-module.ts';
import { Computer } from './bot/computer.ts';
import { Hud } from './hud/hud.tsx';
import { OptionsForm } from './hud/options-form.tsx';
import { ResultDetails } from './hud/result-details.tsx';
import { TIPS } from './hud/tips.ts';
import { verdict } from './hud/verdict.ts';
import { TableControls } from './input/controls.ts';
import { gesture } from './model/gesture.ts';
import { keeper } from './model/keeper.ts';
import type { Model } from './model/model.ts';
import { preview } from './view/preview.ts';
import { TableScene } from './view/scene.ts';

export const billiardsModule = defineModule<State, Input, Event, Options, Model, TableControls>({
  model: keeper,
  createScene: (view, model) => new TableScene(view, model),
  createControls: (play, model) => new TableControls(play, model),
  createBot: (bot, view, model) => new Computer(bot, view, model),
  gesture,
  tips: TIPS,
  verdict,
  Hud,
  OptionsForm,
  ResultDetails,
  preview,
  // Options remembered by 0.1.0 name no breaker, and a match must know who broke to alternate.
  prepareOptions: (mode, options) => (isMatch(mode) ? { breaker: 0, ...options } : options),
  nextOptions(_mode, options, { ending }) {
    const next = CHALLENGES[CHALLENGES.indexOf(challengeOf(options)) + 1];
    return ending === 'solved' && next ? { challenge: next.id } : undefined;
  },
});
