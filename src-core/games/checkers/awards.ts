import { type Medal, type ModeChoice, RIVALS, type Rung } from '#core/run/awards.ts';
import type { Finish } from '#core/run/game.ts';
import { count, otherSide, type Position, piecesOf, type Side } from './board.ts';
import { TOP_LEVEL } from './bot/levels.ts';
import { positionAt } from './contest.ts';
import type { LessonOptions } from './lessons/mode.ts';
import type { Move } from './moves.ts';
import { againstComputer, levelOf, type Options, ownSide } from './options.ts';
import { findRuleSet, RULE_SETS } from './rule-sets.ts';
import type { State } from './state.ts';

type Run = Finish<State, object>;

/** A finished game between two sides, as its owner played it. */
interface Played {
  state: State;
  side: Side;
  /** The computer's level, or 0 against a person. */
  against: number;
  won: boolean;
  moves: { before: Position; move: Move }[];
}

function inGame(test: (played: Played) => boolean) {
  return ({ state, status }: Run): boolean => {
    if (state.drill) return false;
    const side = ownSide(RULE_SETS[state.rules], state.options);
    const moves = state.moves
      .map((move, ply) => ({ before: positionAt(state, ply), move }))
      .filter(({ before }) => before.turn === side);
    return test({ state, side, against: levelOf(state.options, otherSide(side)), won: status.winner === side, moves });
  };
}

function beats(level: number, test: (played: Played) => boolean = () => true) {
  return inGame((played) => played.won && played.against >= level && test(played));
}

function finishes(wanted: string, stars: number) {
  return ({ mode, status }: Run) => mode === wanted && (status.grade ?? 0) >= stars;
}

const kingsOf = (position: Position, side: Side) => count(piecesOf(position, side) & position.kings);
const hadKings = ({ state }: Played, side: Side, least: number) =>
  state.moves.some(({ after }) => kingsOf(after, side) >= least);
const took = ({ moves }: Played, least: number) => moves.some(({ move }) => move.victims.length >= least);

/** Pieces that are about to be taken back do not count as lost. */
function wasBehind({ moves, side }: Played, pieces: number): boolean {
  return moves.some(
    ({ before, move }) =>
      move.victims.length === 0 && count(piecesOf(before, otherSide(side))) - count(piecesOf(before, side)) >= pieces,
  );
}

export const MEDALS: readonly Medal<State, object>[] = [
  { id: 'first-lesson', grade: 1, earned: finishes('lessons', 1) },
  { id: 'first-king', grade: 1, earned: inGame((played) => hadKings(played, played.side, 1)) },
  { id: 'first-win', grade: 1, earned: beats(1) },
  { id: 'first-puzzles', grade: 1, earned: finishes('puzzles', 1) },
  { id: 'triple', grade: 1, earned: inGame((played) => took(played, 3)) },
  { id: 'three-kings', grade: 1, earned: beats(1, (played) => hadKings(played, played.side, 3)) },
  { id: 'shut-in', grade: 2, earned: beats(1, ({ state }) => state.outcome?.ending === 'blocked') },
  {
    id: 'graduate',
    grade: 2,
    earned: (run) => finishes('lessons', 3)(run) && (run.options as LessonOptions).lesson === 'endings',
  },
  { id: 'clean-round', grade: 2, earned: finishes('puzzles', 3) },
  { id: 'comeback', grade: 2, earned: beats(2, (played) => wasBehind(played, 2)) },
  { id: 'club-player', grade: 2, earned: beats(3) },
  { id: 'no-way-through', grade: 2, earned: beats(3, (played) => !hadKings(played, otherSide(played.side), 1)) },
  { id: 'at-odds', grade: 3, earned: beats(3, ({ state }) => (state.options.odds ?? 0) < 0) },
  { id: 'master', grade: 3, earned: beats(5) },
  {
    id: 'equal',
    grade: 3,
    earned: inGame(({ against, side, state }) => against === TOP_LEVEL && state.outcome?.winner !== otherSide(side)),
  },
];

/** It keeps the player's rules, colour and clock. From lessons and puzzles it takes the rules alone. */
function gameAgainst(
  level: number,
  { mode, options }: ModeChoice<object>,
  first: ModeChoice<object>,
): ModeChoice<object> {
  const usual = findRuleSet(mode);
  if (!usual) {
    const rules = findRuleSet((options as Pick<LessonOptions, 'rules'>).rules ?? first.mode) ?? RULE_SETS.russian;
    return { mode: rules.id, options: againstComputer(rules.first, level) };
  }
  const { minutes, incrementSeconds } = options as Options;
  return {
    mode,
    options: { ...againstComputer(ownSide(usual, options as Options), level), minutes, incrementSeconds },
  };
}

export const LADDER: readonly Rung<State, object>[] = RIVALS.map((rival, index) => ({
  rival,
  setUp: (usual, first) => gameAgainst(index + 1, usual, first),
  beaten: beats(1, ({ against }) => against === index + 1),
}));
