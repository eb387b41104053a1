import { at } from '#core/at.ts';
import type { Thing } from '#core/games/race/road.ts';
import type { Course } from '#core/games/race/stages.ts';
import { type Stage, stageAfter } from '#core/games/race/state.ts';
import { layStage } from '#core/games/race/track.ts';

export interface MappedStage extends Stage {
  things: readonly Thing[];
}

/** The whole road, of which the state holds only the part around the car. */
export interface RoadMap {
  course: Course;
  stages: MappedStage[];
}

/** The endless road is mapped this far past the car, which is far enough to meet every setting. */
const STAGES_AHEAD = 4;

export function mapOf(course: Course): RoadMap {
  const map = { course, stages: [] };
  extendMap(map, 0);
  return map;
}

export function extendMap({ course, stages }: RoadMap, stageIndex: number): void {
  const wanted = course.route === 'endless' ? stageIndex + STAGES_AHEAD : 1;
  while (stages.length < wanted) {
    const stage = stageAfter(course.route, stages.at(-1));
    stages.push({ ...stage, things: layStage(course, stage.index, stage.start) });
  }
}

/** Before the start and past the finish, the first and the last stage go on. */
export function stageAt({ stages }: RoadMap, distance: number): MappedStage {
  return stages.find(({ end }) => distance < end) ?? at(stages, stages.length - 1);
}

/** The next can or bay whose far end the car has not passed. */
export function nextService(map: RoadMap, kind: 'can' | 'bay', distance: number): Thing | undefined {
  const stage = stageAt(map, distance);
  const isNext = (thing: Thing) => thing.kind === kind && thing.at + thing.length > distance;
  return stage.things.find(isNext) ?? stageAt(map, stage.end).things.find(isNext);
}
