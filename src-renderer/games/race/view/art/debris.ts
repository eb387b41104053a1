import type { SettingId, SolidKind } from '#core/games/race/road.ts';

export const SHARDS: Partial<Record<SolidKind, string>> = {
  cones: '#ff6a1a',
  tyres: '#17191d',
  crates: '#e0a95e',
  barrels: '#e8452c',
  logs: '#84512a',
  rock: '#9a8578',
};
export const DUST: Record<SettingId, string> = {
  highway: '#c9bfae',
  city: '#77798f',
  desert: '#f3d29c',
  snow: '#ffffff',
};
export const CONFETTI = ['#ffd43b', '#3d8bff', '#f0524a', '#ffffff', '#3fc380'];
