import { at } from '#core/at.ts';
import { Random } from '#core/run/random.ts';
import { stateAfterTaking, takeable } from '../play.ts';
import { CUE_BALL, hasSpin, type Input, type State } from '../state.ts';
import { LEVELS, type Skill, slipped } from './levels.ts';
import { type Clock, deviate, type Plan, plan } from './planner.ts';
import { worthOfTable } from './worth.ts';

/** A table that the computer would rather break afresh than play is worth less than this. */
const NEW_RACK = 0.6;

export function inputsFor({ place, stroke }: Pick<Plan, 'place' | 'stroke'>): Input[] {
  const shoot: Input = { type: 'shoot', ...stroke };
  return place ? [{ type: 'place', ball: CUE_BALL, ...place }, shoot] : [shoot];
}

/** The answer to the question that the rules ask. */
export function answerFor(state: State, skill: Skill): Input {
  const { seat } = state.match;
  const balls = takeable(state);
  if (balls.length === 0) {
    const worth = worthOfTable({ ...state, question: null }, seat, skill);
    return {
      type: 'answer',
      play: state.question !== 'cleared' && worth >= (state.question === 'weak-break' ? NEW_RACK : 0.5),
    };
  }
  const worths = balls.map((ball) => worthOfTable(stateAfterTaking(state, ball), seat, skill));
  return { type: 'take', ball: at(balls, worths.indexOf(Math.max(...worths))) };
}

/** What a computer of this level does next: it answers, or places the ball if it may and shoots, a little off. */
export function decide(state: State, level: number, seed: number, clock: Clock): Input[] {
  const skill = at(LEVELS, level - 1);
  if (state.question) return [answerFor(state, skill)];
  const random = new Random(seed);
  // Drawn first, so that how long the search ran does not change the slip.
  const slip = [deviate(random), deviate(random)] as const;
  const { place, stroke } = plan(state, skill, random, clock);
  return inputsFor({ place, stroke: slipped(stroke, slip, skill, hasSpin(state.mode)) });
}
