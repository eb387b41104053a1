import { at } from '#core/at.ts';
import { canSkip } from '#core/games/race/cup/rules.ts';
import { GRID_TICKS, isOut, raceOrder } from '#core/games/race/cup/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { Name } from '#widgets/hud.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import { DRIVING, pairActionId } from '../input/actions.ts';
import { t } from '../text.ts';
import { type CupProps, Podium, racerName, Standings } from './standings.tsx';

const LIGHTS = GRID_TICKS / TICKS_PER_SECOND;
const GREEN_TICKS = TICKS_PER_SECOND * 0.8;

/** A component of its own, so that it is worded only when it changes. */
function PlaceFigure({ place, of }: { place: number; of: number }) {
  return (
    <div class={`figure place-${place}`} role="img" aria-label={t('hud.place', { place })}>
      <strong>{place}</strong>/{of}
    </div>
  );
}

/** With the whole field where there is room for it. */
export function Place({
  own,
  paints,
  listed,
  ...props
}: CupProps & { own: number; paints: readonly string[]; listed: boolean }) {
  const order = raceOrder(props.cup);
  const place = order.indexOf(own) + 1;
  return (
    <div class="race-card race-place">
      <PlaceFigure key={place} place={place} of={order.length} />
      {(listed ? order : [own]).map((index) => (
        <div key={index} class={index === own ? 'own' : isOut(at(props.cup.racers, index)) ? 'out' : undefined}>
          <i style={{ background: paints[index] }} />
          <Name>{racerName(props, index)}</Name>
        </div>
      ))}
    </div>
  );
}

/** One of two people's keys, shown on the grid. */
export function PairKeys({ view, cup, set }: CupProps & { set: number }) {
  const shown = DRIVING.filter((id) => id !== 'left' && (id !== 'gas' || !cup.raceClass.automatic));
  return (
    <p class="race-chip keys">
      {shown.map((id) => (
        <span key={id}>
          {id === 'right' && <ActionKey view={view} action={pairActionId('left', set)} />}
          <ActionKey view={view} action={pairActionId(id, set)} />
          {t(`action.${id === 'right' ? 'lane' : id}`)}
        </span>
      ))}
    </p>
  );
}

/** How one person's race has ended, while the others still drive. */
export function Outcome({ cup, own }: CupProps & { own: number }) {
  const { ending } = at(cup.racers, own);
  if (!ending) return null;
  return (
    <p class="race-banner">
      {ending === 'finished' ? t('hud.place', { place: raceOrder(cup).indexOf(own) + 1 }) : t(`ending.${ending}`)}
    </p>
  );
}

function raceTitle({ cup }: CupProps): string {
  const track = t.find(`variant.${cup.course.route}`) ?? '';
  return cup.courses.length > 1
    ? `${t('hud.race-of', { number: cup.race + 1, count: cup.courses.length })} · ${track}`
    : track;
}

export function StartingLights(props: CupProps) {
  const { phase, phaseTicks } = props.cup;
  if (phase !== 'grid' && (phase !== 'racing' || phaseTicks > GREEN_TICKS)) return null;
  return (
    <div class="race-start">
      <div class="lights" aria-hidden="true">
        {Array.from({ length: LIGHTS }, (_, light) => (
          <i
            key={light}
            class={phase === 'racing' ? 'green' : phaseTicks >= light * TICKS_PER_SECOND ? 'red' : undefined}
          />
        ))}
      </div>
      <p class="race-chip">{raceTitle(props)}</p>
    </div>
  );
}

/** The standings between two races, and the podium after the last. */
export function Interval({ boostAction, ...props }: CupProps & { boostAction: string }) {
  const { view, cup } = props;
  const podium = cup.phase === 'podium';
  return (
    <div class={podium ? 'race-interval ceremony' : 'race-interval'}>
      <div class={podium ? 'column' : 'panel'}>
        <h2>{podium ? t(`cup.${view.options.cup ?? 'acorn'}`) : raceTitle(props)}</h2>
        {podium ? <Podium {...props} /> : <Standings {...props} />}
        <p class={canSkip(cup) && view.purpose === 'play' ? 'next' : 'next early'}>
          <ActionKey view={view} action={boostAction} />
          {t(cup.race + 1 < cup.courses.length ? 'hud.next-race' : 'hud.go-on')}
        </p>
      </div>
    </div>
  );
}
