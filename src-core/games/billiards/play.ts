import { at } from '#core/at.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { Random } from '#core/run/random.ts';
import { Tumble } from './physics/tumble.ts';
import { length, type Point } from './physics/vector.ts';
import { headSpot, isFree, put, takeOff } from './placing.ts';
import { isOnTheEight } from './rules/eight-ball.ts';
import { isMatch, RULES } from './rules/index.ts';
import { STARTING_LIVES } from './rules/levels.ts';
import { passTurn, win } from './rules/match.ts';
import { addPoints } from './rules/pyramid.ts';
import type { Verdict } from './rules/rules.ts';
import { MAX_TIP, outcomeOf, pathOf, restingPlace, shotFrom, speedOf } from './shot.ts';
import {
  ballsOn,
  type Context,
  CUE_BALL,
  hasSpin,
  type Input,
  lawsOf,
  type ModeId,
  type Options,
  otherSeat,
  type Shot,
  type State,
  type Stroke,
  type Tally,
} from './state.ts';

const NO_SHOTS: Tally = { shots: 0, good: 0, fouls: 0, run: 0, longestRun: 0 };

export function start(options: Options, random: Random, mode: string): State {
  const state: State = {
    mode: mode as ModeId,
    options,
    table: 'pool',
    balls: [],
    tray: [],
    shot: null,
    roll: null,
    inHand: null,
    question: null,
    notices: [],
    moves: 0,
    shots: 0,
    pots: 0,
    tallies: [{ ...NO_SHOTS }, { ...NO_SHOTS }],
    bestShot: 0,
    score: 0,
    end: null,
    levels: { level: 1, lives: STARTING_LIVES, cleared: 0, pottedThisShot: 0 },
    match: {
      seat: isMatch(mode) && random.below(2) === 1 ? 1 : 0,
      breaking: false,
      solids: null,
      mayPushOut: false,
      foulsInRow: [0, 0],
      points: [0, 0],
    },
    attempt: { number: 1, shots: 0 },
  };
  RULES[state.mode].rack(state, random);
  return state;
}

/** The balls that the cue may strike. */
export function strikers(state: State): number[] {
  return state.table === 'pyramid' && !state.match.breaking ? ballsOn(state) : [CUE_BALL];
}

/** The balls that may be moved by hand, those in the tray included. */
export function movable(state: State): number[] {
  if (!state.inHand || state.question || state.roll) return [];
  return state.mode === 'practice' ? [...ballsOn(state), ...state.tray] : [CUE_BALL];
}

/** No ball may be placed farther up the table than this. */
export function placingLimit(state: State): number {
  return state.inHand === 'house' ? headSpot(state).x : Infinity;
}

export function act(state: State, input: Input, context: Context): boolean {
  if (input.type === 'give-up') {
    if (isMatch(state.mode)) win(state, otherSeat(input.seat ?? state.match.seat), 'conceded');
    else state.end = { ending: 'ended' };
    return true;
  }
  if (state.roll || !carryOut(state, input, context)) return false;
  state.moves++;
  if (input.type !== 'place') state.notices = [];
  return true;
}

function carryOut(state: State, input: Exclude<Input, { type: 'give-up' }>, context: Context): boolean {
  switch (input.type) {
    case 'shoot': {
      const { type: _, ...stroke } = input;
      return shoot(state, stroke, context);
    }
    case 'place':
      return place(state, input.ball, input, context);
    case 'take':
      return take(state, input.ball, context);
    case 'answer':
      return answer(state, input.play, context);
    case 'again':
      if (state.mode !== 'practice' || !state.shot) return false;
      state.balls = structuredClone(state.shot.balls);
      state.tray = [...state.shot.tray];
      context.emit({ type: 'racked' });
      return true;
  }
}

function isLegal(state: State, { ball, aim, tip, pocket, pushOut }: Stroke): boolean {
  return (
    !state.question &&
    strikers(state).includes(ball) &&
    length(aim.x, aim.y) > 1e-6 &&
    length(tip.x, tip.y) <= (hasSpin(state.mode) ? MAX_TIP + 1e-9 : 0) &&
    (pocket !== undefined) === isOnTheEight(state) &&
    (!pushOut || state.match.mayPushOut)
  );
}

function shoot(state: State, stroke: Stroke, context: Context): boolean {
  if (!isLegal(state, stroke)) return false;
  state.shot = structuredClone(shotFrom(state, stroke));
  state.roll = { ticks: 0, hits: 0 };
  state.inHand = null;
  state.shots++;
  context.emit({ type: 'struck', speed: speedOf(stroke.power, state.shot.spin) });
  return true;
}

function place(state: State, ball: number, point: Point, context: Context): boolean {
  if (!movable(state).includes(ball) || point.x > placingLimit(state) || !isFree(state, ball, point)) return false;
  put(state, ball, point);
  context.emit({ type: 'moved', ball });
  return true;
}

function take(state: State, ball: number, context: Context): boolean {
  const isPenalty = state.question === 'penalty';
  if (!at(state.balls, ball).on || !(isPenalty || (state.mode === 'practice' && ball !== CUE_BALL))) return false;
  takeOff(state, ball);
  state.question = null;
  if (isPenalty) addPoints(state, 1);
  context.emit({ type: 'moved', ball });
  return true;
}

function answer(state: State, play: boolean, context: Context): boolean {
  const { question } = state;
  if (question !== 'weak-break' && question !== 'push-out') return false;
  state.question = null;
  if (play) return true;
  if (question === 'push-out') {
    passTurn(state);
  } else {
    RULES[state.mode].rack(state, context.random);
    context.emit({ type: 'racked' });
  }
  return true;
}

/** Lets one tick's worth of the shot happen, so that points and lives change as the player sees the cause. */
export function tick(state: State, context: Context): void {
  const { roll, shot } = state;
  if (!roll || !shot) return;
  const path = pathOf(shot);
  const seconds = ++roll.ticks / TICKS_PER_SECOND;
  for (let hit = path.hits[roll.hits]; hit && hit.t <= seconds; hit = path.hits[++roll.hits]) {
    const points = RULES[state.mode].score?.(state, hit) ?? 0;
    state.score += points;
    context.emit({ type: 'hit', hit, points });
  }
  if (seconds >= path.seconds) settle(state, shot, context);
}

function settle(state: State, shot: Shot, context: Context): void {
  const rules = RULES[state.mode];
  const path = pathOf(shot);
  const outcome = outcomeOf(shot, path);
  const verdict = rules.judge(state, outcome);
  for (const number of ballsOn(state)) {
    const ball = at(state.balls, number);
    put(state, number, restingPlace(path, number));
    ball.attitude = new Tumble(ball.attitude, at(path.tracks, number), lawsOf(shot.spin)).at(path.seconds);
  }
  for (const { ball } of outcome.drops) takeOff(state, ball);
  state.roll = null;
  // In pyramid the struck ball counts like any other.
  const pots = (shot.table === 'pyramid' ? outcome.drops : outcome.potted).length;
  state.pots += pots;
  state.bestShot = Math.max(state.bestShot, pots);
  count(state.tallies[state.match.seat], verdict);
  rules.settle(state, outcome, verdict, context);
  context.emit({ type: 'settled', capped: path.capped });
}

function count(tally: Tally, { foul, gain }: Verdict): void {
  const isGood = !foul && gain > 0;
  tally.shots++;
  if (isGood) tally.good++;
  if (foul) tally.fouls++;
  tally.run = isGood ? tally.run + 1 : 0;
  tally.longestRun = Math.max(tally.longestRun, tally.run);
}
