import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { makeHubLine, makeHubMove, makeHubPosition, parseHubLine, parseHubMove } from '#core/games/checkers/bot/hub.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';

/** Linux counts a process's time in hundredths of a second. */
const MS_PER_TICK = 10;

/** Starts a Hub engine. `command` is a program and its arguments; quote any that hold a space. */
export async function startHubEngine(command, rules) {
  const [program, ...args] = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  await new Promise((resolve, reject) => child.once('spawn', resolve).once('error', reject));
  // An engine that has ended is reported when its answer is missed.
  child.stdin.on('error', () => {});
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (...line) => child.stdin.write(`${makeHubLine(...line)}\n`);
  let waitedMs = 0;

  async function until(wanted) {
    for (let next = await lines.next(); !next.done; next = await lines.next()) {
      const line = parseHubLine(next.value);
      if (line.command === 'error') throw new Error(`${program} says: ${line.values.get('message')}`);
      if (line.command === wanted) return line.values;
    }
    throw new Error(`${program} ended before it said "${wanted}"`);
  }

  send('hub');
  await until('wait');
  send('set-param', { name: 'variant', value: rules });
  send('init');
  await until('ready');

  return {
    /** It is sent the moves since the last that cannot be taken back. */
    async move({ moves, position, draws }, ms) {
      const since = moves.slice(moves.length - draws.reversible.length).map(makeHubMove);
      const startMs = performance.now();
      send('pos', { pos: makeHubPosition(draws.reversible[0] ?? position), moves: since.join(' ') || undefined });
      send('level', { 'move-time': ms / 1000 });
      send('go think');
      const text = (await until('done')).get('move') ?? '';
      waitedMs += performance.now() - startMs;
      const move = parseHubMove(RULE_SETS[rules], position, text);
      if (!move) throw new Error(`${program} played "${text}", which is not legal in ${makeHubPosition(position)}`);
      return move;
    },
    /** Its processor time where the system tells it, and elsewhere the time that its answers took. */
    usedMs() {
      if (process.platform !== 'linux') return waitedMs;
      const fields = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
      return (Number(fields[11]) + Number(fields[12])) * MS_PER_TICK;
    },
    newGame: () => send('new-game'),
    quit: () => child.stdin.end('quit\n'),
  };
}
