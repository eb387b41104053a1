import { signal } from '@preact/signals';
import { playCue } from '#audio/cues.ts';
import { SharedClock } from '#core/friends/shared-clock.ts';
import { SharedRunner } from '#core/friends/shared-runner.ts';
import type { Finished } from '#core/host-api.ts';
import { Autosave } from '#core/match/autosave.ts';
import { Match, type MatchEvent } from '#core/match/match.ts';
import type { Phase, SeatAccess } from '#core/match/seats.ts';
import type { Time } from '#core/match/timer.ts';
import type { Result } from '#core/result.ts';
import { modeOf } from '#core/run/game.ts';
import type { Runner } from '#core/run/runner.ts';
import { t } from '#i18n/text.ts';
import { hasFocus } from '#input/focus.ts';
import { toast } from './announcer.ts';
import type { Desktop, LoadedGame, Traits } from './game-module.ts';
import { LiveView } from './live-view.ts';
import { type Command, People } from './people.ts';
import type { Cast } from './run-view.ts';

/** Where a run is kept. */
export interface RunStore {
  readonly runner: Runner;
  assisted: boolean;
  /** The help was more than taking a move back. */
  hinted: boolean;
  /** A person has made a move. */
  moved: boolean;
  save(): void;
  finish(): Promise<Result<Finished>>;
}

const realTime: Time = {
  nowMs: () => performance.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
};

/** Joins a match to its picture, its drivers and its store. */
export class Session<Store extends RunStore = RunStore> {
  readonly phase = signal<Phase>('paused');
  readonly count = signal(0);
  /** The host's word on the result, once it has it. */
  readonly finished = signal<Finished | undefined>(undefined);
  readonly traits: Traits;
  readonly match: Match;
  readonly view: LiveView;
  readonly people: People;
  readonly saver: Store;
  /** With a friend, the match plays ahead of the store's runner, which holds only what is agreed. */
  readonly shared: { runner: SharedRunner; clock: SharedClock } | undefined;
  onCommand: (command: Command) => void = () => {};
  private readonly autosave: Autosave;
  private readonly stopWatchingFocus: () => void;

  constructor(loaded: LoadedGame, saver: Store, cast: Cast, desktop: Desktop) {
    const { runner } = saver;
    const { mode, options } = runner.recording;
    let seats: SeatAccess;
    this.saver = saver;
    this.traits = loaded.entry.traits(mode, options);
    this.autosave = new Autosave(runner, () => saver.save());
    const isRealTime = this.traits.realTime === true;
    if (cast.friendsSeat !== undefined) {
      const ahead = new SharedRunner(runner, 1 - cast.friendsSeat);
      // In real time the next frames cover a wrong guess.
      if (!isRealTime) ahead.onMisprediction = () => this.view.reset();
      this.shared = { runner: ahead, clock: new SharedClock(ahead, isRealTime) };
    }
    const tell = (event: MatchEvent) => this.onMatchEvent(event);
    this.match = new Match(this.shared?.runner ?? runner, isRealTime, realTime, tell, this.shared?.clock);
    this.view = new LiveView(loaded, cast, {
      match: this.match,
      desktop,
      give: (input) => seats.give(input),
      isAssisted: () => saver.assisted,
      assist: () => this.assist(true),
      isDown: (action) => this.people.input.isDown(action),
      pointer: (pointer) => this.people.controls.onPointer?.(pointer),
    });
    this.people = this.match.seat(this.view.localSeats, (access) => {
      seats = access;
      return new People(this.view, (command) => this.command(command));
    });
    this.seatBots();
    this.stopWatchingFocus = hasFocus.subscribe((focused) => focused || this.pauseUnattended());
    // The run may have ended in the instant before a crash. Its finish must reach the host after its start.
    if (this.match.isOver) setTimeout(() => this.match.resume());
  }

  /** The mode keeps a table. */
  get isRanked(): boolean {
    return modeOf(this.view.entry.game, this.view.mode).table !== undefined;
  }

  /** The seat that End game gives up for: none when two people share the machine. */
  get ownSeat(): number | undefined {
    const { localSeats } = this.view;
    return localSeats.length === 1 ? localSeats[0] : undefined;
  }

  /** Starts a new run in the way that its mode asks for. */
  open(): void {
    if (this.traits.opening === 'paused') this.match.wait();
    else this.resume(this.traits.opening === 'countdown');
  }

  resume(countDown?: boolean): void {
    if (!this.view.closed && (hasFocus.peek() || this.playsUnattended)) this.match.resume(countDown);
  }

  /** A run that waits for its first Enter goes on waiting. */
  pause(): void {
    if (this.match.phase !== 'ready') this.match.pause();
  }

  /** The player has turned to another window. */
  pauseUnattended(): void {
    if (!this.playsUnattended) this.pause();
  }

  /** Holds the game for a dialog, and lets it go on afterwards if it was being played and is still there. */
  async interrupt<Answer>(dialog: () => Promise<Answer>): Promise<Answer> {
    const wasPlaying = this.match.phase !== 'paused' && this.match.phase !== 'ready';
    this.pause();
    const answer = await dialog();
    if (wasPlaying) this.resume();
    return answer;
  }

  /** Moves have been taken back. */
  wentBack(): void {
    this.assist(false);
    this.view.reset();
    if (this.match.phase !== 'rewinding') this.autosave.saveNow();
  }

  close(): void {
    if (this.view.closed) return;
    this.stopWatchingFocus();
    // A pause has saved already, and by now the run may be another session's.
    if (!this.match.isOver && this.match.phase !== 'paused') this.autosave.saveNow();
    this.match.close();
    this.view.close();
  }

  /** A friend may go on thinking, and move, while the player looks elsewhere. */
  private get playsUnattended(): boolean {
    return this.view.withFriend && !this.traits.realTime;
  }

  private seatBots(): void {
    const { view } = this;
    const { createBot } = view.loaded.module;
    const seats = modeOf(view.entry.game, view.mode).seats?.(view.options) ?? [];
    for (const [seat, who] of seats.entries()) {
      if (who.kind !== 'computer') continue;
      if (!createBot) throw new Error(`${view.entry.game.id} seats a computer and has no bot`);
      this.match.seat([seat], (access) => createBot({ access, seat, level: who.level }, view, view.model));
    }
  }

  private command(command: Command): void {
    this.autosave.saveNow();
    this.onCommand(command);
  }

  private assist(isHint: boolean): void {
    const { saver, match } = this;
    const wasAssisted = saver.assisted;
    if ((isHint ? saver.hinted : wasAssisted) || match.phase === 'ending' || match.phase === 'result') return;
    saver.assisted = true;
    saver.hinted ||= isHint;
    this.autosave.saveNow();
    if (this.isRanked && !wasAssisted) toast(t('play.now-assisted'));
    this.view.frames.refreshFollowers();
  }

  private onMatchEvent(event: MatchEvent): void {
    const { view } = this;
    switch (event.kind) {
      case 'phase':
        this.onPhase(event.phase);
        break;
      case 'count':
        this.count.value = event.count;
        playCue(event.count > 0 ? 'count' : 'go');
        break;
      case 'game':
        view.show(event.event);
        view.redraw();
        break;
      case 'input':
        this.saver.moved ||= view.localSeats.includes(event.seat);
        break;
      case 'changed':
        this.autosave.update();
        view.redraw();
        break;
      case 'clock':
        this.autosave.update();
        view.frames.refreshFollowers();
        break;
      case 'jumped':
        this.wentBack();
        break;
      case 'cue':
        playCue(event.cue);
    }
  }

  private onPhase(phase: Phase): void {
    const rewound = this.phase.peek() === 'rewinding';
    this.phase.value = phase;
    if (phase !== 'playing' && phase !== 'countdown') this.view.sound.hush();
    if (phase === 'paused' || rewound) this.autosave.saveNow();
    if (phase === 'ending') void this.finish();
    if (phase !== 'result') this.view.redraw();
  }

  private async finish(): Promise<void> {
    const result = await this.saver.finish();
    if (result.ok) this.finished.value = result.value;
  }
}
