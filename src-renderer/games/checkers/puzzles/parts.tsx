import './puzzles.css';
import type { PuzzleOptions } from '#core/games/checkers/puzzles/mode.ts';
import type { DrillParts } from '../hud/drill-parts.ts';
import { PuzzleForm, Standing } from './puzzle-form.tsx';
import { PuzzleHud } from './puzzle-hud.tsx';
import { rulesOf, withRound } from './record.ts';

export const puzzleParts: DrillParts<PuzzleOptions> = {
  Hud: PuzzleHud,
  OptionsForm: PuzzleForm,
  ResultDetails: ({ view }) => <Standing rules={rulesOf(view.options as PuzzleOptions)} />,
  prepareOptions: withRound,
};
