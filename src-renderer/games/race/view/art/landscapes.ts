import type { SettingId } from '#core/games/race/road.ts';
import { CITY } from './city.ts';
import { COUNTRYSIDE } from './countryside.ts';
import { DESERT } from './desert.ts';
import type { Landscape } from './landscape.ts';
import { SNOWFIELD } from './snowfield.ts';

export const LANDSCAPES: Record<SettingId, Landscape> = {
  highway: COUNTRYSIDE,
  city: CITY,
  desert: DESERT,
  snow: SNOWFIELD,
};
