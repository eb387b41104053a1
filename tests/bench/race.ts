import { CAR_IDS } from '#core/games/race/cars.ts';
import { CarelessSolver, isCleanRun, solved } from '../support/games/race.ts';

function percentOfSeeds(count: number, holds: (seed: number) => boolean): number {
  return (100 * Array.from({ length: count }, (_, seed) => seed).filter(holds).length) / count;
}

export default async () => [
  {
    name: 'race.finishable',
    value: percentOfSeeds(1000, (seed) => CAR_IDS.every((car) => isCleanRun(solved('original', { car }, seed)))),
    unit: '%',
    target: { min: 100 },
  },
  {
    name: 'race.careless-finishes',
    value: percentOfSeeds(200, (seed) =>
      CAR_IDS.some((car) => solved('original', { car }, seed, new CarelessSolver()).ending === 'finished'),
    ),
    unit: '%',
    target: { max: 0 },
  },
];
