import type { Meeting } from '#core/friends/link-api.ts';
import { type Message, PROTOCOL, parseMessage } from '#core/friends/messages.ts';
import { parsePlayerName } from '#core/player-name.ts';
import type { Problem } from '#core/result.ts';
import { bridge } from '#host/host.ts';

export interface LinkListener {
  /** The friend has been found, and has said who they are. */
  opened(name: string): void;
  message(message: Message): void;
  /** The search failed or the link dropped. If `final`, the link is closed; otherwise it is being sought again. */
  lost(problem: Problem, final: boolean): void;
}

const RETRY_MS = 1000;
/** Messages can be costly to act on, and the window must answer its player between them. */
const SLICE_MS = 20;
/** Looking for the friend again would only lead to the same. */
const FINAL = ['friend-misbehaved', 'friend-other-version', 'internal'];

const delay = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The window's end of the link to a friend. It outlives a game, so that the next one need not find them again. */
export class FriendLink {
  listener: LinkListener;
  /** The friend's, while they are connected. */
  name: string | undefined;
  private readonly ownName: string;
  private meeting: Meeting;
  private persists: boolean;
  private closed = false;
  private id = '';
  private outgoing: string[] = [];
  private writing: Promise<void> | undefined;

  constructor(meeting: Meeting, persists: boolean, ownName: string, listener: LinkListener) {
    this.meeting = meeting;
    this.persists = persists;
    this.ownName = ownName;
    this.listener = listener;
    void this.run();
  }

  get isOpen(): boolean {
    return !this.closed;
  }

  /** From now on a lost link is sought again, for as long as it takes, by this meeting. */
  persist(meeting: Meeting): void {
    this.meeting = meeting;
    this.persists = true;
  }

  /** Nothing is sent before the greetings, since the friend would take it for a breach. */
  send(message: Message): void {
    if (!this.closed && this.name !== undefined) this.post(message);
  }

  close(): void {
    if (this.closed) return;
    this.post({ type: 'bye' });
    this.closed = true;
    this.name = undefined;
    void this.hangUp();
  }

  private post(message: Message): void {
    this.outgoing.push(JSON.stringify(message));
    this.writing ??= this.write();
  }

  private async hangUp(): Promise<void> {
    const { id } = this;
    await this.writing;
    await bridge.call('closeLink', { id });
  }

  /** One call at a time, since the browser shell's calls can overtake one another. */
  private async write(): Promise<void> {
    while (this.outgoing.length > 0) await bridge.call('writeLink', { id: this.id, messages: this.outgoing.splice(0) });
    this.writing = undefined;
  }

  private async run(): Promise<void> {
    while (!this.closed) {
      const problem = await this.connect();
      // The first hang-up may have reached the host before the link was opened.
      if (this.closed) return this.hangUp();
      this.name = undefined;
      this.closed = !this.persists || FINAL.includes(problem.code);
      this.listener.lost(problem, this.closed);
      await this.hangUp();
      await delay(RETRY_MS);
    }
  }

  /** Resolves when the link ends, with the cause. */
  private async connect(): Promise<Problem> {
    const id = crypto.randomUUID();
    this.id = id;
    const opened = await bridge.call('openLink', { id, meeting: this.meeting });
    if (!opened.ok) return opened.problem;
    for (let greeted = false; !this.closed; ) {
      const news = await bridge.call('readLink', { id });
      if (!news.ok) return news.problem;
      if (news.value.connected && !greeted) this.post({ type: 'hello', protocol: PROTOCOL, name: this.ownName });
      greeted = news.value.connected;
      const code = await this.takeAll(news.value.messages);
      if (code) return { code };
    }
    return { code: 'link-lost' };
  }

  private async takeAll(texts: readonly string[]): Promise<string | undefined> {
    let sliceStartMs = performance.now();
    for (const text of texts) {
      if (performance.now() > sliceStartMs + SLICE_MS) {
        await delay(0);
        sliceStartMs = performance.now();
      }
      const code = this.closed ? 'link-lost' : this.take(parseMessage(text));
      if (code) return code;
    }
    return undefined;
  }

  /** Returns the code of a problem that ends the link. */
  private take(message: Message | undefined): string | undefined {
    if (message?.type === 'bye') return 'friend-left';
    // The greeting comes first, and only once.
    if (!message || (message.type === 'hello') !== (this.name === undefined)) return 'friend-misbehaved';
    if (message.type !== 'hello') return void this.listener.message(message);
    if (message.protocol !== PROTOCOL) return 'friend-other-version';
    const name = parsePlayerName(message.name);
    if (!name.ok) return 'friend-misbehaved';
    this.name = name.value;
    return void this.listener.opened(name.value);
  }
}
