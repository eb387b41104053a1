import { faultOf, hardShot, SET_UPS } from '../core/games/billiards/hard-shots.ts';

const SHOTS = 100_000;

export default async () => {
  const kinds = Object.keys(SET_UPS);
  for (let seed = 0; seed < SHOTS; seed++) {
    const kind = kinds[seed % kinds.length];
    const fault = faultOf(hardShot(kind, seed));
    if (fault) throw new Error(`${kind} shot with seed ${seed}: ${fault}`);
  }
  return `${SHOTS} shots (${kinds.join(', ')}) ended with no overlap, escape, gain of energy or drift`;
};
