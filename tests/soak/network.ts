import { modesForTwo, playRoughGame } from '../support/friends/rough-games.ts';

const GAMES = 200;
const SECONDS = 60;

export default async () => {
  const total = { cuts: 0, kills: 0, inputs: 0 };
  for (let seed = 0; seed < GAMES; seed++) {
    const subject = modesForTwo[seed % modesForTwo.length];
    const { failures, ...tally } = await playRoughGame(subject, seed, SECONDS);
    if (failures.length > 0) throw new Error(`${subject.game.id} ${subject.mode}, seed ${seed}: ${failures}`);
    for (const name of Object.keys(total)) total[name] += tally[name];
  }
  const { cuts, kills, inputs } = total;
  return `${GAMES} games in ${modesForTwo.length} modes, ${inputs} inputs, ${cuts} cuts and ${kills} kills: the same recording on both sides`;
};
