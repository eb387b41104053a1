import type { Options } from '#core/games/tetris/options.ts';
import type { Event, Input, State } from '#core/games/tetris/state.ts';
import { defineModule, type GameEntry, type GameModule } from '#runtime/game-module.ts';
import { createBot } from './bot/driver.ts';
import { HandlingPanel } from './hud/handling-panel.tsx';
import { Hud } from './hud/hud.tsx';
import { OptionsForm } from './hud/options-form.tsx';
import { ResultDetails } from './hud/result-details.tsx';
import { TetrisControls } from './input/controls.ts';
import { type Model, modelKeeper } from './model/model.ts';
import { withHandling } from './model/preferences.ts';
import { TetrisScene } from './view/scene.ts';
import './hud/tetris.css';

/** The forms need `entry` for the player's keys, to try a handling with. */
export function createModule(entry: GameEntry): GameModule {
  return defineModule<State, Input, Event, Options, Model, TetrisControls>({
    model: modelKeeper,
    createScene: (view, model) => new TetrisScene(view, model),
    createControls: (play, model) => new TetrisControls(play, model),
    createBot,
    Hud,
    OptionsForm: (props) => <OptionsForm {...props} entry={entry} />,
    prepareOptions: withHandling,
    ResultDetails,
    SettingsPanel: () => <HandlingPanel entry={entry} whose="handling" />,
  });
}
