import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeFen } from '#core/games/checkers/fen.ts';
import { perft } from '#core/games/checkers/move-generator.ts';
import { distinctMoves, legalMoves } from '#core/games/checkers/moves.ts';
import { ruleSetOf } from '#core/games/checkers/rule-sets.ts';
import { position } from '../core/games/checkers/support.ts';

const cases = JSON.parse(readFileSync(new URL('./checkers.json', import.meta.url), 'utf8'));

test.for(cases)('$rules: $name', ({ rules, fen, after, depth, perft: leaves }) => {
  const results = distinctMoves(legalMoves(ruleSetOf(rules), position(fen))).map((move) => makeFen(move.after));
  expect(results.sort()).toEqual([...after].sort());
  expect(perft(ruleSetOf(rules), position(fen), depth)).toBe(leaves);
});
