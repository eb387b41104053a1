import type { Container } from 'pixi.js';
import type { ComponentType } from 'preact';
import type { GenericSchema } from 'valibot';
import type { Sound } from '#audio/voice.ts';
import type { Best, FileContent, RunSummary } from '#core/host-api.ts';
import type { LibraryAccess } from '#core/library-api.ts';
import type { Driver, SeatAccess } from '#core/match/seats.ts';
import type { ModeChoice } from '#core/run/awards.ts';
import type { Game, Status } from '#core/run/game.ts';
import type { Recording } from '#core/run/recording.ts';
import type { SceneSize, Stage } from '#graphics/stage.ts';
import type { Translator } from '#i18n/language.ts';
import type { Action, PadAxis } from '#input/actions.ts';
import type { Pointer } from '#input/pointer.ts';
import type { Frame } from './frame-loop.ts';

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
  /** What a newcomer's first Start plays. */
  firstGame(): ModeChoice;
  /** The first is the default. The locale string is `look.<id>`, and `lookOf` gives the chosen one. */
  looks: readonly [Look, ...Look[]];
  /** What each person plays alone, for a few minutes, in the family cup. */
  familyRound: FamilyRound;
  load(): Promise<GameModule>;
}

export interface Look {
  id: string;
  /** How many of the game's goals unlock it; 0 if it is free. */
  goals: number;
}

export interface FamilyRound {
  setUp(): ModeChoice;
  /** The higher, the better the place. The locale string `family` says what counts. */
  merit(run: Pick<RunSummary, 'score' | 'ticks' | 'ending' | 'winner' | 'grade'>): number;
}

/** One short prompt in play, shown until it is learnt. The locale string is `tip.<id>`. */
export interface Tip<Model, State, Options> {
  id: string;
  /** Their keys are shown with it, and pressing one counts as having learnt it. */
  actions?: readonly string[];
  /** Whether it applies now. Once it has been on screen, ceasing to apply counts as learnt too. */
  when(view: View<State, Options>, model: Readonly<Model>): boolean;
}

/** How a run ended for the people at this machine, and what the result screen makes of it. */
export interface Verdict {
  /** Absent for a draw, or a run that only has a score. */
  outcome?: 'won' | 'lost' | undefined;
  /** The run's best moment, which is replayed beside the result: the winning shot, the last combination. */
  highlight?: { fromTick: number; toTick?: number } | undefined;
  /** What would help after this loss. */
  lesson?: ModeChoice | undefined;
  /** A course of lessons is over, and a game comes next. */
  readyToPlay?: boolean;
}

/** Which of the runtime's services a mode uses. */
export interface Traits {
  /** The menu lists it under Learn, and not Play. */
  learn?: boolean;
  /** Resumes with a countdown, and rewinds by time instead of by move. */
  realTime?: boolean;
  /** A new run waits for Enter or Space with its first picture showing, or counts down. */
  opening?: 'paused' | 'countdown';
  /** R restarts without asking. */
  quickRestart?: boolean;
  hiddenWhenPaused?: boolean;
  /** Undo, and redo too unless real-time. */
  undo?: boolean;
  /** Shared actions that make no sense in this mode. */
  without?: readonly ('rewind' | 'save' | 'load')[];
  /** Actions that work, but that the bar of keys leaves to How to play. */
  unlisted?: readonly string[];
  /** `Status.grade` means bronze to gold, and not stars. */
  gradesAreMedals?: boolean;
  /** `View.ghost` is loaded. */
  ghost?: boolean;
}

/**
 * Keeps a game's model: the selection, aim, camera and animations, as plain data. Controls and bots write it, and the
 * scene and the HUD only read it.
 */
export interface ModelKeeper<Model, State, Event, Options> {
  create(view: View<State, Options>): Model;
  resize?(model: Model, size: SceneSize, view: View<State, Options>): void;
  /** The state jumped (undo, rewind, seek): drop animations and show it as it is. */
  reset(model: Model, view: View<State, Options>): void;
  /** `view.state` is as the step that emitted the event left it. May come before the first `resize`. */
  onEvent?(model: Model, event: Event, view: View<State, Options>): void;
  /** Before each draw. True while something still moves. */
  advance?(model: Model, frame: Frame, view: View<State, Options>): boolean;
}

/** What a friend on another machine sees of a turn in the making, such as the cue as it is aimed. */
export interface Gesture<Model, State, Options, Value = unknown> {
  schema: GenericSchema<unknown, Value>;
  /** Small plain data, read many times a second while the game waits for a seat of this machine. */
  read(model: Readonly<Model>, view: View<State, Options>): Value | undefined;
  /** Called only while the game waits for the friend. */
  show(model: Model, value: Value, view: View<State, Options>): void;
}

export interface BotSeat<State, Input, Options> {
  access: SeatAccess<State, Input, Options>;
  seat: number;
  level: number;
}

/** The part of a game that draws and listens. */
export interface GameModule<
  State = unknown,
  Input = unknown,
  Event = unknown,
  Options = unknown,
  Model = object,
  GameControls extends Controls<Event> = Controls<Event>,
> {
  model: ModelKeeper<Model, State, Event, Options>;
  createScene(view: View<State, Options>, model: Readonly<Model>): Scene<Event>;
  createControls(play: Play<State, Input, Options>, model: Model): GameControls;
  /** Drives a computer's seat. It may show what it is about to do through the model. */
  createBot?(bot: BotSeat<State, Input, Options>, view: View<State, Options>, model: Model): Driver<Event>;
  gesture?: Gesture<Model, State, Options>;
  /** Returns a `GameLayout`. It is rendered again after every drawn frame. `controls` is absent in replays. */
  Hud: ComponentType<{ view: View<State, Options>; model: Readonly<Model>; controls: GameControls | undefined }>;
  OptionsForm?: ComponentType<OptionsProps<Options>>;
  /** The address of a picture of these very options, such as a track, to show in place of the mode's own. */
  preview?(mode: string, options: Options): string | undefined;
  /** Last touches to the options of a run about to start, such as handling. A named second player's `gamePreferences` come unchecked. */
  prepareOptions?(mode: string, options: Options, secondsPreferences?: unknown): Options;
  /** The options of the next puzzle or track, which the result screen then offers first. */
  nextOptions?(mode: string, options: Options, status: Status): Options | undefined;
  /** In the order in which they are taught. */
  tips?: readonly Tip<Model, State, Options>[];
  /** Called once the run is over. Without an `outcome`, a game with seats gets the one that its winner implies. */
  verdict?(view: View<State, Options>): Verdict;
  /** Drawn over the picture beside a result that is `won`, after its highlight: a podium, a coronation. */
  Celebration?: ComponentType<{ view: View<State, Options> }>;
  /** The breakdown on the result screen. */
  ResultDetails?: ComponentType<{ view: View<State, Options> }>;
  /** The game's own page in Settings. */
  SettingsPanel?: ComponentType;
  tools?: readonly Tool[];
}

/** The registry holds games of different types side by side; the runtime only hands a game its own values back. */
export function defineModule<State, Input, Event, Options, Model, C extends Controls<Event>>(
  module: GameModule<State, Input, Event, Options, Model, C>,
): GameModule {
  return module as unknown as GameModule;
}

export interface LoadedGame {
  entry: GameEntry;
  module: GameModule;
  stage: Stage;
}

/** What a game may ask of the desktop. Each call tells the player how it went. */
export interface Desktop {
  copyText(text: string): Promise<void>;
  pasteText(): Promise<string | undefined>;
  /** Lets the player choose where to keep a file. */
  offerText(name: string, text: string): Promise<void>;
  offerFile(file: FileContent): Promise<void>;
  /** A line for the log file, about something that should not happen but can be played through. */
  log(message: string): void;
}

export interface OptionsProps<Options> {
  mode: string;
  options: Options;
  onChange(options: Options): void;
  /** The form is only being read, as the terms of a game with a friend: leave out the opponent and what is one person's own. */
  withFriend?: boolean;
  /** The player's best for each variant of this mode that they have finished. */
  bests: ReadonlyMap<string, Best>;
}

/** A screen of the game's own, such as an editor. */
export interface Tool {
  id: string;
  /** Offered beside the modes, or for a finished run (result screen and replay viewer). */
  place: 'menu' | 'run';
  /** Which modes' runs it takes; all when absent. */
  when?(mode: string): boolean;
  /** This tool shows the documents of the game's save format. */
  opensDocuments?: boolean;
  Screen: ComponentType<ToolProps>;
}

export interface ToolProps {
  /** For `useReplay`. */
  loaded: LoadedGame;
  desktop: Desktop;
  library: LibraryAccess;
  /** What the game's menu was set to, for a tool opened from it. */
  setup?: { mode: string; options: unknown };
  /** `day` is when it was played, as YYYY-MM-DD, if that is known. */
  run?: { recording: Recording; names: string[]; day: string | undefined };
  document?: { name: string };
  /** For `useKept`. It lasts while the player is away in a game from `playFrom`. */
  memory: Map<string, unknown>;
  /** Plays on from the end of `recording`, as a new assisted run that leads back here under the string `tool.return`. */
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
  /** The seats of the people at this machine. With one, the first set of keys drives it and the picture faces it. */
  readonly localSeats: readonly number[];
  /** The other seat is on another machine, so no help may be offered. */
  readonly withFriend: boolean;
  readonly paused: boolean;
  /** The top of this run's table. */
  readonly champion: { name: string; score: number } | null;
  /** The player's best run for this table, or the friend's replay being raced. Its seed may be another. */
  readonly ghost: { recording: Recording<unknown, Options>; name: string; score: number } | null;
  readonly sound: Sound;
  /**
   * Has the component that is rendering rendered again after every frame. Reading `state`, `status` or `tick` does so
   * too. A component that is handed only objects that change in place, such as the model, needs one of these.
   */
  follow(): void;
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
  readonly desktop: Desktop;
  /** Applies an input now; inside a key handler, at the tick when the key went down. Refused while paused, or for another's seat. */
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
  pause(): void;
  /** Goes on with no countdown, as after a dialog of the game's own. */
  resume(): void;
}

/** Draws the state and the model, and changes neither; its own are sounds and sparks. It uses sprites and graphics only. */
export interface Scene<Event = unknown> {
  readonly root: Container;
  /** Called before the first draw, and whenever the playfield's size or density changes. */
  resize(size: SceneSize): void;
  /** These two follow the model's. */
  reset?(): void;
  onEvent?(event: Event): void;
  /** True while something still moves. The result waits for that after the game ends, a few seconds at most. */
  draw(frame: Frame): boolean;
  destroy(): void;
}

/** Turns keys and the pointer into changes of the model, or into inputs. Only `suspend` is called while paused. */
export interface Controls<Event = unknown> extends Driver<Event> {
  /**
   * A key or button bound to one of the game's actions. The system's key repeat never arrives. `heldMs` is how long it
   * had been down when play started or went on, and 0 for a fresh press.
   */
  onAction(action: string, down: boolean, heldMs?: number): void;
  /** May return the CSS cursor to show. */
  onPointer?(pointer: Pointer): string | undefined;
}
