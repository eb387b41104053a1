import * as v from 'valibot';
import type { Match } from '../match/match.ts';
import type { Driver } from '../match/seats.ts';
import { TICKS_PER_SECOND } from '../run/game.ts';
import type { StampedInput } from '../run/recording.ts';
import type { Message, MessageOf } from './messages.ts';
import { PlaySender } from './play-sender.ts';
import type { SharedClock } from './shared-clock.ts';
import { digestOf, type SharedRunner } from './shared-runner.ts';

/** Why play is held: the friend is out of reach or not in this game, or has paused. */
export type Presence = 'away' | 'paused' | 'here';

export interface FriendListener {
  send(message: Message): void;
  presence(presence: Presence): void;
  /** The friend broke the protocol, or the two games are no longer the same. */
  failed(code: 'friend-misbehaved' | 'games-differ'): void;
  /** Resolves once the agreed game is safe in the store. */
  store(): Promise<void>;
  /** Whether the player lets the game go back, as the friend wants. */
  consent(): Promise<boolean>;
  wentBack(): void;
  undoDeclined(): void;
  /** The friend has begun the next game. */
  movedOn(): void;
}

export interface SharedGame {
  match: Match;
  runner: SharedRunner;
  clock: SharedClock;
  /** Counts the games that these two have played since the invitation. */
  number: number;
}

/** More than a kill can lose. To go back further, the friend needs the player's consent. */
const LOSS_TICKS = 5 * TICKS_PER_SECOND;
const MOST_TICKS_AHEAD = 30 * TICKS_PER_SECOND;
const MOST_OPEN_INPUTS = 2000;
const CHECKS_KEPT = 32;

/** Drives the seat of a friend on another machine, who is not trusted, and tells them what happens here. */
export class FriendDriver implements Driver {
  private presence: Presence = 'away';
  private readonly game: SharedGame;
  private readonly listener: FriendListener;
  private link: 'down' | 'syncing' | 'synced' = 'down';
  private readonly sender: PlaySender;
  /** The first digest that either machine gave for a tick. */
  private readonly checks = new Map<number, number>();
  private stored: { here?: number | 'writing'; there?: number } = {};
  private furthestTick: number;
  /** How many cuts of the agreed game have not yet reached the store. */
  private unstoredCuts = 0;
  /** The tick that the player has asked or agreed to go back to. */
  private allowedTick: number | undefined;
  private askedAt = 0;
  private asking = false;
  /** How much further the friend may move this clock while it stands. It is never refilled. */
  private spareTicks: number;

  constructor(game: SharedGame, listener: FriendListener) {
    this.game = game;
    this.listener = listener;
    this.sender = new PlaySender(game.runner, (message) => listener.send(message));
    this.furthestTick = game.runner.agreedTick;
    this.spareTicks = game.clock.longestLead + 1;
    game.runner.onCheck = (tick, digest) => {
      this.sender.check = [tick, digest];
      this.compare(tick, digest);
    };
  }

  linkOpened(): void {
    this.link = 'syncing';
    this.setPresence('away');
    this.sendSync(false);
  }

  linkLost(): void {
    this.link = 'down';
    this.setPresence('away');
  }

  receive(message: Message): void {
    if (message.type === 'sync') this.onSync(message);
    if (this.link !== 'synced') return;
    if (message.type === 'play' && !this.game.runner.settled) this.onPlay(message);
    else if (message.type === 'stored') this.stored.there = message.digest;
    else if (message.type === 'undo') void this.onUndo();
    else if (message.type === 'undo-declined' && this.allowedTick !== undefined) {
      this.allowedTick = undefined;
      this.listener.undoDeclined();
    }
    this.onChange();
  }

  /** False if the player has no move to take back, or if the two machines could differ on which is the last. */
  askToUndo(): boolean {
    const { runner } = this.game;
    if (runner.openInputs > 0) return false;
    this.askedAt = runner.clockTick;
    this.allowedTick = runner.lastTurnOf(runner.ownSeat);
    if (this.allowedTick !== undefined) this.listener.send({ type: 'undo' });
    return this.allowedTick !== undefined;
  }

  /** End game. It waits for the friend only if they are there, and have not left an end unconfirmed already. */
  giveUp(): void {
    const { runner, match } = this.game;
    if (this.presence !== 'away' && runner.status.phase !== 'over') match.giveUp(runner.ownSeat);
    else {
      this.linkLost();
      runner.endAlone();
      match.refresh();
    }
  }

  holdsPlay(): boolean {
    return this.presence !== 'here';
  }

  onPhase(): void {
    this.onChange();
  }

  update(): boolean {
    this.onChange();
    const { runner } = this.game;
    return runner.openInputs > 0 || runner.status.phase === 'over';
  }

  onChange(): void {
    const { runner } = this.game;
    if (this.link !== 'synced' || this.unstoredCuts > 0) return;
    // An end can be agreed only once the clock has passed it, and a paused clock would not.
    if (runner.status.phase === 'over') runner.advanceTo(runner.tick + 1);
    this.furthestTick = Math.max(this.furthestTick, runner.agreedTick);
    // The friend's question pauses the game, so a request that play has gone on from will get no honest answer.
    if (runner.clockTick > this.askedAt + LOSS_TICKS) this.allowedTick = undefined;
    this.sender.sendIfDue(this.game.match.phase !== 'paused');
    if (runner.agreed.isOver) this.settle();
  }

  private onPlay(message: MessageOf<'play'>): void {
    const { runner, clock, match } = this.game;
    const inputs = this.checked(message);
    if (!inputs) {
      this.fail('friend-misbehaved');
      return;
    }
    const agreedBefore = runner.agreed.inputCount;
    runner.addFriendsInputs(inputs, message.until);
    match.moveClock();
    // The friend has given up during a pause, at a tick that this clock has not reached.
    const behind = message.over && match.isHeld ? Math.max(0, message.until - runner.clockTick) : 0;
    const skipped = Math.min(behind, this.spareTicks);
    this.spareTicks -= skipped;
    runner.advanceTo(runner.clockTick + skipped);
    this.sender.lead = runner.clockTick - message.until;
    clock.compare(this.sender.lead, message.lead);
    if (message.check) this.compare(...message.check);
    if (this.link !== 'synced') return;
    this.setPresence(message.ready ? 'here' : 'paused');
    if (inputs.length > 0 || runner.agreed.inputCount !== agreedBefore) match.refresh();
  }

  /** The inputs, if they are the game's and keep the sender's promises. */
  private checked({ inputs, until }: MessageOf<'play'>): StampedInput[] | undefined {
    const { runner } = this.game;
    const stamps = [runner.friendUntil, ...inputs.map(([tick]) => tick), until];
    const parsed = v.safeParse(v.array(v.tuple([v.number(), runner.game.input])), inputs);
    const inOrder = stamps.every((tick, index) => tick >= (stamps[index - 1] ?? 0));
    const bounded = until <= runner.clockTick + MOST_TICKS_AHEAD && runner.openInputs < MOST_OPEN_INPUTS;
    return parsed.success && inOrder && bounded ? parsed.output : undefined;
  }

  private compare(tick: number, digest: number): void {
    if ((this.checks.get(tick) ?? digest) !== digest) this.fail('games-differ');
    this.checks.set(tick, digest);
    for (const old of [...this.checks.keys()].slice(0, -CHECKS_KEPT)) this.checks.delete(old);
  }

  /** The result counts once both machines have stored all of the game, so that neither is left with an open one. */
  private settle(): void {
    const { runner, match } = this.game;
    const { stored } = this;
    if (stored.here === undefined) {
      const digest = digestOf([runner.agreed.recording.inputs, runner.agreed.status]);
      stored.here = 'writing';
      void this.listener.store().then(() => {
        if (stored !== this.stored || this.link !== 'synced') return;
        stored.here = digest;
        this.listener.send({ type: 'stored', digest });
        this.settle();
      });
    }
    if (runner.settled || stored.here === 'writing' || stored.there === undefined) return;
    runner.settled = stored.here === stored.there;
    if (runner.settled) match.refresh();
    else this.fail('games-differ');
  }

  private sendSync(answer: boolean): void {
    this.listener.send({ type: 'sync', game: this.game.number, tick: this.game.runner.agreedTick, answer });
  }

  private onSync(message: MessageOf<'sync'>): void {
    const { runner, number } = this.game;
    if (this.link === 'down' || (message.answer && this.link === 'synced')) return;
    this.link = 'syncing';
    this.setPresence('away');
    if (message.game > number) {
      // They would not have gone on without storing this one.
      runner.settled ||= runner.agreed.isOver;
      this.game.match.refresh();
      if (runner.settled) this.listener.movedOn();
      else this.fail('games-differ');
    } else if (message.game < number) {
      if (!message.answer) this.sendSync(true);
    } else if (this.mayGoBackTo(message.tick)) {
      if (!message.answer) this.sendSync(true);
      this.restartFrom(Math.min(message.tick, runner.agreedTick));
    } else if (!runner.settled) void this.askToGoBack(message.tick);
  }

  private mayGoBackTo(tick: number): boolean {
    const { runner } = this.game;
    if (tick >= runner.agreedTick || runner.settled) return tick >= runner.agreedTick;
    const firstLost = runner.agreed.recording.inputs.find(([stamp]) => stamp >= tick)?.[0] ?? this.furthestTick;
    return tick === this.allowedTick || this.furthestTick - firstLost <= LOSS_TICKS;
  }

  private restartFrom(tick: number): void {
    const { runner, match } = this.game;
    const takenBack = tick === this.allowedTick;
    this.allowedTick = undefined;
    if (takenBack) this.takeBack(tick);
    else if (!runner.settled) this.cut(tick, true);
    this.link = 'synced';
    this.sender.restart();
    this.stored = {};
    this.checks.clear();
    match.refresh();
  }

  private takeBack(tick: number): void {
    this.cut(tick, false);
    this.furthestTick = tick;
    this.listener.wentBack();
  }

  /** Play waits until the cut is stored. Otherwise a kill could bring back a past that the friend has gone on without. */
  private cut(tick: number, keepOwn: boolean): void {
    const { runner } = this.game;
    const isShortened = tick < runner.agreedTick;
    runner.restartFrom(tick, keepOwn);
    if (!isShortened) return;
    this.unstoredCuts++;
    void this.listener.store().then(() => {
      this.unstoredCuts--;
      this.onChange();
    });
  }

  /** The friend's copy is older than a kill can explain: they restored a backup, or took a move back. */
  private async askToGoBack(tick: number): Promise<void> {
    const allowed = await this.consent();
    if (allowed === false) this.fail('games-differ');
    else if (allowed) this.goBack(tick);
  }

  private async onUndo(): Promise<void> {
    const { runner } = this.game;
    const tick = runner.lastTurnOf(1 - runner.ownSeat);
    const allowed = tick === undefined ? false : await this.consent();
    if (allowed && tick !== undefined) this.goBack(tick);
    else if (allowed === false) this.listener.send({ type: 'undo-declined' });
  }

  /** Undefined while an earlier question is still open. */
  private async consent(): Promise<boolean | undefined> {
    if (this.asking) return undefined;
    this.asking = true;
    const allowed = await this.listener.consent();
    this.asking = false;
    return allowed && !this.game.runner.settled;
  }

  private goBack(tick: number): void {
    const linked = this.link !== 'down';
    this.linkLost();
    this.takeBack(Math.min(tick, this.game.runner.agreedTick));
    if (linked) this.linkOpened();
  }

  private setPresence(presence: Presence): void {
    if (presence === this.presence) return;
    this.presence = presence;
    this.listener.presence(presence);
    this.game.match.reconsider();
  }

  private fail(code: Parameters<FriendListener['failed']>[0]): void {
    this.linkLost();
    this.listener.failed(code);
  }
}
