import { closingTicks } from '#core/games/race/cup/rules.ts';
import { isCup, type RaceState } from '#core/games/race/options.ts';
import { SIGHT } from '#core/games/race/road.ts';
import { isRepairing, needsFuel, type Racer, range } from '#core/games/race/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { t } from '../text.ts';
import { nextBay, type RoadMap } from './road-map.ts';

export interface Notice {
  text: string;
  tone: 'alarm' | 'bay' | 'done';
}

const LOW_FUEL_METRES = 400;
/** Below this speed, a car in a bay has stopped there or is just pulling away. */
const PULLING_AWAY = 12;
const LOW_TIME_TICKS = 10 * TICKS_PER_SECOND;

/** There is no warning when what is left will reach the finish. */
export function isLowOnFuel(state: RaceState, racer: Racer): boolean {
  return !racer.ending && range(racer, state) < LOW_FUEL_METRES && needsFuel(racer, state);
}

export function ticksLeft(state: RaceState): number {
  return (isCup(state) ? closingTicks(state) : state.limitTicks) - state.ticks;
}

export function isLowOnTime(state: RaceState, racer: Racer): boolean {
  return !racer.ending && ticksLeft(state) <= LOW_TIME_TICKS;
}

/** What the driver most needs to be told. */
export function noticeFor(state: RaceState, racer: Racer, map: RoadMap): Notice | undefined {
  if (racer.ending || state.ending) return undefined;
  if (isRepairing(racer)) return { text: t('notice.repairing'), tone: 'bay' };
  if (racer.ground === 'bay' && racer.hits > 0 && racer.damage === 0 && racer.speed < PULLING_AWAY) {
    return { text: t('notice.repaired'), tone: 'done' };
  }
  if (isLowOnTime(state, racer)) {
    return { text: t('notice.low-time', { seconds: Math.ceil(ticksLeft(state) / TICKS_PER_SECOND) }), tone: 'alarm' };
  }
  if (isLowOnFuel(state, racer)) {
    return { text: t(racer.litres > 0 ? 'notice.low-fuel' : 'notice.no-fuel'), tone: 'alarm' };
  }
  const bay = racer.damage > 0 ? nextBay(map, racer.distance) : undefined;
  if (!bay || bay.at > racer.distance + 2 * SIGHT) return undefined;
  return {
    text: t(racer.ground === 'bay' ? 'notice.stop' : bay.x > 0 ? 'notice.bay-right' : 'notice.bay-left'),
    tone: 'bay',
  };
}
