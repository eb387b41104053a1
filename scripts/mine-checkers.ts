// Mines Checkers puzzles from self-play, and adds them to the stored ones: node scripts/mine-checkers.ts RULES [SECONDS]
// Every position one move away from a game is tried with a search of forcing lines, which costs microseconds.
// The few that hold a combination go to the engine, which must find that line alone to win.
import { readFileSync, writeFileSync } from 'node:fs';
import { at } from '#core/at.ts';
import { count, type Position, startPosition } from '#core/games/checkers/board.ts';
import { makeFen } from '#core/games/checkers/fen.ts';
import { legalMoves, moveText } from '#core/games/checkers/moves.ts';
import { ruleSetOf } from '#core/games/checkers/rule-sets.ts';
import { Random, seedFromText } from '#core/run/random.ts';
import { newEngine } from './checkers/engine-files.ts';
import { Forcing } from './checkers/puzzles/forcing.ts';
import { proveLine } from './checkers/puzzles/prove.ts';

/** How many puzzles are wanted with 2, 3, 4, and 5 or more moves by the solver. */
const WANTED = [300, 620, 330, 100];
const SIFTING_DEPTH = 3;
const PROVING_DEPTH = 9;
const LEAST_PIECES = 6;

const rules = ruleSetOf(process.argv[2] ?? 'russian');
const seconds = Number(process.argv[3] ?? 240);
const file = new URL(`../src-core/games/checkers/puzzles/${rules.id}.json`, import.meta.url);
const stored: string[] = JSON.parse(readFileSync(file, 'utf8'));
const random = new Random(seedFromText(`${rules.id} ${stored.length}`));
const forcing = new Forcing(rules);
const engine = newEngine();
const questionOf = (position: Position) => ({ rules: rules.id, position, earlier: [] });
const judge = (position: Position, depth: number) => engine.analyse(questionOf(position), { depth }).score;

const found: string[][] = WANTED.map(() => []);
const seen = new Set<string>();
const groupOf = (moves: number) => Math.min(moves - 2, WANTED.length - 1);
const hasRoom = (group: number) => at(found, group).length < at(WANTED, group);
for (const puzzle of stored) {
  const [, ...moves] = puzzle.split(' ');
  at(found, groupOf((moves.length + 1) / 2)).push(puzzle);
  seen.add(moves.join(' '));
}

function tryPosition(position: Position): boolean {
  const sacrifices = forcing.sacrificesToLead(position);
  if (sacrifices === 0 || ![sacrifices + 1, sacrifices + 2].map(groupOf).some(hasRoom)) return false;
  const sifted = proveLine(rules, forcing, judge, position, SIFTING_DEPTH);
  if (!sifted || sifted.length < 3 || !hasRoom(groupOf((sifted.length + 1) / 2))) return false;
  // The same moves among other bystanders are the same puzzle.
  const idea = sifted.map((move) => moveText(rules, move)).join(' ');
  if (seen.has(idea)) return false;
  seen.add(idea);
  const proved = proveLine(rules, forcing, judge, position, PROVING_DEPTH);
  if (proved?.map((move) => moveText(rules, move)).join(' ') !== idea) return false;
  at(found, groupOf((proved.length + 1) / 2)).push(`${makeFen(position, rules.numbered)} ${idea}`);
  return true;
}

/** A game gives one puzzle at most. */
function mineGame(): void {
  let position = startPosition(rules.first);
  const firstPly = 10 + random.below(30);
  for (let ply = 0; ply < 90 && count(position.white | position.black) >= LEAST_PIECES; ply++) {
    if (ply >= firstPly && legalMoves(rules, position).some(({ after }) => tryPosition(after))) return;
    const { line, score } = engine.analyse(questionOf(position), { depth: 2, liking: () => random.between(0, 30) });
    if (!line[0] || Math.abs(score) > 250) return;
    position = line[0].after;
  }
}

const spent = () => process.cpuUsage().user / 1e6;
let games = 0;
for (; spent() < seconds && WANTED.some((_, group) => hasRoom(group)); games++) mineGame();
writeFileSync(file, `${JSON.stringify(found.flat(), null, 2)}\n`);
console.log(`${found.map(({ length }) => length).join(' + ')} puzzles, ${games} games, ${Math.round(spent())} s`);
