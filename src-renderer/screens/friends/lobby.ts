import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Meeting } from '#core/friends/link-api.ts';
import type { Message, MessageOf } from '#core/friends/messages.ts';
import type { Series } from '#core/match/series.ts';
import type { Problem } from '#core/result.ts';
import { modeOf } from '#core/run/game.ts';
import { parseRecording, type Recording } from '#core/run/recording.ts';
import { entries } from '#games/registry.ts';
import { entryOf } from '../entries.ts';
import { currentPlayer } from '../players/current.ts';
import { FriendLink } from './friend-link.ts';
import { rememberFriend } from './known-friends.ts';

export interface Terms extends Omit<MessageOf<'offer'>, 'type'> {
  recording: Recording;
}

export interface Agreement {
  link: FriendLink;
  name: string;
  recording: Recording;
  series: Series;
}

/** Two people meet, see the inviter's terms and each other's name, and both agree. */
export class Lobby {
  readonly name = signal<string | undefined>(undefined);
  readonly terms = signal<Terms | undefined>(undefined);
  readonly problem = signal<Problem | undefined>(undefined);
  /** What each side agreed with: the options that it would play with as the player. */
  readonly agreed = signal<{ here?: { options: unknown }; there?: { options: unknown } }>({});
  onAgreement: (agreement: Agreement) => void = () => {};
  private readonly meeting: Meeting;
  private readonly link: FriendLink;
  private done = false;

  /** The inviter brings the terms. */
  constructor(meeting: Meeting, terms?: Terms) {
    this.meeting = meeting;
    this.terms.value = terms;
    this.link = new FriendLink(meeting, false, currentPlayer().name, {
      opened: (name) => {
        this.name.value = name;
        if (terms) this.link.send({ type: 'offer', ...terms });
      },
      message: (message) => this.onMessage(message),
      lost: (problem) => this.fail(problem),
    });
  }

  agree(options: unknown): void {
    if (this.agreed.value.here) return;
    this.link.send({ type: 'agree', options });
    this.agreed.value = { ...this.agreed.value, here: { options } };
    this.startIfAgreed();
  }

  /** Stops the search, unless the link has gone on to a game. */
  leave(): void {
    if (!this.done) this.link.close();
  }

  private onMessage(message: Message): void {
    const terms = this.terms.value;
    if (this.done) return;
    if (message.type === 'offer' && !terms) this.onOffer(message);
    else if (message.type === 'cannot-play') this.fail({ code: 'friend-lacks-rules' });
    else if (message.type === 'agree' && terms) {
      const { game, mode } = terms.recording;
      const options = v.safeParse(modeOf(entryOf(game).game, mode).options, message.options);
      if (options.success) this.agreed.value = { ...this.agreed.value, there: { options: options.output } };
      else this.fail({ code: 'friend-misbehaved' });
      this.startIfAgreed();
    } else this.fail({ code: 'friend-misbehaved' });
  }

  private onOffer({ type: _, ...offer }: MessageOf<'offer'>): void {
    const parsed = parseRecording(
      offer.recording,
      entries.map(({ game }) => game),
    );
    if (!parsed.ok) {
      this.link.send({ type: 'cannot-play' });
      this.fail({ code: parsed.problem.code === 'damaged-recording' ? 'friend-misbehaved' : 'friend-newer-rules' });
      return;
    }
    const recording = parsed.value;
    const { forTwoPeople } = modeOf(entryOf(recording.game).game, recording.mode);
    if (forTwoPeople && recording.ticks === 0 && recording.inputs.length === 0)
      this.terms.value = { ...offer, recording };
    else this.fail({ code: 'friend-misbehaved' });
  }

  private startIfAgreed(): void {
    const { here, there } = this.agreed.value;
    const [terms, name] = [this.terms.value, this.name.value];
    if (!here || !there || !terms || !name || this.problem.value) return;
    const { way, role } = this.meeting;
    const { recording, firstTo, key, secret } = terms;
    const mode = modeOf(entryOf(recording.game).game, recording.mode);
    const options = mode.forTwoPeople?.(recording.options, (role === 'guest' ? here : there).options);
    const friend = { id: rememberFriend(name, secret).id, key, way, role };
    const series: Series = { id: crypto.randomUUID(), firstTo, played: 0, wins: [0, 0], friend };
    this.done = true;
    this.onAgreement({ link: this.link, name, recording: { ...recording, options }, series });
  }

  private fail(problem: Problem): void {
    this.problem.value ??= problem;
    this.link.close();
  }
}
