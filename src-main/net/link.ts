import type SecretStream from '@hyperswarm/secret-stream';
import { CODE_MINUTES, type LinkNews, type Meeting } from '#core/friends/link-api.ts';
import { MAX_MESSAGE_BYTES } from '#core/friends/messages.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import { isFriend, type Keys, keysOf } from './keys.ts';
import { searchNetwork } from './on-network.ts';
import { searchInternet } from './over-internet.ts';

const LOOKING_MS = 25_000;
const KEEP_ALIVE_MS = 1500;
const SILENCE_MS = 6000;
const READ_MS = 5000;
/** A window that stops reading has died or reloaded, and nothing may go on listening for it. */
const UNREAD_MS = 30_000;
/** Time for the last messages to leave. */
const LINGER_MS = 500;
const RATE = { windowMs: 5000, messages: 2000, bytes: 1024 * 1024 };
const PROBLEMS = {
  network: { notFound: 'not-found-network', unreachable: 'no-network' },
  internet: { notFound: 'not-found-internet', unreachable: 'no-internet' },
};

/** One search for a friend, and then the one encrypted stream to them. It knows no game. */
export class Link {
  private readonly searching = new AbortController();
  private readonly linked = new AbortController();
  private readonly searchTimer: NodeJS.Timeout;
  private readonly unreadTimer = setTimeout(() => this.close('link-lost'), UNREAD_MS).unref();
  private stream: SecretStream | undefined;
  private inbox: string[] = [];
  private toldConnected = false;
  private problem: string | undefined;
  private wakeReader = () => {};
  private received = { sinceMs: 0, messages: 0, bytes: 0 };

  constructor(meeting: Meeting, log: (message: string) => void) {
    const waits = meeting.role === 'inviter';
    const expire = () => this.close(waits ? 'code-expired' : PROBLEMS[meeting.way].notFound);
    this.searchTimer = setTimeout(expire, waits ? CODE_MINUTES * 60_000 : LOOKING_MS).unref();
    this.search(meeting, waits).catch((error) => {
      if (!this.searching.signal.aborted) log(`The search for a friend failed: ${String(error)}`);
      if (!this.stream) this.close(PROBLEMS[meeting.way].unreachable);
    });
  }

  /** Waits a few seconds for news. What arrived before the link closed is handed over before the refusal. */
  async read(): Promise<Result<LinkNews>> {
    this.unreadTimer.refresh();
    if (this.inbox.length === 0 && !this.problem && this.toldConnected === (this.stream !== undefined)) {
      const { promise, resolve } = Promise.withResolvers<void>();
      this.wakeReader = resolve;
      const timer = setTimeout(resolve, READ_MS).unref();
      await promise;
      clearTimeout(timer);
    }
    if (this.problem && this.inbox.length === 0) return refuse(this.problem);
    this.toldConnected = this.stream !== undefined;
    return ok({ connected: this.toldConnected, messages: this.inbox.splice(0) });
  }

  write(messages: readonly string[]): void {
    if (!this.problem) for (const message of messages) this.stream?.write(Buffer.from(message));
  }

  close(problem: string): void {
    if (this.problem) return;
    this.problem = problem;
    this.searching.abort();
    for (const timer of [this.searchTimer, this.unreadTimer]) clearTimeout(timer);
    this.stream?.end();
    const free = () => {
      this.stream?.destroy();
      this.linked.abort();
    };
    setTimeout(free, this.stream ? LINGER_MS : 0);
    this.wakeReader();
  }

  private async search(meeting: Meeting, waits: boolean): Promise<void> {
    const keys = await keysOf(meeting);
    if (this.problem) return;
    await (meeting.way === 'internet' ? searchInternet : searchNetwork)({
      keys,
      waits,
      offer: (stream) => this.consider(stream, keys),
      fail: (code) => this.stream ?? this.close(code),
      searching: this.searching.signal,
      linked: this.linked.signal,
    });
  }

  /** The first stream that proves to be the friend's is the only one. */
  private async consider(stream: SecretStream, keys: Keys): Promise<void> {
    if (!(await isFriend(stream, keys))) return;
    if (this.searching.signal.aborted) return stream.destroy();
    this.stream = stream;
    this.searching.abort();
    clearTimeout(this.searchTimer);
    stream.setKeepAlive(KEEP_ALIVE_MS);
    stream.setTimeout(SILENCE_MS);
    stream.on('data', (message: Buffer) => this.take(message));
    for (const event of ['end', 'close']) stream.on(event, () => this.close('link-lost'));
    this.wakeReader();
  }

  private take(message: Buffer): void {
    if (this.problem) return;
    const nowMs = performance.now();
    if (nowMs > this.received.sinceMs + RATE.windowMs) this.received = { sinceMs: nowMs, messages: 0, bytes: 0 };
    const { received } = this;
    received.messages++;
    received.bytes += message.length;
    if (message.length > MAX_MESSAGE_BYTES || received.messages > RATE.messages || received.bytes > RATE.bytes) {
      this.inbox = [];
      this.close('friend-misbehaved');
    } else {
      this.inbox.push(message.toString());
      this.wakeReader();
    }
  }
}
