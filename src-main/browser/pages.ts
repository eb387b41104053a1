import type { ServerResponse } from 'node:http';
import type { HostEvent } from '#core/host-api.ts';

/** Long enough for a reloaded page to come back. */
const RETURN_MS = 2500;
/** A browser drops its connections when the network changes, and its default wait is longer than `RETURN_MS`. */
const RECONNECT_MS = 300;

/** The open windows and tabs, each known by its stream of events. */
export class Pages {
  #streams: ServerResponse[] = [];
  #saidGoodbye = false;
  #absence: NodeJS.Timeout | undefined;
  /** Whether any page has ever connected. */
  seen = false;
  /** The last page has gone: `closed` by the player, or else its renderer died. */
  onNoneLeft: (closed: boolean) => void = () => {};

  get count(): number {
    return this.#streams.length;
  }

  add(stream: ServerResponse): void {
    clearTimeout(this.#absence);
    this.seen = true;
    this.#saidGoodbye = false;
    this.#streams.push(stream);
    stream.write(`retry: ${RECONNECT_MS}\n\n`);
    stream.on('close', () => {
      this.#streams = this.#streams.filter((other) => other !== stream);
      if (this.count === 0) this.#absence = setTimeout(() => this.onNoneLeft(this.#saidGoodbye), RETURN_MS).unref();
    });
  }

  goodbye(): void {
    this.#saidGoodbye = true;
  }

  tellAll(event: HostEvent): void {
    for (const stream of this.#streams) stream.write(`data: ${JSON.stringify(event)}\n\n`);
  }

  /** False if there is no page to tell. */
  tellNewest(event: HostEvent): boolean {
    this.#streams.at(-1)?.write(`data: ${JSON.stringify(event)}\n\n`);
    return this.count > 0;
  }

  /** Asks the pages to close themselves. */
  dismiss(): void {
    for (const stream of this.#streams) stream.end('event: exit\ndata:\n\n');
  }
}
