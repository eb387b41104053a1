import { at } from '#core/at.ts';
import { EMPTY } from '#core/games/lines/field.ts';
import type { DuelState } from '#core/games/lines/state.ts';
import { rivalAt } from '#core/run/awards.ts';
import { GameLayout, Name, Panel } from '#widgets/hud.tsx';
import { Portrait } from '#widgets/portrait.tsx';
import { PAIR_ASPECT } from '../model/layout.ts';
import { type LinesModel, type LinesView, seatsAcross } from '../model/model.ts';
import { t } from '../text.ts';
import { currentLook } from '../view/style.ts';
import { NextBalls } from './next-balls.tsx';

const CROWDED_CELLS = 15;

export function DuelHud({ view, duel, model }: { view: LinesView; duel: DuelState; model: Readonly<LinesModel> }) {
  view.follow();
  const sides = seatsAcross(view).map((seat) => {
    const { cells, announced } = at(model.playout.fields, seat);
    const free = cells.filter((colour) => colour === EMPTY).length;
    const rival = seat === 1 && view.options.bot ? rivalAt(view.entry.game, view.options.bot) : undefined;
    return (
      <Panel key={seat} row class="lines-side" active={duel.ending === null && duel.toMove === seat}>
        {rival && <Portrait rival={rival} />}
        <div class="who">
          <Name>{view.names[seat]}</Name>
          <small class={free <= CROWDED_CELLS ? 'bad' : undefined}>{t('free-cells', { count: free })}</small>
        </div>
        <NextBalls balls={announced} />
      </Panel>
    );
  });
  return (
    <GameLayout
      view={view}
      aspect={PAIR_ASPECT}
      class={currentLook().largeDigits ? 'lines duel large' : 'lines duel'}
      top={sides}
    />
  );
}
