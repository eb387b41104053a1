import { at } from '#core/at.ts';
import { seedFromText } from '#core/run/random.ts';
import { SETTING_IDS, type SettingId } from './road.ts';

export type PieceKind =
  'pair' | 'triple' | 'oil' | 'ice' | 'drift' | 'works' | 'narrowing' | 'traffic' | 'weavers' | 'fuel' | 'bay';

/** What a stage is made of. The seed decides only the order of the pieces and where things lie within them. */
export interface Recipe {
  setting: SettingId;
  /** Multiplies every car's top speed. */
  pace: number;
  /** The time to spare between two rows of hazards, at top speed and after two changes of lane. */
  slackSeconds: number;
  pieces: Partial<Record<PieceKind, number>>;
}

function recipe(setting: SettingId, slackSeconds: number, pieces: Recipe['pieces']): Recipe {
  return { setting, pace: 1, slackSeconds, pieces };
}

const ORIGINAL = recipe('highway', 0.32, { pair: 18, triple: 13, fuel: 6, bay: 2 });

const TOUR = {
  'open-road': recipe('highway', 0.42, { pair: 14, triple: 2, traffic: 2, fuel: 5, bay: 1 }),
  'rush-hour': recipe('highway', 0.32, { pair: 6, triple: 4, oil: 4, traffic: 1, weavers: 3, fuel: 6, bay: 1 }),
  bottleneck: recipe('highway', 0.26, { triple: 10, oil: 3, narrowing: 3, works: 1, weavers: 2, fuel: 6, bay: 2 }),
  'lamp-light': recipe('city', 0.34, { pair: 10, triple: 4, works: 3, traffic: 2, fuel: 5, bay: 1 }),
  'night-shift': recipe('city', 0.26, { pair: 4, triple: 8, oil: 4, works: 5, weavers: 2, fuel: 6, bay: 2 }),
  'last-tram': recipe('city', 0.2, { triple: 10, oil: 4, works: 4, narrowing: 2, weavers: 3, fuel: 7, bay: 2 }),
  'salt-flats': recipe('desert', 0.32, { pair: 12, triple: 8, drift: 3, traffic: 1, fuel: 6, bay: 1 }),
  'dune-sea': recipe('desert', 0.24, { pair: 4, triple: 12, drift: 8, oil: 3, weavers: 1, fuel: 7, bay: 2 }),
  'red-canyon': recipe('desert', 0.18, { triple: 14, drift: 6, oil: 3, narrowing: 3, weavers: 2, fuel: 8, bay: 2 }),
  'first-snow': recipe('snow', 0.3, { pair: 12, triple: 4, ice: 6, drift: 1, traffic: 1, fuel: 5, bay: 1 }),
  'black-ice': recipe('snow', 0.22, { triple: 10, ice: 10, drift: 3, narrowing: 1, weavers: 2, fuel: 7, bay: 2 }),
  'high-pass': recipe('snow', 0.15, {
    triple: 14,
    ice: 7,
    drift: 5,
    works: 1,
    narrowing: 3,
    weavers: 2,
    fuel: 8,
    bay: 2,
  }),
};

export type TrackId = keyof typeof TOUR;
export const TRACK_IDS = Object.keys(TOUR) as TrackId[];

const ENDLESS_PIECES: Record<SettingId, Recipe['pieces']> = {
  highway: { pair: 4, triple: 3, oil: 1, weavers: 1 },
  city: { pair: 1, triple: 3, oil: 1, works: 1, weavers: 1 },
  desert: { pair: 3, triple: 5, drift: 2, narrowing: 1 },
  snow: { pair: 3, triple: 3, ice: 3, drift: 1, narrowing: 1 },
};
/** Any faster, and a hazard would not be in view for long enough. */
const MAX_PACE = 1.24;

/** How a class of racing changes a track of the tour. */
export interface Tuning {
  pace: number;
  extraSlackSeconds: number;
  /** Of each kind of piece. There are no bays, since nobody stops in a race. */
  pieceShare: number;
  /** These multiply the fuel that is burnt and the damage that is taken. */
  thirst: number;
  fragility: number;
}

/** Which road a run is on. The whole track follows from it. */
export interface Course {
  route: 'original' | 'endless' | TrackId;
  seed: number;
  tuning?: Tuning;
}

export function tourCourse(track: TrackId): Course {
  return { route: track, seed: seedFromText(track) };
}

/** The Original and the tour's tracks are one stage each; the endless road has one between every two checkpoints. */
export function recipeOf(route: Course['route'], stage: number): Recipe {
  if (route === 'original') return ORIGINAL;
  if (route !== 'endless') return TOUR[route];
  const setting = at(SETTING_IDS, stage % SETTING_IDS.length);
  return {
    setting,
    pace: Math.min(MAX_PACE, 1 + 0.03 * stage),
    slackSeconds: Math.max(0.15, 0.38 - 0.025 * stage),
    pieces: { ...ENDLESS_PIECES[setting], fuel: 3, bay: stage % 2 },
  };
}

export function recipeFor({ route, tuning }: Omit<Course, 'seed'>, stage: number): Recipe {
  const whole = recipeOf(route, stage);
  if (!tuning) return whole;
  const counts = Object.entries(whole.pieces).map(([kind, count]) => [
    kind,
    Math.max(1, Math.round(count * tuning.pieceShare)),
  ]);
  return {
    setting: whole.setting,
    pace: tuning.pace,
    slackSeconds: whole.slackSeconds + tuning.extraSlackSeconds,
    pieces: { ...Object.fromEntries(counts), bay: 0 },
  };
}
