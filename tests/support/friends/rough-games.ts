import { modeOf } from '#core/run/game.ts';
import { Random } from '#core/run/random.ts';
import { newRecording } from '#core/run/recording.ts';
import { replay } from '#core/run/simulation.ts';
import { everyMode } from '../players.ts';
import { Table } from './table.ts';

/** Every mode that two people can play, with its game's test player. */
export const modesForTwo = everyMode.filter(({ game, mode }) => modeOf(game, mode).forTwoPeople);

export function recordingForTwo({ game, mode }, seed) {
  const { defaults, forTwoPeople } = modeOf(game, mode);
  return newRecording(game, mode, forTwoPeople(defaults, defaults), seed);
}

/**
 * Plays at random, from both seats at once, over a slow link that stalls and is cut, with pauses and kills. If nobody
 * has won after `seconds`, one side gives up. Returns what went wrong, and how rough it was.
 */
export async function playRoughGame(subject, seed, seconds) {
  const { game, randomInput } = subject;
  const random = new Random(seed);
  const realTime = game.release !== undefined;
  const delayMs = () => 40 + random.below(70) + (random.below(50) === 0 ? 400 : 0);
  const table = new Table(game, recordingForTwo(subject, seed), { realTime, delayMs });
  const tally = { cuts: 0, kills: 0 };
  const failures = [];
  const play = ({ give, runner }) => {
    if (random.below(4) === 0 && runner.status.phase !== 'over') give(randomInput(runner.state, random));
  };
  const settled = () => table.machines.every(({ runner }) => runner.settled);

  while (!settled() && table.time.nowMs() < (seconds + 120) * 1000) {
    await table.pass(1500 + random.below(3000), play);
    const { seat, match, runner, failures: own } = random.pick(table.machines);
    if (table.time.nowMs() > seconds * 1000) match.giveUp(seat);
    const trouble = random.pick(['cut', 'kill', 'pause', 'none']);
    await table.pass(random.below(200), play);
    if (trouble === 'pause') match.pause();
    else if (trouble === 'kill' && !runner.settled) {
      failures.push(...own);
      table.kill(seat);
      tally.kills++;
    } else if (trouble === 'cut') {
      table.cut();
      tally.cuts++;
    }
    await table.pass(random.below(1000), play);
    if (trouble === 'pause') match.resume();
    if (!table.linked) table.connect();
  }

  const [first, second] = table.machines.map(({ stored }) => JSON.stringify(stored));
  failures.push(...table.machines.flatMap((machine) => machine.failures));
  if (!settled()) failures.push('it never ended');
  if (first !== second) failures.push('the stored recordings differ');
  if (replay(game, JSON.parse(first)).value?.status.phase !== 'over') failures.push('the recording does not replay');
  return { failures, ...tally, inputs: table.machines[0].stored.inputs.length };
}
