import type { Container } from 'pixi.js';
import type { ComponentType } from 'preact';
import type { Sound } from '#audio/voice.ts';
import type { Best } from '#core/host-api.ts';
import type { Game, Status } from '#core/run/game.ts';
import type { Recording } from '#core/run/recording.ts';
import type { Translator } from '#i18n/language.ts';
import type { Action, PadAxis } from '#input/actions.ts';
import type { LoadedGame } from './load-game.ts';

/**
 * What the launcher knows of a game before its pictures are loaded. It must not import PixiJS.
 *
 * `t` has: `name`, `tagline`, `about` (a sentence on the original); for each mode `mode.<id>`, `mode.<id>.line` (how it
 * differs), `mode.<id>.goal` (one sentence) and `mode.<id>.rules` (short points, one a line); `variant.<name>` (or one `variant` with `{name}`),
 * `ending.<id>`, `action.<id>`, `group.<id>`, `medal.<id>`, `medal.<id>.how`, `tool.<id>` and `problem.<code>`.
 * `mouse` says how to play by mouse, in a sentence or two. An ending may use `{winner}` and `{loser}`.
 */
export interface GameEntry {
  game: Game;
  /** CSS colour. */
  accent: string;
  t: Translator;
  actions: readonly Action[];
  traits(mode: string, options: unknown): Traits;
  load(): Promise<GameModule>;
}

/** Which of the engine's services a mode uses. */
export interface Traits {
  /** Resumes with a countdown, and rewinds by time instead of by move. */
  realTime?: boolean;
  /** A new run waits for Enter or Space with its first picture showing, or counts down. */
  opening?: 'paused' | 'countdown';
  /** R restarts without asking. */
  quickRestart?: boolean;
  hiddenWhenPaused?: boolean;
  /** Undo, and redo too unless real-time. */
  undo?: boolean;
  /** `Status.grade` means bronze to gold, and not stars. */
  gradesAreMedals?: boolean;
  /** `View.ghost` is loaded. */
  ghost?: boolean;
}

/** The part of a game that draws and listens. */
export interface GameModule<
  State = unknown,
  Input = unknown,
  Event = unknown,
  Options = unknown,
  GameScene extends Scene<Event> = Scene<Event>,
  GameControls extends Controls<Event> = Controls<Event>,
> {
  createScene(view: View<State, Options>): GameScene;
  createControls(play: Play<State, Input, Options>, scene: GameScene): GameControls;
  /** Returns a `GameLayout`. It is rendered again after every drawn frame. `controls` is absent in replays. */
  Hud: ComponentType<{ view: View<State, Options>; scene: GameScene; controls: GameControls | undefined }>;
  OptionsForm?: ComponentType<OptionsProps<Options>>;
  /** The address of a picture of these very options, such as a track, to show in place of the mode's own. */
  preview?(mode: string, options: Options): string | undefined;
  /** Last touches to the options of a run about to start, such as the player's handling. */
  prepareOptions?(mode: string, options: Options): Options;
  /** The options of the next puzzle or track, which the result screen then offers first. */
  nextOptions?(mode: string, options: Options, status: Status): Options | undefined;
  /** The breakdown on the result screen. */
  ResultDetails?: ComponentType<{ view: View<State, Options> }>;
  /** The game's own page in Settings. */
  SettingsPanel?: ComponentType;
  tools?: readonly Tool[];
}

/** The registry holds games of different types side by side; the engine only hands a game its own values back. */
export function defineModule<State, Input, Event, Options, S extends Scene<Event>, C extends Controls<Event>>(
  module: GameModule<State, Input, Event, Options, S, C>,
): GameModule {
  return module as unknown as GameModule;
}

export interface OptionsProps<Options> {
  mode: string;
  options: Options;
  onChange(options: Options): void;
  /** The player's best for each variant of this mode that they have finished. */
  bests: ReadonlyMap<string, Best>;
}

/** A screen of the game's own, such as an editor. */
export interface Tool {
  id: string;
  /** Offered beside the modes, or for a finished run (result screen and replay viewer). */
  place: 'menu' | 'run';
  /** This tool shows the documents of the game's save format. */
  opensDocuments?: boolean;
  Screen: ComponentType<ToolProps>;
}

export interface ToolProps {
  /** For `useReplay`. */
  loaded: LoadedGame;
  /** What the game's menu was set to, for a tool opened from it. */
  setup?: { mode: string; options: unknown };
  /** `day` is when it was played, as YYYY-MM-DD, if that is known. */
  run?: { recording: Recording; names: string[]; day: string | undefined };
  document?: { name: string; text: string };
  /** Plays on from the end of `recording`, as a new assisted run. */
  playFrom(recording: Recording): void;
  /** Asks for a file of the game's save format. A document comes back as a new `document`; a save is played. */
  openFile(): void;
  back(): void;
}

/** A run as a scene sees it, whether it is being played, replayed or shown off. */
export interface View<State = unknown, Options = unknown> {
  readonly entry: GameEntry;
  /** A demo is silent. A `card` demo has no HUD, and its scene should fill an upright picture, cropped if need be. */
  readonly purpose: 'play' | 'replay' | 'demo' | 'card';
  /** Undo and seeking replace this object: read it afresh, and never change it. */
  readonly state: State;
  readonly status: Status;
  readonly tick: number;
  readonly mode: string;
  readonly options: Options;
  readonly recording: Recording<unknown, Options>;
  /** The player, or a name for each seat. */
  readonly names: readonly string[];
  readonly paused: boolean;
  /** The top of this run's table. */
  readonly champion: { name: string; score: number } | null;
  /** The player's best run for this table, or the friend's replay being raced. Its seed may be another. */
  readonly ghost: { recording: Recording<unknown, Options>; name: string; score: number } | null;
  readonly sound: Sound;
  /** Asks for a frame. Inputs, events and running phases do so by themselves. */
  redraw(): void;
  /** Says something to a screen reader. */
  announce(text: string): void;
  /** `strength` is 0 to 1. It shakes the first or second pad, or else the one used last. */
  rumble(strength: number, ms: number, pad?: 0 | 1): void;
  /** Shows the scene in an element, as `Playfield` does. Returns the way to leave it. */
  attach(element: HTMLElement): () => void;
}

export interface Play<State = unknown, Input = unknown, Options = unknown> extends View<State, Options> {
  readonly assisted: boolean;
  /** Applies an input now; inside a key handler, at the tick when the key went down. Refused while paused. */
  act(input: Input): boolean;
  /** Marks the run as assisted, as when it takes a hint, and tells the player the first time. */
  assist(): void;
  /** Game time over real time while running; 1 again after a pause. */
  setPace(pace: number): void;
  isDown(action: string): boolean;
  /** -1 to 1 for a stick (right and down are positive) and 0 to 1 for a trigger, past the dead zone. */
  axis(axis: PadAxis): number;
  /** A short message over the playfield. */
  toast(text: string): void;
  /** A line for the log file, about something that should not happen but can be played through. */
  log(message: string): void;
  pause(): void;
}

export interface SceneSize {
  /** CSS pixels. */
  width: number;
  height: number;
  /** Device pixels for each CSS pixel: bake textures at this density. */
  resolution: number;
}

export interface Frame {
  /** Animation time since the last frame: 0 while paused, and scaled by a replay's speed. */
  deltaMs: number;
  /** While running, how far the present is past `view.tick`, from 0 to 1. */
  alpha: number;
}

/** A game's picture and sound. Its canvas is transparent, over the room. It draws with sprites and graphics only. */
export interface Scene<Event = unknown> {
  readonly root: Container;
  /** Called before the first draw, and whenever the playfield's size or density changes. */
  resize(size: SceneSize): void;
  /** The state jumped (undo, rewind, seek): drop animations and show it as it is. */
  reset(): void;
  /** `view.state` is as the step that emitted the event left it. May come before the first `resize`. */
  onEvent(event: Event): void;
  /** True while something still moves. The result waits for that after the game ends, a few seconds at most. */
  draw(frame: Frame): boolean;
  destroy(): void;
}

export interface Pointer {
  kind: 'down' | 'move' | 'up' | 'leave' | 'wheel';
  /** CSS pixels from the playfield's corner. A drag goes on outside it. */
  x: number;
  y: number;
  /** For `down` and `up`: 0 left, 1 middle, 2 right. */
  button: number;
  /** Those that are held, as in `MouseEvent.buttons`. */
  buttons: number;
  wheel: number;
  shift: boolean;
}

/** Turns keys, pointer and bots into inputs. Nothing here but `suspend` is called while paused. */
export interface Controls<Event = unknown> {
  /** A key or button bound to one of the game's actions. The system's key repeat never arrives. */
  onAction(action: string, down: boolean): void;
  /** May return the CSS cursor to show. */
  onPointer?(pointer: Pointer): string | undefined;
  onEvent?(event: Event): void;
  /** Once a frame, before drawing; a moved stick asks for frames. True asks for another. */
  update?(deltaMs: number): boolean;
  /** Play starts or goes on, after a pause or a jump of the state too: start a bot whose turn it is. */
  resume?(): void;
  /** Play stops, or the state is about to jump, or the run closes: forget held keys, cancel drags and searches. */
  suspend?(): void;
  destroy?(): void;
}
