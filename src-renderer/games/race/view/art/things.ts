import type { SettingId, Thing } from '#core/games/race/road.ts';
import { LANE_WIDTH } from '../../model/above-camera.ts';
import type { Brush } from './brush.ts';
import { HAZARD_ART } from './hazards.ts';
import { paintNightLights, TRAFFIC_COLOURS } from './vehicles.ts';

const SHADOW_ROOM = 6;
const BEAM_ROOM = 22;

function variantOf({ kind, id, x, drive }: Thing): number {
  if (kind === 'narrowing') return x > 0 ? 1 : 0;
  if (drive) return id % TRAFFIC_COLOURS.length;
  return kind === 'ice' || kind === 'oil' || kind === 'rock' ? id % 2 : 0;
}

/** How to paint a thing on a sheet of its own. Things that look alike have the same `key`. */
export function thingSheet(thing: Thing, setting: SettingId, litres = thing.litres ?? 0) {
  const { kind, length } = thing;
  const variant = variantOf(thing);
  const art = HAZARD_ART[kind];
  const lit = setting === 'city' && thing.drive !== undefined;
  return {
    key: [kind, length, litres, setting, variant].join(),
    width: art.lanes * LANE_WIDTH,
    length: length + (lit ? BEAM_ROOM : SHADOW_ROOM),
    seed: variant + 3,
    paint: (brush: Brush) => {
      art.paint(brush, { kind, length, litres, setting, variant });
      if (lit) paintNightLights(brush, length);
    },
  };
}
