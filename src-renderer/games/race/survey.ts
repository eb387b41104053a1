import type { Thing } from '#core/games/race/road.ts';
import type { Course } from '#core/games/race/stages.ts';
import { type Stage, stageAfter } from '#core/games/race/state.ts';
import { layStage } from '#core/games/race/track.ts';

interface SurveyedStage extends Stage {
  things: readonly Thing[];
}

/** The whole road, of which the state holds only the part around the car. */
export class Survey {
  readonly course: Course;
  private readonly stages: SurveyedStage[] = [];

  constructor(course: Course) {
    this.course = course;
  }

  /** Before the start and past the finish, the first and the last stage go on. */
  stageAt(distance: number): SurveyedStage {
    for (let index = 0; ; index++) {
      const stage = this.stages[index] ?? this.extend();
      if (distance < stage.end || this.course.route !== 'endless') return stage;
    }
  }

  /** The next can or bay whose far end the car has not passed. */
  next(kind: 'can' | 'bay', distance: number): Thing | undefined {
    const stage = this.stageAt(distance);
    const isNext = (thing: Thing) => thing.kind === kind && thing.at + thing.length > distance;
    return stage.things.find(isNext) ?? this.stageAt(stage.end).things.find(isNext);
  }

  private extend(): SurveyedStage {
    const stage = stageAfter(this.course.route, this.stages.at(-1));
    const surveyed = { ...stage, things: layStage(this.course, stage.index, stage.start) };
    this.stages.push(surveyed);
    return surveyed;
  }
}
