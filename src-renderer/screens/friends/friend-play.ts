import { signal } from '@preact/signals';
import * as v from 'valibot';
import { playCue } from '#audio/cues.ts';
import { FriendDriver, type Presence, type SharedGame } from '#core/friends/friend-driver.ts';
import type { Meeting } from '#core/friends/link-api.ts';
import type { Message, Reaction } from '#core/friends/messages.ts';
import { digestOf } from '#core/friends/shared-runner.ts';
import type { Problem } from '#core/result.ts';
import { outbox } from '#host/host.ts';
import { t } from '#i18n/text.ts';
import { toast } from '#runtime/announcer.ts';
import { confirm } from '#widgets/dialogs.tsx';
import type { Session } from '../play/session.ts';
import { FriendLink, type LinkListener } from './friend-link.ts';

const GESTURE_MS = 60;
const STORED_POLL_MS = 200;
/** A friend who is told no cannot keep the question on the screen. */
const QUIET_AFTER_NO_MS = 15_000;
const REACTION_GAP_MS = 1000;

/** A session's game with a friend: it joins their link to the match, and words what happens for the player. */
export class FriendPlay {
  readonly name: string;
  readonly link: FriendLink;
  readonly driver: FriendDriver;
  readonly presence = signal<Presence>('away');
  /** Why the friend is away, if that is known. After a `final` one the game cannot go on in this session. */
  readonly trouble = signal<{ problem: Problem; final: boolean } | undefined>(undefined);
  /** The friend is waiting in the next game. */
  readonly movedOn = signal(false);
  private readonly session: Session;
  private readonly gestureTimer = setInterval(() => this.sendGesture(), GESTURE_MS);
  private gesture: number | undefined;
  private quietUntilMs = 0;
  private reactedMs = Number.NEGATIVE_INFINITY;

  /** `inherited` is the link of the lobby or of the last game. */
  constructor(session: Session, shared: SharedGame, meeting: Meeting, inherited: FriendLink | undefined) {
    const { player, friend } = session.saver.run;
    const listener: LinkListener = {
      opened: () => {
        this.trouble.value = undefined;
        this.driver.linkOpened();
      },
      message: (message) => this.onMessage(message),
      lost: (problem, final) => {
        this.driver.linkLost();
        // A search that has run its time is begun again, and no code is in use.
        if (problem.code !== 'code-expired') this.trouble.value = { problem, final };
        if (problem.code === 'friend-left' && session.match.isOver) this.link.close();
      },
    };
    this.session = session;
    this.name = friend?.name ?? '';
    this.link = inherited?.isOpen ? inherited : new FriendLink(meeting, true, player.name, listener);
    this.link.listener = listener;
    this.link.persist(meeting);
    this.driver = session.match.seat([], () => this.createDriver(shared));
    if (this.link.name !== undefined) this.driver.linkOpened();
  }

  react(reaction: Reaction): void {
    this.link.send({ type: 'react', reaction });
    this.showReaction(this.session.saver.run.player.name, reaction);
  }

  askToUndo(): void {
    if (this.driver.askToUndo()) toast(t('friend.undo-asked', { name: this.name }));
    else playCue('refuse');
  }

  giveUp(): void {
    this.driver.giveUp();
    if (this.session.shared?.runner.leftAlone) this.link.close();
  }

  /** Leaves the link to whoever has it next. */
  stop(): void {
    clearInterval(this.gestureTimer);
  }

  private createDriver(shared: SharedGame): FriendDriver {
    const { session, name } = this;
    return new FriendDriver(shared, {
      send: (message) => this.link.send(message),
      presence: (presence) => {
        this.presence.value = presence;
      },
      failed: (code) => {
        this.trouble.value = { problem: { code }, final: true };
        this.link.close();
      },
      async store() {
        session.saver.save();
        await outbox.settled();
        while (!outbox.isEmpty) await new Promise((resolve) => setTimeout(resolve, STORED_POLL_MS));
      },
      consent: () => this.askConsent(),
      wentBack: () => session.wentBack(),
      undoDeclined: () => toast(t('friend.undo-declined', { name })),
      movedOn: () => {
        this.movedOn.value = true;
      },
    });
  }

  private async askConsent(): Promise<boolean> {
    const { session, name } = this;
    if (performance.now() < this.quietUntilMs) return false;
    // Enter says no, since the question can come up under a key that was meant for the game.
    const question = { title: t('friend.undo-title'), text: t('friend.undo-question', { name }), danger: true };
    const allowed = await session.interrupt(() =>
      confirm({ ...question, yes: t('friend.allow'), no: t('friend.refuse') }),
    );
    if (!allowed) this.quietUntilMs = performance.now() + QUIET_AFTER_NO_MS;
    return allowed && !session.view.closed;
  }

  private onMessage(message: Message): void {
    if (message.type === 'gesture') this.showGesture(message.value);
    else if (message.type !== 'react') this.driver.receive(message);
    else if (performance.now() > this.reactedMs + REACTION_GAP_MS) {
      this.reactedMs = performance.now();
      this.showReaction(this.name, message.reaction);
      playCue('move');
    }
  }

  private showReaction(name: string, reaction: Reaction): void {
    toast(`${name}: ${t(`reaction.${reaction}`)}`);
  }

  private get isOwnTurn(): boolean {
    const { status, localSeats } = this.session.view;
    return localSeats.some((seat) => seat === status.toAct);
  }

  private sendGesture(): void {
    const { view, match } = this.session;
    const { gesture } = view.loaded.module;
    const value = match.phase === 'playing' && this.isOwnTurn ? gesture?.read(view.model, view) : undefined;
    const digest = value === undefined ? undefined : digestOf(value);
    if (value !== undefined && digest !== this.gesture) this.link.send({ type: 'gesture', value });
    this.gesture = digest;
  }

  private showGesture(value: unknown): void {
    const { view } = this.session;
    const { gesture } = view.loaded.module;
    const parsed = gesture && v.safeParse(gesture.schema, value);
    if (!parsed?.success || this.isOwnTurn || view.status.phase !== 'waiting') return;
    gesture?.show(view.model, parsed.output, view);
    view.redraw();
  }
}
