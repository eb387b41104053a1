import type { Random } from '#core/run/random.ts';

const DECAY = 0.05;
const WARM_UP_STEPS = 50;

/** The exports of `kernels/train.ts`. */
interface Kernel {
  memory: WebAssembly.Memory;
  WEIGHTS: WebAssembly.Global;
  BYTES: WebAssembly.Global;
  SAMPLES: WebAssembly.Global;
  BATCH: WebAssembly.Global;
  FILE: WebAssembly.Global;
  FILE_BYTES: WebAssembly.Global;
  randomise(): void;
  learn(rate: number, decay: number): number;
  write(): void;
}

export class Trainer {
  /** The unrounded weights, from which training goes on. */
  readonly state: Uint8Array;
  private readonly kernel: Kernel;
  private readonly batch: Int32Array;
  private readonly random: Random;

  constructor(code: Uint8Array<ArrayBuffer>, random: Random) {
    const imports = { train: { random: () => random.next() } };
    const kernel = new WebAssembly.Instance(new WebAssembly.Module(code), imports).exports as unknown as Kernel;
    kernel.randomise();
    this.kernel = kernel;
    this.random = random;
    this.state = new Uint8Array(kernel.memory.buffer, kernel.WEIGHTS.value, kernel.BYTES.value);
    this.batch = new Int32Array(kernel.memory.buffer, kernel.SAMPLES.value, kernel.BATCH.value * 4);
  }

  /** Learns from `total` positions drawn from `samples`, at a rate that falls from `rate` to nothing. */
  fit(samples: Int32Array, total: number, rate: number): void {
    const { batch, random } = this;
    const steps = Math.ceil(total / (batch.length / 4));
    for (let step = 0; step < steps; step++) {
      for (let to = 0; to < batch.length; to += 4) {
        const from = 4 * Math.floor((random.next() * samples.length) / 4);
        for (let word = 0; word < 4; word++) batch[to + word] = samples[from + word] as number;
      }
      this.kernel.learn(rate * Math.min((step + 1) / WARM_UP_STEPS, 1 - step / steps), DECAY);
    }
  }

  /** The mean squared error. */
  errorOn(samples: Int32Array): number {
    const { batch } = this;
    const batches = Math.min(100, Math.floor(samples.length / batch.length));
    let sum = 0;
    for (let index = 0; index < batches; index++) {
      batch.set(samples.subarray(index * batch.length, (index + 1) * batch.length));
      sum += this.kernel.learn(0, 0);
    }
    return sum / batches;
  }

  /** The file that the engine reads. */
  weights(): Uint8Array {
    const { kernel } = this;
    kernel.write();
    return new Uint8Array(kernel.memory.buffer, kernel.FILE.value, kernel.FILE_BYTES.value).slice();
  }
}
