import { at } from '#core/at.ts';
import type { Random } from '#core/run/random.ts';
import { length, type Point } from '../physics/vector.ts';
import { stateAfter } from '../play.ts';
import { EIGHT, isOnTheEight } from '../rules/eight-ball.ts';
import { RULES } from '../rules/index.ts';
import { type Outcome, outcomeOf, shotFrom, workOut } from '../shot.ts';
import { hasSpin, objectBallsOn, type State, type Stroke } from '../state.ts';
import { type Idea, Ideas, withCueBallAt } from './ideas.ts';
import { type Skill, type Slip, slipped } from './levels.ts';
import { isLesson, worthOfMiss, worthOfShot } from './worth.ts';

export interface Plan {
  /** Where to put a cue ball that is in hand, before the stroke. */
  place: Point | undefined;
  stroke: Stroke;
  /** Played exactly, it scores. */
  pots: boolean;
  /** The share of its slipped copies that score. */
  reliability: number;
}

/** The share of the time allowed that has gone. The core has no clock of its own. */
export type Clock = () => number;

interface Candidate extends Idea {
  pots: boolean;
  /** From its exact stroke and its opening's chance, before any slip is tried. */
  promise: number;
  /** Over the exact stroke and the slips tried so far. */
  tries: number;
  worth: number;
  scored: number;
  /** Added to its mean worth: what playing the next shot out has shown. */
  bonus: number;
}

/** Shares of the work. Playing the next shot out takes what is left. */
const EXPLORING = 0.26;
const FIRST_HEATS = 0.28;
const VARYING = 0.07;
const SECOND_HEATS = 0.15;
/** However late it is, as on a busy machine: they take some hundredths of a second. */
const FEWEST_IDEAS = 200;
const FINALISTS = 5;
const NEXT_SHOT_SAMPLES = 6;
/** A break's many hits make it slow to imagine, and no thought makes it much better. */
const BREAK_SHARE = 0.12;
const HITS_A_STROKE = 14;
/** Between shots that are worth the same, the plainer and softer is played. */
const FUSS = 0.006;

/** A normal deviate, near enough, with no logarithm. */
export function deviate(random: Random): number {
  let sum = -6;
  for (let draws = 0; draws < 12; draws++) sum += random.next();
  return sum;
}

function meanOf({ worth, tries, bonus, stroke }: Candidate): number {
  return worth / tries + bonus - FUSS * (length(stroke.tip.x, stroke.tip.y) + stroke.power);
}

/** After a shot that scores, the table if the same player simply shoots again on it. */
export function nextTable(state: State, outcome: Outcome): State | undefined {
  if (outcome.potted.length === objectBallsOn(state).length) return undefined;
  const next = stateAfter(state, outcome);
  return next.end || next.question || next.match.seat !== state.match.seat ? undefined : next;
}

/**
 * Chooses a stroke. It simulates many ideas once, then the most promising again and again with the player's own
 * errors, dropping the worse half each time, and at last plays the next shot out after the best few.
 */
export function plan(state: State, skill: Skill, random: Random, clock: Clock): Plan {
  const search = new Search(state, skill, random, clock);
  const { place, stroke, pots, scored, tries } = search.run();
  return { place, stroke, pots, reliability: scored / tries };
}

class Search {
  /** In strokes simulated. */
  private work = 0;
  private readonly state: State;
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly clock: Clock;
  private readonly ideas: Ideas;
  private readonly miss: number;
  /** Every candidate meets the same slips in the same order, so that luck does not choose between them. */
  private readonly slips: Slip[] = [
    [1, 1],
    [-1, -1],
    [1, -1],
    [-1, 1],
  ];

  constructor(state: State, skill: Skill, random: Random, clock: Clock) {
    this.state = state;
    this.skill = skill;
    this.random = random;
    this.clock = clock;
    this.ideas = new Ideas(state, skill, random);
    this.miss = worthOfMiss(state, skill);
  }

  run(): Candidate {
    const { state, skill, random, ideas } = this;
    const isBreak = state.match.breaking && state.table === 'pool';
    const explored = this.explore(skill.strokes * EXPLORING * (isBreak ? BREAK_SHARE : 1), EXPLORING);
    // A slow machine has done less in the time, and the other stages shrink to match.
    const budget = this.work / EXPLORING;
    const good = this.heats(explored, budget * FIRST_HEATS);
    const varied: Candidate[] = [];
    for (const until = this.work + budget * VARYING; this.work < until && this.clock() < 1; ) {
      varied.push(this.consider(ideas.near(random.pick(good))));
    }
    const best = this.heats(varied, budget * SECOND_HEATS, good);
    if (skill.sight === 3 && !isBreak) this.lookAhead(best, budget - this.work);
    return best.reduce((a, b) => (meanOf(b) > meanOf(a) ? b : a));
  }

  private explore(strokes: number, timeShare: number): Candidate[] {
    const found: Candidate[] = [];
    do found.push(this.consider(this.ideas.next()));
    while (this.work < strokes && (this.work < FEWEST_IDEAS || this.clock() < timeShare));
    return found;
  }

  private consider(idea: Idea): Candidate {
    const { stroke, worth, scores } = this.play(idea.place, idea.stroke);
    // What an idea without an opening achieves is mostly luck if it is a pot, and mostly not if it is a safety.
    const chance = idea.opening?.chance ?? (scores ? 0.25 : 0.7);
    const promise = Math.min(worth, chance * worth + (1 - chance) * this.miss);
    // A lesson is to be shown at its best, even if a lesser stroke is surer.
    const bonus = isLesson(this.state) ? worth : 0;
    return { ...idea, stroke, pots: scores, promise, tries: 1, worth, scored: scores ? 1 : 0, bonus };
  }

  /** A stroke by the mode's rules. If a pocket is due and is not called, the one that the 8 finds is. */
  private play(place: Point | undefined, wanted: Stroke) {
    const state = withCueBallAt(this.state, place);
    const path = workOut(shotFrom(state, wanted));
    this.work += 1 + Math.floor(path.hits.length / HITS_A_STROKE);
    let stroke = wanted;
    if (stroke.pocket === undefined && isOnTheEight(state)) {
      const drop = path.hits.find(({ kind, ball }) => kind === 'pocket' && ball === EIGHT);
      stroke = { ...stroke, pocket: drop?.other ?? 0 };
    }
    const outcome = outcomeOf(shotFrom(state, stroke), path);
    const verdict = RULES[state.mode].judge(state, outcome);
    const scores = !verdict.foul && verdict.gain > 0;
    return { state, stroke, outcome, scores, worth: worthOfShot(state, outcome, verdict, this.skill) };
  }

  private playSlipped({ place, stroke }: Candidate, index: number) {
    const { slips, random } = this;
    while (index >= slips.length) {
      const [aim, speed] = [deviate(random), deviate(random)];
      slips.push([aim, speed], [-aim, -speed]);
    }
    return this.play(place, slipped(stroke, at(slips, index), this.skill, hasSpin(this.state.mode)));
  }

  /** The best few of `fresh` and `seeded`, after about `strokes` of work. */
  private heats(fresh: Candidate[], strokes: number, seeded: readonly Candidate[] = []): Candidate[] {
    const entrants = Math.max(2, Math.floor(strokes / 12));
    let field = [...seeded, ...fresh.sort((a, b) => b.promise - a.promise).slice(0, entrants)];
    let rounds = 1;
    for (let left = field.length; left > 2 * FINALISTS; left /= 2) rounds++;
    let tries = 1;
    for (let round = 0; round < rounds; round++) {
      tries += Math.max(2, 2 * Math.round(strokes / rounds / field.length / 2));
      for (const candidate of field) {
        if (this.clock() >= 1) return field.slice(0, 1);
        while (candidate.tries < tries) {
          const { worth, scores } = this.playSlipped(candidate, candidate.tries++ - 1);
          candidate.worth += worth;
          if (scores) candidate.scored++;
        }
      }
      field = field.sort((a, b) => meanOf(b) - meanOf(a)).slice(0, Math.max(FINALISTS, field.length >> 1));
    }
    return field.slice(0, FINALISTS);
  }

  /** Geometry knows whether the next pot is easy. Only playing it shows whether it leads anywhere. */
  private lookAhead(finalists: readonly Candidate[], strokes: number): void {
    const each = strokes / finalists.length / NEXT_SHOT_SAMPLES;
    if (each < 10) return;
    const gains: (number | undefined)[] = [];
    for (const candidate of finalists) {
      const differences: number[] = [];
      for (let index = 0; index < NEXT_SHOT_SAMPLES; index++) {
        if (this.clock() >= 1) return;
        const { state, outcome, scores, worth } = this.playSlipped(candidate, index);
        const next = scores && nextTable(state, outcome);
        if (!next) continue;
        const options = new Search(next, this.skill, this.random, this.clock).explore(each, 1);
        // The mean of the best few, since the very best is often a fluke.
        const best = options
          .map(({ promise }) => promise)
          .sort((a, b) => b - a)
          .slice(0, 3);
        differences.push(average(best) - worth);
      }
      gains.push(differences.length > 0 ? average(differences) : undefined);
    }
    // Only the differences between finalists count, so that a safety is not judged on another scale than a pot.
    const usual = average(gains.filter((gain) => gain !== undefined));
    finalists.forEach((candidate, index) => {
      const gain = gains[index];
      if (gain !== undefined) candidate.bonus = (0.7 * (gain - usual) * candidate.scored) / candidate.tries;
    });
  }
}

function average(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
