import type { HostEvent } from '#core/host-api.ts';
import { type Result, refuse } from '#core/result.ts';

/** Browsers let requests outlive their page only while those in flight total under 64 KiB. */
const KEEPALIVE_BYTES = 60_000;

/** The page's line to the browser shell's server. */
export class HostLink {
  readonly #onEvent: (event: HostEvent) => void;
  #home = new URL('.', location.href).href;
  #events: EventSource;
  #keptAliveBytes = 0;

  constructor(onEvent: (event: HostEvent) => void) {
    this.#onEvent = onEvent;
    this.#events = this.#listen();
    // After a kill the host comes back on the same port with a new secret. The window that it opens passes that on,
    // so that this one can store what it played in between.
    const windows = new BroadcastChannel('igroteka-home');
    windows.postMessage(this.#home);
    windows.onmessage = ({ data }) => {
      if (data === this.#home) return;
      this.#home = data;
      this.#events.close();
      this.#events = this.#listen();
    };
  }

  #listen(): EventSource {
    const events = new EventSource(`${this.#home}events`);
    events.onmessage = ({ data }) => this.#onEvent(JSON.parse(data));
    events.addEventListener('exit', () => {
      events.close();
      window.close();
      // A tab that the player opened by hand may not close itself.
      if (!window.closed) location.replace('about:blank');
    });
    return events;
  }

  async post<Value>(path: string, message: unknown): Promise<Result<Value>> {
    const body = new TextEncoder().encode(JSON.stringify(message));
    const keepalive = this.#keptAliveBytes + body.length <= KEEPALIVE_BYTES;
    if (keepalive) this.#keptAliveBytes += body.length;
    try {
      // A blob is streamed, where bytes would be copied whole, and a file may be 256 MB.
      const sent = keepalive ? body : new Blob([body]);
      const response = await fetch(this.#home + path, { method: 'POST', body: sent, keepalive });
      return await response.json();
    } catch {
      return refuse('host-lost');
    } finally {
      if (keepalive) this.#keptAliveBytes -= body.length;
    }
  }
}
