import type { ServerResponse } from 'node:http';
import type { HostEvent } from '../../src-core/host-api.ts';

/** The open windows and tabs, each known by its stream of events. */
export class Pages {
  readonly #streams = new Set<ServerResponse>();

  get count(): number {
    return this.#streams.size;
  }

  add(stream: ServerResponse): void {
    this.#streams.add(stream);
    stream.on('close', () => this.#streams.delete(stream));
  }

  tellAll(event: HostEvent): void {
    for (const stream of this.#streams) stream.write(`data: ${JSON.stringify(event)}\n\n`);
  }
}
