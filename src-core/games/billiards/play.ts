import { at } from '#core/at.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { Random } from '#core/run/random.ts';
import { Tumble } from './physics/tumble.ts';
import { length, type Point } from './physics/vector.ts';
import { isFree, isInHouse, placingRange, put, takeOff } from './placing.ts';
import { isOnTheEight } from './rules/eight-ball.ts';
import { isMatch, RULES } from './rules/index.ts';
import { STARTING_LIVES } from './rules/levels.ts';
import { passTurn, win } from './rules/match.ts';
import { addPoints, chooseHouse } from './rules/pyramid.ts';
import type { Verdict } from './rules/rules.ts';
import { MAX_TIP, type Outcome, outcomeOf, pathOf, restingPlace, shotFrom, speedOf } from './shot.ts';
import {
  ballsOn,
  type Context,
  CUE_BALL,
  hasSpin,
  type Input,
  lawsOf,
  type ModeId,
  type Options,
  objectBallsOn,
  otherSeat,
  type Shot,
  type State,
  type Stroke,
  type Tally,
} from './state.ts';
import type { Version } from './versions.ts';

const NO_SHOTS: Tally = { shots: 0, good: 0, fouls: 0, run: 0, longestRun: 0 };

export function start(options: Options, random: Random, mode: string, rules: Version): State {
  const state: State = {
    mode: mode as ModeId,
    options,
    rules,
    table: 'pool',
    balls: [],
    tray: [],
    shot: null,
    roll: null,
    inHand: null,
    question: null,
    notices: [],
    moves: 0,
    computerMoves: 0,
    shots: 0,
    pots: 0,
    tallies: [{ ...NO_SHOTS }, { ...NO_SHOTS }],
    bestShot: 0,
    score: 0,
    end: null,
    levels: { level: 1, lives: STARTING_LIVES, cleared: 0, pottedThisShot: 0 },
    match: {
      seat: options.breaker ?? (isMatch(mode) && random.below(2) === 1 ? 1 : 0),
      breaking: false,
      solids: null,
      mayPushOut: false,
      foulsInRow: [0, 0],
      points: [0, 0],
    },
    attempt: { number: options.attempt ?? 1, shots: 0 },
  };
  RULES[state.mode].rack(state, random);
  return state;
}

/** The balls that the cue may strike. */
export function strikers(state: State): number[] {
  const anyBall = state.mode === 'pyramid' || state.options.rack === 'pyramid';
  return anyBall && !state.match.breaking ? ballsOn(state) : [CUE_BALL];
}

/** The balls that may be hit first and directly: from a house, those outside it, if there are any. */
export function openTargets(state: State): number[] {
  const targets = RULES[state.mode].targets(state);
  if (!state.inHand || state.match.breaking) return targets;
  const outside = targets.filter((ball) => !isInHouse(state, at(state.balls, ball)));
  return outside.length > 0 ? outside : targets;
}

/** The balls of which the player must now take one, for a point. */
export function takeable(state: State): number[] {
  if (state.question !== 'penalty' && state.question !== 'in-off') return [];
  return state.mode === 'pyramid' ? ballsOn(state) : objectBallsOn(state);
}

/** The balls that may be moved by hand, those in the tray included. */
export function movable(state: State): number[] {
  if (!state.inHand || state.question || state.roll) return [];
  return state.mode === 'practice' ? [...ballsOn(state), ...state.tray] : [CUE_BALL];
}

export function act(state: State, input: Input, context: Context): boolean {
  if (input.type === 'give-up') {
    if (isMatch(state.mode)) win(state, otherSeat(input.seat ?? state.match.seat), 'conceded');
    else state.end = { ending: 'ended' };
    return true;
  }
  const byComputer = state.match.seat === 1 && (state.options.opponent ?? 0) > 0;
  if (state.roll || !carryOut(state, input, context)) return false;
  state.moves++;
  if (byComputer) state.computerMoves++;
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
      state.question = null;
      context.emit({ type: 'racked' });
      return true;
  }
}

function isLegal(state: State, { ball, aim, tip, raise, pocket, pushOut }: Stroke): boolean {
  return (
    !state.question &&
    strikers(state).includes(ball) &&
    length(aim.x, aim.y) > 1e-6 &&
    length(tip.x, tip.y) <= (hasSpin(state.mode) ? MAX_TIP + 1e-9 : 0) &&
    (!raise || state.rules.realCue) &&
    (pocket !== undefined) === isOnTheEight(state) &&
    (!pushOut || state.match.mayPushOut)
  );
}

function shoot(state: State, stroke: Stroke, context: Context): boolean {
  if (!isLegal(state, stroke)) return false;
  state.shot = structuredClone(shotFrom(state, stroke));
  state.roll = { ticks: 0, hits: 0, points: 0 };
  state.inHand = null;
  state.shots++;
  context.emit({ type: 'struck', speed: speedOf(stroke.power, state.shot.spin) });
  return true;
}

function place(state: State, ball: number, point: Point, context: Context): boolean {
  const { least, most } = placingRange(state);
  if (!movable(state).includes(ball) || point.x < least || point.x > most || !isFree(state, ball, point)) return false;
  put(state, ball, point);
  context.emit({ type: 'moved', ball });
  return true;
}

function take(state: State, ball: number, context: Context): boolean {
  const scores = takeable(state).includes(ball);
  if (!scores && !(state.mode === 'practice' && ball !== CUE_BALL && at(state.balls, ball).on)) return false;
  takeOff(state, ball);
  state.question = null;
  if (scores) {
    addPoints(state, 1);
    if (!state.end) chooseHouse(state);
  }
  context.emit({ type: 'moved', ball });
  return true;
}

function answer(state: State, play: boolean, context: Context): boolean {
  const { question } = state;
  if (!question || takeable(state).length > 0) return false;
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
    roll.points += points;
    context.emit({ type: 'hit', hit, points });
  }
  if (seconds >= path.seconds) settle(state, shot, context);
}

function settle(state: State, shot: Shot, context: Context): void {
  const path = pathOf(shot);
  const outcome = outcomeOf(shot, path);
  const tally = state.tallies[state.match.seat];
  const scored = (state.roll?.points ?? 0) > 0;
  for (const number of ballsOn(state)) {
    const ball = at(state.balls, number);
    ball.attitude = new Tumble(ball.attitude, at(path.tracks, number), lawsOf(shot.spin)).at(path.seconds);
  }
  // In pyramid the struck ball counts like any other.
  const pots = (shot.table === 'pyramid' ? outcome.drops : outcome.potted).length;
  state.pots += pots;
  state.bestShot = Math.max(state.bestShot, pots);
  count(tally, conclude(state, outcome, context), scored);
  context.emit({ type: 'settled', capped: path.capped });
}

/** Brings the balls to rest, and lets the rules speak. */
function conclude(state: State, outcome: Outcome, context: Context): Verdict {
  const rules = RULES[state.mode];
  const verdict = rules.judge(state, outcome);
  for (const number of ballsOn(state)) {
    const ball = at(state.balls, number);
    ({ x: ball.x, y: ball.y } = restingPlace(outcome.path, number));
  }
  for (const { ball } of outcome.drops) takeOff(state, ball);
  state.roll = null;
  state.inHand = null;
  rules.settle(state, outcome, verdict, context);
  return verdict;
}

function count(tally: Tally, { foul, gain }: Verdict, scored: boolean): void {
  const pots = !foul && gain > 0;
  tally.shots++;
  if (pots || scored) tally.good++;
  if (foul) tally.fouls++;
  tally.run = pots ? tally.run + 1 : 0;
  tally.longestRun = Math.max(tally.longestRun, tally.run);
}

/** All that rules change is copied. It is many times quicker than a whole clone, and the planner makes thousands. */
function trialOf(state: State): State {
  const { match } = state;
  return {
    ...state,
    balls: state.balls.map(({ x, y, on, attitude }) => ({ x, y, on, attitude })),
    tray: [...state.tray],
    notices: [],
    levels: { ...state.levels },
    attempt: { ...state.attempt },
    match: { ...match, foulsInRow: [...match.foulsInRow], points: [...match.points] },
  };
}

const unheard = (): Context => ({ random: new Random(0), tick: 0, emit() {} });

/** The table, the turn and the points of a game for two as a shot would leave them. `state` does not change. */
export function stateAfter(state: State, outcome: Outcome): State {
  const trial = trialOf(state);
  conclude(trial, outcome, unheard());
  return trial;
}

export function stateAfterTaking(state: State, ball: number): State {
  const trial = trialOf(state);
  take(trial, ball, unheard());
  return trial;
}
