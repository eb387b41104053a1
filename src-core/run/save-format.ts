import type { Result } from '../result.ts';
import type { Recording } from './recording.ts';

/** What a save file says. Everything in it is only a claim until the host has replayed and compared it. */
export interface SavedGame {
  recording: Recording;
  /** The run that was saved; absent in a file made by another program. */
  runId?: string;
}

export interface GameToSave<State> extends Required<SavedGame> {
  state: State;
  /** A name for each seat, or the one player's. */
  names: string[];
  /** YYYY-MM-DD. */
  date: string;
}

interface Format<State, Content> {
  /** Its name in the data folder. */
  fileName: string;
  /** Lower case, without the dot: the files that players may bring. */
  extensions: readonly string[];
  maxBytes: number;
  write(game: GameToSave<State>): Content;
  read(content: Content): Result<SavedGame>;
}

export type SaveFormat<State> =
  | ({
      kind: 'text';
      /** True for a file to browse, such as a collection of games, and not one to play on from. */
      isDocument(text: string, name: string): boolean;
    } & Format<State, string>)
  | ({ kind: 'binary' } & Format<State, Uint8Array>);
