import { nextDrill } from '#core/games/tetris/drills/schedule.ts';
import type { Options } from '#core/games/tetris/options.ts';
import type { Event, Input, State } from '#core/games/tetris/state.ts';
import { defineModule, type GameEntry, type GameModule } from '#runtime/game-module.ts';
import { createBot } from './bot/driver.ts';
import { HandlingPanel } from './hud/forms/handling-panel.tsx';
import { OptionsForm } from './hud/forms/options-form.tsx';
import { Hud } from './hud/hud.tsx';
import { ResultDetails } from './hud/result-details.tsx';
import { ReviewScreen } from './hud/review/review-screen.tsx';
import { editPosition } from './hud/sandbox/editor.tsx';
import { tips } from './hud/tips.ts';
import { verdictOf } from './hud/verdict.ts';
import { TetrisControls } from './input/controls.ts';
import { type Model, modelKeeper } from './model/model.ts';
import { drillRecords, withHandling } from './model/preferences.ts';
import { drillPicture } from './view/drill-picture.ts';
import { TetrisScene } from './view/scene.ts';
import './hud/tetris.css';

/** The forms need `entry` for the player's keys, to try a handling with. */
export function createModule(entry: GameEntry): GameModule {
  return defineModule<State, Input, Event, Options, Model, TetrisControls>({
    model: modelKeeper,
    createScene: (view, model) => new TetrisScene(view, model),
    createControls: (play, model) => new TetrisControls(play, model, editPosition),
    createBot,
    Hud,
    OptionsForm: (props) => <OptionsForm {...props} entry={entry} />,
    preview: (mode, { drillId }) => (mode === 'drills' ? drillPicture(drillId) : undefined),
    prepareOptions: withHandling,
    nextOptions: (_mode, options, { ending }) =>
      ending === 'solved' ? { ...options, drillId: nextDrill(drillRecords.value, options.drillId ?? '') } : undefined,
    tips,
    verdict: verdictOf,
    ResultDetails,
    SettingsPanel: () => <HandlingPanel entry={entry} whose="handling" />,
    tools: [{ id: 'review', place: 'run', when: (mode) => mode !== 'drills', Screen: ReviewScreen }],
  });
}
