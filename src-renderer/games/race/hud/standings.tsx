import { at } from '#core/at.ts';
import { type CupRacer, type CupState, cupOrder, pointsFor } from '#core/games/race/cup/state.ts';
import { initialOf } from '#core/player-name.ts';
import { formatTime } from '#i18n/format.ts';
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

/** A rival's portrait or a person's initial, and the name. */
function Driver({ index, ...props }: CupProps & { index: number }) {
  const { rival } = at(props.cup.racers, index);
  const name = racerName(props, index) ?? '';
  return (
    <span class="race-driver">
      {rival ? <Portrait rival={rival} /> : <b aria-hidden="true">{initialOf(name)}</b>}
      <Name>{name}</Name>
    </span>
  );
}

/** The points from the latest race, or the time of a single one. Rivals still on the road have no time. */
function latestResult({ courses }: CupState, { places, ending, finishTicks }: CupRacer): string {
  const place = places.at(-1);
  if (place === undefined) return '';
  if (place === 0) return t('hud.out');
  if (courses.length > 1) return `+${pointsFor(place)}`;
  return ending === 'finished' ? formatTime(finishTicks, 2) : '';
}

/** By points. A single race has none to show. */
export function Standings(props: CupProps) {
  const { cup } = props;
  const paints = paintsOf(cup, currentLook());
  const scored = cup.courses.length > 1;
  return (
    <ol class="race-standings">
      {cupOrder(cup).map((index, rank) => {
        const racer = at(cup.racers, index);
        const { car, rival, points } = racer;
        return (
          <li key={index} class={rival ? undefined : 'own'}>
            <strong>{rank + 1}</strong>
            <img src={carPicture(car, paints[index])} alt="" />
            <Driver {...props} index={index} />
            <small>{latestResult(cup, racer)}</small>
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
            <Driver {...props} index={index} />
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
