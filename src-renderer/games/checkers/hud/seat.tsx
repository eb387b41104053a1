import { count, otherSide, piecesOf, type Side } from '#core/games/checkers/board.ts';
import { levelOf } from '#core/games/checkers/options.ts';
import { ticksLeft } from '#core/games/checkers/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { formatTime } from '#i18n/format.ts';
import { t as tApp } from '#i18n/text.ts';
import { Name, Panel } from '#widgets/hud.tsx';
import { Portrait } from '#widgets/portrait.tsx';
import type { CheckersView } from '../model/model.ts';
import { levelName, rivalOf, sideKey } from '../model/words.ts';
import { t } from '../text.ts';
import { Disc } from './disc.tsx';

const LOW_TIME_TICKS = 20 * TICKS_PER_SECOND;

export function Seat({ view, side }: { view: CheckersView; side: Side }) {
  const { state, tick } = view;
  const level = levelOf(state.options, side);
  const rival = rivalOf(level);
  const other = otherSide(side);
  const taken = count(piecesOf(state.start, other)) - count(piecesOf(state.position, other));
  const left = Math.ceil(ticksLeft(state, side, tick) / TICKS_PER_SECOND) * TICKS_PER_SECOND;
  const active = state.outcome ? state.outcome.winner === side : state.position.turn === side;
  return (
    <Panel active={active} class={`checkers-seat ${sideKey(side)}`}>
      <div class="row">
        {rival ? <Portrait rival={rival} /> : <Disc side={side} />}
        <div class="grow">
          <h3>
            <Name>{rival ? tApp(`rival.${rival}`) : (view.names[side] ?? t(sideKey(side)))}</Name>
          </h3>
          <small>{[t(sideKey(side)), rival && levelName(level)].filter(Boolean).join(' · ')}</small>
        </div>
      </div>
      {state.clockTicks && (
        <strong class={`checkers-clock ${left <= LOW_TIME_TICKS ? 'bad' : ''}`}>{formatTime(left)}</strong>
      )}
      <div class="checkers-taken" role="img" aria-label={t('taken', { count: taken })}>
        {Array.from({ length: taken }, (_, index) => (
          <Disc key={index} side={other} />
        ))}
      </div>
    </Panel>
  );
}
