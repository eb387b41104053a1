import { advise, COACH_MS } from '#core/games/billiards/coach.ts';
import { billiards } from '#core/games/billiards/game.ts';
import { nudged } from '#core/games/billiards/physics/vector.ts';
import { numbersUpTo } from '#core/games/billiards/placing.ts';
import { start } from '#core/games/billiards/play.ts';
import { shotFrom, workOut } from '#core/games/billiards/shot.ts';
import { Random } from '#core/run/random.ts';
import { Simulation } from '#core/run/simulation.ts';
import { scatter } from '../core/games/billiards/hard-shots.ts';
import { cpuMs } from '../support/cpu-time.ts';

const BREAKS = 1000;
const TABLES = 200;

function breakMs() {
  const shots = Array.from({ length: BREAKS }, (_, seed) => {
    const random = new Random(seed);
    const aim = nudged({ x: 1, y: 0 }, random.between(-0.005, 0.005));
    return shotFrom(start({}, random, 'eight-ball'), { ball: 0, aim, power: 1, tip: { x: 0, y: 0 } });
  });
  for (const shot of shots.slice(0, 100)) workOut(shot);
  const before = cpuMs();
  for (const shot of shots) workOut(shot);
  return (cpuMs() - before) / BREAKS;
}

/** Open tables of 8-ball with the 8 and 1 to 14 other balls. The rules, not the coach, say whether a shot worked. */
function coachPotRate(slipRadians) {
  const potted = slipRadians.map(() => 0);
  for (let seed = 0; seed < TABLES; seed++) {
    const random = new Random(seed);
    const game = new Simulation(billiards, { mode: 'eight-ball', options: {}, seed });
    const others = random.shuffle(numbersUpTo(15).filter((number) => number !== 8));
    scatter(game.state, [0, 8, ...others.slice(random.below(14))], random);
    game.state.match.breaking = false;
    game.state.inHand = null;
    const deadline = performance.now() + COACH_MS;
    const { stroke } = advise(game.state, () => performance.now() > deadline);
    const before = game.snapshot();
    slipRadians.forEach((slip, index) => {
      game.restore(before);
      game.act({ type: 'shoot', ...stroke, aim: nudged(stroke.aim, random.between(-slip, slip)) });
      game.advanceTo(10_000);
      if (game.state.pots > 0 && game.state.tallies.every(({ fouls }) => fouls === 0) && !game.state.end)
        potted[index]++;
    });
  }
  return potted.map((count) => (100 * count) / TABLES);
}

export default async () => {
  const perBreak = breakMs();
  const [exact, slipped] = coachPotRate([0, (0.25 * Math.PI) / 180]);
  return [
    { name: 'billiards.break-ms', value: perBreak, unit: 'ms', target: { max: 2 } },
    { name: 'billiards.coach-pot-rate', value: exact, unit: '%', target: { min: 90 } },
    { name: 'billiards.coach-pot-rate.quarter-degree-off', value: slipped, unit: '%', target: { min: 75 } },
  ];
};
