import type { Finish, Game } from './game.ts';

/** The games room's toys and animals, weakest first. */
export const RIVALS = ['bunny', 'teddy', 'matryoshka', 'robot', 'cat', 'owl'] as const;
export type Rival = (typeof RIVALS)[number];

export interface ModeChoice<Options = unknown> {
  mode: string;
  options: Options;
}

/** A goal, reached once by a player in an unassisted run. The locale strings are `medal.<id>` and `medal.<id>.how`. */
export interface Medal<State, Options> {
  id: string;
  /** Bronze, silver or gold. */
  grade: 1 | 2 | 3;
  earned(finish: Finish<State, Options>): boolean;
}

/** A step of a game's ladder. The locale string `rival.<rival>` says how they play this game. */
export interface Rung<State, Options> {
  rival: Rival;
  /**
   * The game against this rival. It may keep what fits of the player's `usual` one, such as their rule set, and take
   * the rest from a newcomer's `first` one.
   */
  setUp(usual: ModeChoice<Options>, first: ModeChoice<Options>): ModeChoice<Options>;
  beaten(finish: Finish<State, Options>): boolean;
}

/** A beaten rival is stored as a medal with this id. */
export const rivalMedal = (rival: Rival): string => `rival.${rival}`;

/** All that a finished run can earn. */
export function awardsOf({ medals, ladder }: Game): Pick<Medal<unknown, unknown>, 'id' | 'earned'>[] {
  return [...medals, ...ladder.map(({ rival, beaten }) => ({ id: rivalMedal(rival), earned: beaten }))];
}

/** The computer at level N is the rival of rung N. */
export function rivalAt({ ladder }: Pick<Game, 'ladder'>, level: number): Rival | undefined {
  return ladder[level - 1]?.rival;
}
