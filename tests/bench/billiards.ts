import { LEVELS } from '#core/games/billiards/bot/levels.ts';
import { plan } from '#core/games/billiards/bot/planner.ts';
import { decide, inputsFor } from '#core/games/billiards/bot/turn.ts';
import { billiards } from '#core/games/billiards/game.ts';
import { nudged } from '#core/games/billiards/physics/vector.ts';
import { returnCueBall } from '#core/games/billiards/placing.ts';
import { powerFor, shotFrom, speedOf, workOut } from '#core/games/billiards/shot.ts';
import { Random } from '#core/run/random.ts';
import { Simulation } from '#core/run/simulation.ts';
import { cpuMs } from '../support/cpu-time.ts';

const BREAKS = 1000;
const RUN_OUTS = 60;
const SHOT_MS = 500;
const AIM_ERROR = (0.125 * Math.PI) / 180;
const SPEED_ERROR = 0.03;
/** By the better player's level. The top two think longest. */
const RACKS = { 2: 100, 3: 100, 4: 100, 5: 60, 6: 40 };

const newRack = (seed, breaker = 0) => new Simulation(billiards, { mode: 'eight-ball', options: { breaker }, seed });

function breakStroke(random) {
  return { ball: 0, aim: nudged({ x: 1, y: 0 }, random.between(-0.005, 0.005)), power: 1, tip: { x: 0, y: 0 } };
}

function play(game, inputs) {
  if (!inputs.every((input) => game.act(input))) throw new Error(`Refused: ${JSON.stringify(inputs)}`);
  game.advanceTo(game.tick + 100_000);
}

function breakMs() {
  const shots = Array.from({ length: BREAKS }, (_, seed) =>
    shotFrom(newRack(seed).state, breakStroke(new Random(seed))),
  );
  for (const shot of shots.slice(0, 100)) workOut(shot);
  const before = cpuMs();
  for (const shot of shots) workOut(shot);
  return (cpuMs() - before) / BREAKS;
}

/** One visit to a broken rack from ball in hand. A miss, a foul or a safety ends it. */
export function runsOut(seed) {
  const game = newRack(seed);
  const errors = new Random(seed + 1_000_000);
  const normal = () => Math.sqrt(-2 * Math.log(1 - errors.next())) * Math.cos(2 * Math.PI * errors.next());
  play(game, [{ type: 'shoot', ...breakStroke(errors) }]);
  const { state } = game;
  Object.assign(state, { inHand: 'anywhere', question: null });
  state.match.seat = 0;
  returnCueBall(state);
  const thoughts = new Random(seed);
  while (!state.end && state.match.seat === 0) {
    const begun = cpuMs();
    const { place, stroke } = plan(state, LEVELS.at(-1), thoughts, () => (cpuMs() - begun) / SHOT_MS);
    const aim = nudged(stroke.aim, AIM_ERROR * normal());
    const power = powerFor(speedOf(stroke.power, true) * (1 + SPEED_ERROR * normal()), true);
    play(game, inputsFor({ place, stroke: { ...stroke, aim, power } }));
  }
  return state.end?.winner === 0;
}

/** A rack of 8-ball between a level and the one below, who break in turn. Each has its whole search. */
export function beatsLevelBelow(level, seed) {
  const game = newRack(seed, seed % 2);
  const { state } = game;
  while (!state.end)
    play(
      game,
      decide(state, level - state.match.seat, seed * 1000 + state.moves, () => 0),
    );
  return state.end.winner === 0;
}

function percentOf(count, succeeds) {
  return (100 * Array.from({ length: count }, (_, seed) => succeeds(seed)).filter(Boolean).length) / count;
}

export default async function* () {
  yield { name: 'billiards.break-ms', value: breakMs(), unit: 'ms', target: { max: 2 } };
  yield { name: 'billiards.run-out', value: percentOf(RUN_OUTS, runsOut), unit: '%', target: { min: 70 } };
  for (let level = 2; level <= LEVELS.length; level++) {
    const value = percentOf(RACKS[level], (seed) => beatsLevelBelow(level, seed));
    yield { name: `billiards.level-${level}-vs-${level - 1}`, value, unit: '%', target: { min: 65 } };
  }
}
