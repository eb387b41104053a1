import './checkers.css';
import './tools/tools.css';
import { BLACK, count, piecesOf, WHITE } from '../../../src-core/games/checkers/board.ts';
import type { Event, State } from '../../../src-core/games/checkers/game.ts';
import type { Input } from '../../../src-core/games/checkers/input.ts';
import type { Options } from '../../../src-core/games/checkers/options.ts';
import { defineModule, type View } from '../../engine/game-module.ts';
import { Stat } from '../../ui/kit/hud.tsx';
import { CheckersControls } from './controls.ts';
import { Disc, Hud } from './hud.tsx';
import { FaceMover, OptionsForm } from './options-form.tsx';
import { BoardScene } from './scene/scene.ts';
import { t } from './text.ts';
import { Editor } from './tools/editor.tsx';
import { Library } from './tools/library.tsx';
import { RunReview } from './tools/review.tsx';

function ResultDetails({ view: { state, status } }: { view: View<State, Options> }) {
  return (
    <>
      <Stat size="line" label={t('result.moves')}>
        {status.score}
      </Stat>
      <Stat size="line" label={t('result.pieces')}>
        {([WHITE, BLACK] as const).map((side) => (
          <span key={side} class="checkers-count">
            <Disc side={side} />
            {count(piecesOf(state.position, side))}
          </span>
        ))}
      </Stat>
      <Stat size="line" label={t('result.longest')}>
        {state.moves.reduce((most, move) => Math.max(most, move.victims.length), 0)}
      </Stat>
    </>
  );
}

export const checkersModule = defineModule<State, Input, Event, Options, BoardScene, CheckersControls>({
  createScene: (view) => new BoardScene(view),
  createControls: (play, scene) => new CheckersControls(play, scene),
  Hud,
  OptionsForm,
  ResultDetails,
  SettingsPanel: FaceMover,
  tools: [
    { id: 'review', place: 'run', Screen: RunReview },
    { id: 'library', place: 'menu', opensDocuments: true, Screen: Library },
    { id: 'editor', place: 'menu', Screen: Editor },
  ],
});
