import { FriendDriver } from '#core/friends/friend-driver.ts';
import { parseMessage } from '#core/friends/messages.ts';
import { SharedClock } from '#core/friends/shared-clock.ts';
import { SharedRunner } from '#core/friends/shared-runner.ts';
import { Autosave } from '#core/match/autosave.ts';
import { Match } from '#core/match/match.ts';
import { Runner } from '#core/run/runner.ts';
import { ScriptedTime } from '../scripted-time.ts';

const FRAME_MS = 16;

/** One machine's part in a shared game, opened from what its store holds. */
class Machine {
  events = [];
  failures = [];
  consents = true;
  /** A write that is waited for is done once this resolves. */
  disk = Promise.resolve();

  constructor(table, seat, recording) {
    const { game, realTime, time } = table;
    this.seat = seat;
    this.stored = structuredClone(recording);
    const agreed = new Runner(game, structuredClone(recording));
    const save = () => {
      this.stored = agreed.recordingSoFar();
    };
    const autosave = new Autosave(agreed, save);
    this.runner = new SharedRunner(agreed, seat);
    const clock = new SharedClock(this.runner, realTime);
    const onEvent = (event) => (event.kind === 'game' ? this.events.push(event.event) : autosave.update());
    this.match = new Match(this.runner, realTime, time, onEvent, clock);
    this.give = this.match.seat([seat], ({ give }) => ({ give })).give;
    const listener = {
      send: (message) => table.send(seat, JSON.stringify(message)),
      presence: (presence) => Object.assign(this, { presence }),
      failed: (code) => this.failures.push(code),
      store: () => this.disk.then(save),
      consent: async () => this.consents,
      wentBack: save,
      undoDeclined: () => Object.assign(this, { declined: true }),
      movedOn() {},
    };
    const shared = { match: this.match, runner: this.runner, clock, number: 0 };
    this.friend = this.match.seat([], () => new FriendDriver(shared, listener));
    this.match.resume();
  }
}

/** Two machines and the link between them, in scripted time. `delayMs` gives each message's time on the way. */
export class Table {
  time = new ScriptedTime();
  linked = false;
  bytes = 0;
  #onTheWay = [[], []];

  constructor(game, recording, { realTime = false, delayMs = () => 75 } = {}) {
    Object.assign(this, { game, realTime, delayMs });
    this.machines = [0, 1].map((seat) => new Machine(this, seat, recording));
    this.connect();
  }

  send(from, text) {
    if (!this.linked) return;
    const queue = this.#onTheWay[1 - from];
    this.bytes += text.length;
    queue.push({ text, atMs: Math.max(queue.at(-1)?.atMs ?? 0, this.time.nowMs() + this.delayMs()) });
  }

  connect() {
    this.linked = true;
    for (const { friend } of this.machines) friend.linkOpened();
  }

  cut() {
    this.linked = false;
    this.#onTheWay = [[], []];
    for (const { friend } of this.machines) friend.linkLost();
  }

  /** The machine starts again from its store, or from an older copy. */
  kill(seat, recording = this.machines[seat].stored) {
    this.cut();
    this.machines[seat].match.close();
    this.machines[seat] = new Machine(this, seat, recording);
  }

  async pass(ms, everyFrame = () => {}) {
    for (let passed = 0; passed < ms; passed += FRAME_MS) {
      const nowMs = this.time.pass(FRAME_MS);
      for (const machine of this.machines) {
        const queue = this.#onTheWay[machine.seat];
        while (queue[0]?.atMs <= nowMs) machine.friend.receive(parseMessage(queue.shift().text));
        machine.match.frame(nowMs, FRAME_MS);
        everyFrame(machine);
      }
      await null;
    }
  }
}
