import type { SettingId } from '#core/games/race/road.ts';
import { CITY } from './city.ts';
import { COUNTRYSIDE } from './countryside.ts';
import { DESERT } from './desert.ts';
import type { Scenery } from './scenery.ts';
import { SNOWFIELD } from './snowfield.ts';

export const SCENERIES: Record<SettingId, Scenery> = {
  highway: COUNTRYSIDE,
  city: CITY,
  desert: DESERT,
  snow: SNOWFIELD,
};
