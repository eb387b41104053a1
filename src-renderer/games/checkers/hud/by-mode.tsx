import type { Options } from '#core/games/checkers/options.ts';
import type { OptionsProps } from '#runtime/game-module.ts';
import { GameControls } from '../input/game-controls.ts';
import { lessonParts } from '../lessons/parts.ts';
import type { CheckersView } from '../model/model.ts';
import { puzzleParts } from '../puzzles/parts.tsx';
import type { HudProps } from './commands.tsx';
import type { DrillParts } from './drill-parts.ts';
import { GameHud } from './game-hud.tsx';
import { GameForm, Terms } from './options-form.tsx';
import { GameResult } from './result-details.tsx';

/** By mode. Every other mode is a game between two sides. */
export const DRILL_PARTS: Record<string, DrillParts | undefined> = { lessons: lessonParts, puzzles: puzzleParts };

export function Hud({ controls, ...props }: HudProps) {
  const { mode, state } = props.view;
  const Own = DRILL_PARTS[mode]?.Hud;
  if (Own && state.drill) return <Own {...props} controls={controls} drill={state.drill} />;
  return <GameHud {...props} controls={controls instanceof GameControls ? controls : undefined} />;
}

export function OptionsForm(props: OptionsProps<object>) {
  const Own = DRILL_PARTS[props.mode]?.OptionsForm;
  if (Own) return <Own {...props} />;
  const Form = props.withFriend ? Terms : GameForm;
  return <Form {...props} options={props.options as Options} />;
}

export function ResultDetails({ view }: { view: CheckersView }) {
  const Own = view.state.drill ? DRILL_PARTS[view.mode]?.ResultDetails : GameResult;
  return Own ? <Own view={view} /> : null;
}
