import { parseSquare, squareName } from '#core/games/checkers/board.ts';
import { parseFen } from '#core/games/checkers/fen.ts';
import { checkers } from '#core/games/checkers/game.ts';
import { TWO_PEOPLE } from '#core/games/checkers/options.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';

export function position(fen) {
  const parsed = parseFen(fen);
  if (!parsed.ok) throw new Error(`${fen}: ${parsed.problem.code}`);
  return parsed.value;
}

export function newRunner(mode = 'original', options = {}, seed = 1) {
  return new Runner(checkers, newRecording(checkers, mode, { ...TWO_PEOPLE, ...options }, seed));
}

/** Plays moves written as "c3-d4 f6-e5", and throws if one is refused. */
export function play(runner, moves) {
  for (const move of moves.split(' ')) {
    const path = move.split(/[-:x]/).map((square) => squareName(parseSquare(square)));
    if (!runner.act({ kind: 'move', path: path.join(' ') })) throw new Error(`${move} was refused`);
  }
  return runner;
}
