import { CAR_IDS } from '#core/games/race/cars.ts';
import { CLASS_IDS } from '#core/games/race/cup/classes.ts';
import { CarelessSolver, isCleanRun, raced, solved } from '../support/games/race.ts';

function percentOfSeeds(count: number, holds: (seed: number) => boolean): number {
  return (100 * Array.from({ length: count }, (_, seed) => seed).filter(holds).length) / count;
}

const RACES = 200;

/** A car that is out counts as seventh. */
function meanPlace(raceClass: string, driver): number {
  const places = Array.from({ length: RACES }, (_, seed) => raced(raceClass, driver, seed).racers[0].places[0] || 7);
  return places.reduce((sum, place) => sum + place) / RACES;
}

function percentWon(raceClass: string, driver): number {
  return percentOfSeeds(RACES, (seed) => raced(raceClass, driver, seed).ending === 'race-won');
}

export default async function* () {
  const finishes = (driver, seed) =>
    raced('easy', driver, seed, CAR_IDS[Math.floor(seed / 12) % 3]).racers[0].ending === 'finished';
  const easyFinishes = percentOfSeeds(RACES, (seed) => finishes('idle', seed) && finishes('random', seed));
  yield { name: 'race.easy-finishes', value: easyFinishes, unit: '%', target: { min: 100 } };
  yield { name: 'race.easy-wins-by-steering', value: percentWon('easy', 'steering'), unit: '%' };
  const hardWins = percentWon('hard', 'solver');
  yield { name: 'race.hard-wins', value: hardWins, unit: '%', target: { min: 60 } };
  yield { name: 'race.hard-losses', value: 100 - hardWins, unit: '%', target: { min: 5 } };

  const [easy, medium, hard] = CLASS_IDS.map((raceClass) => meanPlace(raceClass, 'distracted'));
  const harder = { unit: 'places worse', target: { min: 0.25 } };
  yield { name: 'race.medium-vs-easy', value: medium - easy, ...harder };
  yield { name: 'race.hard-vs-medium', value: hard - medium, ...harder };

  const clean = (seed: number) => CAR_IDS.every((car) => isCleanRun(solved('original', { car }, seed)));
  yield { name: 'race.finishable', value: percentOfSeeds(1000, clean), unit: '%', target: { min: 100 } };
  const careless = (seed: number) =>
    CAR_IDS.some((car) => solved('original', { car }, seed, new CarelessSolver()).ending === 'finished');
  yield { name: 'race.careless-finishes', value: percentOfSeeds(200, careless), unit: '%', target: { max: 0 } };
}
