import { t } from './text.ts';
import './billiards.css';
import { CHALLENGES, challengeOf } from '../../../src-core/games/billiards/challenges.ts';
import type { Event, Input, Options, State } from '../../../src-core/games/billiards/state.ts';
import { formatNumber, twoDigits } from '../../engine/format.ts';
import { defineModule } from '../../engine/game-module.ts';
import { Stat } from '../../ui/kit/hud.tsx';
import { TableControls } from './controls.ts';
import { Hud } from './hud/hud.tsx';
import { OptionsForm } from './options-form.tsx';
import { TableScene } from './scene.ts';
import type { TableView } from './types.ts';

function ResultDetails({ view: { state } }: { view: TableView }) {
  const { mode, levels, match } = state;
  return (
    <div class="billiards-result">
      {(mode === 'original' || mode === 'pro') && <Stat label={t('level')}>{twoDigits(levels.level)}</Stat>}
      {mode === 'pyramid' && <Stat label={t('score')}>{match.points.join(' : ')}</Stat>}
      {mode === 'challenges' && <Stat label={t('attempt')}>{state.attempt.number}</Stat>}
      <Stat label={t('shots')}>{formatNumber(state.shots)}</Stat>
      {mode !== 'challenges' && (
        <>
          <Stat label={t('potted')}>{formatNumber(state.pots)}</Stat>
          <Stat label={t('fouls')}>{formatNumber(state.fouls)}</Stat>
        </>
      )}
    </div>
  );
}

export const billiardsModule = defineModule<State, Input, Event, Options, TableScene, TableControls>({
  createScene: (view) => new TableScene(view),
  createControls: (play, scene) => new TableControls(play, scene),
  Hud,
  OptionsForm,
  ResultDetails,
  nextOptions(_mode, options, { ending }) {
    const next = CHALLENGES[CHALLENGES.indexOf(challengeOf(options)) + 1];
    return ending === 'solved' && next ? { challenge: next.id } : undefined;
  },
});
