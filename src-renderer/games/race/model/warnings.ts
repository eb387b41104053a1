import { SIGHT } from '#core/games/race/road.ts';
import { isRepairing, type RaceState, range } from '#core/games/race/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { t } from '../text.ts';
import { nextService, type RoadMap } from './road-map.ts';

const LOW_FUEL_METRES = 400;
/** Below this speed, a car in a bay has stopped there or is just pulling away. */
const PULLING_AWAY = 12;
const LOW_TIME_TICKS = 10 * TICKS_PER_SECOND;

/** There is no warning when what is left will reach the finish. */
export function isLowOnFuel(state: RaceState): boolean {
  const toGo = state.course.route === 'endless' ? Number.POSITIVE_INFINITY : state.stage.end - state.distance;
  return !state.ending && range(state) < Math.min(LOW_FUEL_METRES, toGo);
}

export function isLowOnTime(state: RaceState): boolean {
  return !state.ending && state.limitTicks - state.ticks <= LOW_TIME_TICKS;
}

/** What the driver most needs to be told. */
export function noticeFor(state: RaceState, map: RoadMap): { text: string; tone: string } | undefined {
  if (state.ending) return undefined;
  if (isRepairing(state)) return { text: t('notice.repairing'), tone: 'bay' };
  if (state.ground === 'bay' && state.hits > 0 && state.damage === 0 && state.speed < PULLING_AWAY) {
    return { text: t('notice.repaired'), tone: 'done' };
  }
  if (isLowOnTime(state)) {
    const seconds = Math.ceil((state.limitTicks - state.ticks) / TICKS_PER_SECOND);
    return { text: t('notice.low-time', { seconds }), tone: 'alarm' };
  }
  if (isLowOnFuel(state)) return { text: t(state.litres > 0 ? 'notice.low-fuel' : 'notice.no-fuel'), tone: 'alarm' };
  const bay = state.damage > 0 ? nextService(map, 'bay', state.distance) : undefined;
  if (!bay || bay.at > state.distance + 2 * SIGHT) return undefined;
  return {
    text: t(state.ground === 'bay' ? 'notice.stop' : bay.x > 0 ? 'notice.bay-right' : 'notice.bay-left'),
    tone: 'bay',
  };
}
