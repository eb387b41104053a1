import { at } from '#core/at.ts';
import { type CupState, cupOrder, pointsFor } from '#core/games/race/cup/state.ts';
import { t as shared } from '#i18n/text.ts';
import { Name } from '#widgets/hud.tsx';
import { Portrait } from '#widgets/portrait.tsx';
import { paintsOf } from '../model/looks.ts';
import type { RaceView } from '../model/model.ts';
import { currentLook } from '../model/preferences.ts';
import { t } from '../text.ts';
import { CONFETTI } from '../view/art/debris.ts';
import { carPicture, rearPicture } from '../view/pictures.ts';

export interface CupProps {
  view: RaceView;
  cup: CupState;
  /** The state changes in place, so a component is rendered again only when this does. */
  reading?: number;
}

export function racerName({ view, cup }: CupProps, index: number): string | undefined {
  const { rival } = at(cup.racers, index);
  return rival ? shared(`rival.${rival}`) : view.names[index];
}

/** By points, with each race's place. A single race has no points to show. */
export function Standings(props: CupProps) {
  const { cup } = props;
  const paints = paintsOf(cup, currentLook());
  const scored = cup.courses.length > 1;
  return (
    <ol class="race-standings">
      {cupOrder(cup).map((index, rank) => {
        const { car, rival, places, points } = at(cup.racers, index);
        const place = places.at(-1);
        return (
          <li key={index} class={rival ? undefined : 'own'}>
            <strong>{rank + 1}</strong>
            <img src={carPicture(car, paints[index])} alt="" />
            <span class="who">
              {rival && <Portrait rival={rival} />}
              <Name>{racerName(props, index)}</Name>
            </span>
            <small>{place === 0 ? t('hud.out') : place && scored && `+${pointsFor(place)}`}</small>
            {scored && <strong>{points}</strong>}
          </li>
        );
      })}
    </ol>
  );
}

const CONFETTI_PIECES = 36;

export function Podium(props: CupProps) {
  const { cup } = props;
  const paints = paintsOf(cup, currentLook());
  return (
    <div class="race-podium">
      {cupOrder(cup)
        .slice(0, 3)
        .map((index, rank) => (
          <div key={index} class={`step place-${rank + 1}`}>
            <Name>{racerName(props, index)}</Name>
            <img src={rearPicture(at(cup.racers, index).car, at(paints, index))} alt="" />
            <div>
              <strong>{rank + 1}</strong>
              <small>{t('hud.points', { count: at(cup.racers, index).points })}</small>
            </div>
          </div>
        ))}
      {Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
        <i
          key={piece}
          style={{
            left: `${(piece * 37) % 100}%`,
            background: CONFETTI[piece % CONFETTI.length],
            animationDelay: `${-((piece * 13) % 30) / 10}s`,
          }}
        />
      ))}
    </div>
  );
}
