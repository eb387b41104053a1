import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Random } from '#core/run/random.ts';

const IS_ROOT = process.getuid?.() === 0;
const MULTICAST = 224;
/** socat hands the interface whatever one read gives it, so each packet is padded to exactly one read. */
const SLOT_BYTES = 2048;

/** A network namespace with loopback and one interface, whose every packet passes through this process. */
class Machine {
  sentBytes = 0;
  sentTo = new Set();

  constructor(address, route) {
    this.address = address;
    const setUp = `sysctl -qw net.ipv6.conf.default.disable_ipv6=1 && ip link set lo up && ip tuntap add wire mode tun &&
      ip addr add ${address}/24 dev wire && ip link set wire up multicast on && ip route add 224.0.0.0/4 dev wire &&
      echo ready >&2 && exec socat -b ${SLOT_BYTES} TUN,tun-name=wire,iff-no-pi STDIO`;
    this.holder = spawn('unshare', [IS_ROOT ? '-n' : '-rn', 'sh', '-c', setUp]);
    this.holder.stdin.on('error', () => {});
    let pending = Buffer.alloc(0);
    this.holder.stdout.on('data', (chunk) => {
      pending = Buffer.concat([pending, chunk]);
      // An IPv4 packet states its own length.
      while (pending.length >= 4 && pending.length >= pending.readUInt16BE(2)) {
        route(this, pending.subarray(0, pending.readUInt16BE(2)));
        pending = pending.subarray(pending.readUInt16BE(2));
      }
    });
  }

  async ready() {
    const [line] = await once(createInterface(this.holder.stderr), 'line');
    if (line !== 'ready') throw new Error(`No network namespace could be made: ${line}`);
  }

  /** The words that run a command on this machine. */
  get enter() {
    return ['nsenter', '-t', `${this.holder.pid}`, '-n', ...(IS_ROOT ? [] : ['-U', '--preserve-credentials'])];
  }

  /** Runs a script of this folder there, with a channel for messages. */
  fork(script, args = [], env = {}) {
    const [command, ...words] = [...this.enter, process.execPath, `${import.meta.dirname}/${script}`, ...args];
    return spawn(command, words, { stdio: ['ignore', 1, 2, 'ipc'], env: { ...process.env, ...env } });
  }
}

/** Three machines on one network that reaches nothing else: two for players, and one with a DHT of their own. */
export class Wire {
  delayMs = 0;
  loss = 0;
  isCut = false;
  #random = new Random(1);
  machines = [1, 2, 3].map((host) => new Machine(`10.77.0.${host}`, (from, packet) => this.#route(from, packet)));

  static async open() {
    const wire = new Wire();
    await Promise.all(wire.machines.map((machine) => machine.ready()));
    const { address } = wire.machines[2];
    wire.testnet = wire.machines[2].fork('testnet.ts', [address]);
    const [port] = await once(wire.testnet, 'message');
    wire.env = { IGROTEKA_DHT: `${address}:${port}` };
    return wire;
  }

  forgetTraffic() {
    for (const machine of this.machines) Object.assign(machine, { sentBytes: 0, sentTo: new Set() });
  }

  close() {
    this.testnet.kill();
    for (const { holder } of this.machines) holder.kill();
  }

  #route(from, packet) {
    const to = packet.subarray(16, 20).join('.');
    from.sentBytes += packet.length;
    from.sentTo.add(to);
    if (this.isCut || this.#random.next() < this.loss) return;
    const targets = this.machines.filter((each) => each.address === to || (packet[16] === MULTICAST && each !== from));
    setTimeout(() => {
      for (const { holder } of targets) holder.stdin.write(Buffer.concat([packet], SLOT_BYTES));
    }, this.delayMs);
  }
}
