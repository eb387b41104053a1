import { at } from '#core/at.ts';
import { SETTING_IDS, type SettingId, type Thing } from '#core/games/race/road.ts';
import type { Course } from '#core/games/race/stages.ts';
import { type Stage, stageAfter } from '#core/games/race/state.ts';
import { layStage } from '#core/games/race/track.ts';
import { type RoadShape, shapeFor } from './road-shape.ts';

export interface MappedStage extends Stage {
  things: readonly Thing[];
}

/** The whole road, of which the state holds only the part around the car. */
export interface RoadMap {
  course: Course;
  stages: MappedStage[];
  shape: RoadShape;
}

/** The endless road is mapped this far past the car, which is far enough to meet every setting. */
const STAGES_AHEAD = 4;

export function mapOf(course: Course): RoadMap {
  const map = { course, stages: [], shape: shapeFor(course.seed) };
  extendMap(map, 0);
  return map;
}

export function extendMap({ course, stages }: RoadMap, stageIndex: number): void {
  const wanted = course.route === 'endless' ? stageIndex + STAGES_AHEAD : 1;
  while (stages.length < wanted) {
    const stage = stageAfter(course, stages.at(-1));
    stages.push({ ...stage, things: layStage(course, stage.index, stage.start) });
  }
}

/** What is written on a can. Where no fuel is burnt, a can is only a boost, and holds nothing. */
export function litresShown({ course }: RoadMap, { litres = 0 }: Thing): number {
  return course.tuning?.thirst === 0 ? 0 : litres;
}

/** Before the start and past the finish, the first and the last stage go on. */
export function stageAt({ stages }: RoadMap, distance: number): MappedStage {
  return stages.find(({ end }) => distance < end) ?? at(stages, stages.length - 1);
}

/** The next bay whose far end the car has not passed. */
export function nextBay(map: RoadMap, distance: number): Thing | undefined {
  const stage = stageAt(map, distance);
  const isNext = (thing: Thing) => thing.kind === 'bay' && thing.at + thing.length > distance;
  return stage.things.find(isNext) ?? stageAt(map, stage.end).things.find(isNext);
}

export const START_LINE = 6;

/** The first line across the road that lies past `distance`, if there is one. */
export function nextLine(map: RoadMap, distance: number) {
  if (distance < START_LINE) return { at: START_LINE, kind: 'start' } as const;
  const { end } = stageAt(map, distance);
  return end > distance
    ? ({ at: end, kind: map.course.route === 'endless' ? 'checkpoint' : 'finish' } as const)
    : undefined;
}

export function settingsOf({ course, stages }: RoadMap): readonly SettingId[] {
  return course.route === 'endless' ? SETTING_IDS : [at(stages, 0).setting];
}
