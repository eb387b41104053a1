import { expect } from 'vitest';

/** Drives bare-link.ts on one of a wire's machines. */
export class Peer {
  connected = false;
  messages = [];
  problem = undefined;

  constructor(wire, index, meeting) {
    this.child = wire.machines[index].fork('bare-link.ts', [], wire.env);
    this.child.on('message', ({ value, problem }) => {
      this.problem = problem?.code;
      this.connected = value?.connected ?? false;
      this.messages.push(...(value?.messages ?? []));
    });
    this.child.send({ meeting });
  }

  async connects() {
    await expect.poll(() => this.problem ?? this.connected).toBe(true);
  }

  /** Text goes as it is, and anything else as JSON. */
  write(...messages) {
    this.child.send({ write: messages.map((each) => (typeof each === 'string' ? each : JSON.stringify(each))) });
  }

  close() {
    this.child.send({ close: true });
  }
}
