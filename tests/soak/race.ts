import { CAR_IDS } from '#core/games/race/cars.ts';
import { isCleanRun, solved } from '../support/games/race.ts';

const SEEDS = 300;

export default async () => {
  let metres = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    for (const car of CAR_IDS) {
      const state = solved('endless', { car }, seed);
      if (!isCleanRun(state)) {
        throw new Error(
          `Endless seed ${seed} in the ${car}: ${state.ending} at ${state.distance} m, ${state.hits} hits`,
        );
      }
      metres += state.distance;
    }
  }
  return `${SEEDS} endless roads in every car, ${Math.round(metres / 1000)} km without a touch or a dry tank`;
};
