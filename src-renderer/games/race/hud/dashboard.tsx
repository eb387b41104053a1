import { at } from '#core/at.ts';
import { CARS } from '#core/games/race/cars.ts';
import { BOOST_COST, type CupRacer, MAX_CHARGE } from '#core/games/race/cup/state.ts';
import { isCup, type RaceState, racersOf } from '#core/games/race/options.ts';
import { damageShare } from '#core/games/race/state.ts';
import { clamp } from '#graphics/easing.ts';
import { Meter } from '#widgets/hud.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import type { RaceView } from '../model/model.ts';
import { isLowOnFuel } from '../model/notices.ts';
import type { Pane } from '../model/pane.ts';
import { t } from '../text.ts';
import { kmPerHour } from './units.ts';

const HEAVY_DAMAGE = 0.7;

interface Props {
  view: RaceView;
  state: RaceState;
  reading: number;
  pane: Readonly<Pane>;
  boostAction: string;
}

function Boost({ view, pane, boostAction, racer }: Props & { racer: CupRacer }) {
  const word = pane.nearMissMs > 0 ? 'near-miss' : racer.draft > 0.5 ? 'slipstream' : 'boost';
  const ready = racer.charge >= BOOST_COST;
  return (
    <div class={`race-boost ${ready ? 'ready' : ''}`}>
      <small class={word}>
        {t(`hud.${word}`)}
        {ready && word === 'boost' && view.purpose === 'play' && <ActionKey view={view} action={boostAction} />}
      </small>
      <div>
        {Array.from({ length: MAX_CHARGE / BOOST_COST }, (_, cell) => (
          <Meter key={cell} label={t('hud.boost')} share={clamp(racer.charge / BOOST_COST - cell)} />
        ))}
      </div>
    </div>
  );
}

/** Just behind the car, where it is near the eye and hides nothing that is coming. */
export function Dashboard(props: Props) {
  const { state } = props;
  const racer = at(racersOf(state), props.pane.racer);
  const damage = damageShare(racer);
  return (
    <div class="race-dashboard">
      {!(isCup(state) && state.raceClass.automatic) && (
        <div class="race-gauges">
          <small>{t('hud.fuel')}</small>
          <Meter
            label={t('hud.fuel')}
            share={racer.litres / CARS[racer.car].tankLitres}
            tone={isLowOnFuel(state, racer) ? 'bad' : 'good'}
          />
          <small>{t('hud.damage')}</small>
          <Meter label={t('hud.damage')} share={damage} tone={damage > HEAVY_DAMAGE ? 'bad' : 'accent'} />
        </div>
      )}
      <div class="race-speed">
        <strong>{kmPerHour(state.ending ? 0 : racer.speed)}</strong>
        <small>{t('hud.speed')}</small>
      </div>
      {isCup(state) && <Boost {...props} racer={at(state.racers, props.pane.racer)} />}
    </div>
  );
}
