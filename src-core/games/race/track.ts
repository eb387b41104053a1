import { Random, seedFromText } from '#core/run/random.ts';
import { type Gaps, gapsOf, PIECES, type Site } from './pieces.ts';
import { SETTINGS, type Thing } from './road.ts';
import { SafeLine } from './safe-line.ts';
import { type Course, type PieceKind, type Recipe, recipeFor } from './stages.ts';

/** Clear road at the start of every stage. It is longer than traffic needs to wake. */
const RUN_UP = 90;
const IDS_PER_STAGE = 1000;
/** Spread evenly along a stage, and not shuffled. */
const SERVICES: readonly PieceKind[] = ['fuel', 'bay'];

function piecesOf(recipe: Recipe): PieceKind[] {
  return Object.entries(recipe.pieces).flatMap(([kind, count]) => Array<PieceKind>(count).fill(kind as PieceKind));
}

function lengthOf(pieces: readonly PieceKind[], gaps: Gaps): number {
  return pieces.reduce((sum, kind) => sum + PIECES[kind].length(gaps), 0);
}

/** The same for every seed, and a round number. */
export function stageLength(recipe: Recipe): number {
  return Math.ceil((RUN_UP + lengthOf(piecesOf(recipe), gapsOf(recipe))) / 50) * 50;
}

function order(recipe: Recipe, gaps: Gaps, finishes: boolean, random: Random): PieceKind[] {
  const hazards = random.shuffle(piecesOf(recipe).filter((kind) => !SERVICES.includes(kind)));
  const total = lengthOf(hazards, gaps);
  const { fuel = 0, bay = 0 } = recipe.pieces;
  let laid = 0;
  const places = hazards.map((kind) => {
    const length = PIECES[kind].length(gaps);
    laid += length;
    return { kind, share: (laid - length / 2) / total };
  });
  // A can just before the finish would be of no use.
  const spread = fuel + (finishes ? 0.4 : 0);
  for (let index = 0; index < fuel; index++) places.push({ kind: 'fuel', share: (index + 0.6) / spread });
  for (let index = 0; index < bay; index++) places.push({ kind: 'bay', share: (index + 1.15) / (bay + 1) });
  return places.sort((a, b) => a.share - b.share).map(({ kind }) => kind);
}

/** Each can holds more than was burnt since the one before, and the last also covers the rest of the stage. */
function fillCans(cans: Thing[], start: number, end: number, litresPerKm: number, random: Random): void {
  let previous = start;
  for (const can of cans) {
    const covers = (can === cans.at(-1) ? end : can.at) - previous;
    can.litres = Math.ceil((covers / 1000) * litresPerKm * random.between(1, 1.5));
    previous = can.at;
  }
}

/** Everything on a stage that begins `start` metres down the road. */
export function layStage(course: Course, stage: number, start: number): Thing[] {
  const recipe = recipeFor(course, stage);
  const random = new Random(seedFromText(`${course.seed} ${stage}`));
  const things: Thing[] = [];
  const site: Site = {
    at: start + RUN_UP,
    ...gapsOf(recipe),
    setting: SETTINGS[recipe.setting],
    random,
    line: new SafeLine(random),
    put(kind, at, length, x, halfWidth) {
      const thing = { id: stage * IDS_PER_STAGE + things.length, kind, at, length, x, halfWidth };
      things.push(thing);
      return thing;
    },
  };
  for (const kind of order(recipe, site, course.route !== 'endless', random)) {
    PIECES[kind].lay(site);
    site.at += PIECES[kind].length(site);
  }
  const cans = things.filter(({ kind }) => kind === 'can');
  fillCans(cans, start, start + stageLength(recipe), site.setting.litresPerKm, random);
  return things;
}
