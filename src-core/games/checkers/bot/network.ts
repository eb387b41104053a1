import type { Side } from '../board.ts';
import type { RuleSetId } from '../rule-sets.ts';

/** Every JavaScript engine has it, but TypeScript declares it only beside the DOM. */
declare const WebAssembly: {
  validate(code: Uint8Array): boolean;
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

/** The score of a position with no capture, for the side to move. */
export type Evaluate = (own: number, enemy: number, kings: number, side: Side) => number;
export type ReadFile = (name: string) => Uint8Array;

/** The exports of `scripts/checkers/kernels/evaluate.ts`. */
interface Kernel {
  memory: { buffer: ArrayBuffer };
  WEIGHTS: { value: number };
  reset(): void;
  evaluate: Evaluate;
}

/** Both give the same scores. The first is faster, and some browsers cannot run it. */
export const RELAXED_KERNEL = 'network-relaxed.wasm';
export const PLAIN_KERNEL = 'network.wasm';
export const weightsFile = (rules: RuleSetId) => `${rules}.weights`;

export function loadNetwork(read: ReadFile, rules: RuleSetId): Evaluate {
  const relaxed = read(RELAXED_KERNEL);
  const module = new WebAssembly.Module(WebAssembly.validate(relaxed) ? relaxed : read(PLAIN_KERNEL));
  const kernel = new WebAssembly.Instance(module).exports as Kernel;
  new Uint8Array(kernel.memory.buffer).set(read(weightsFile(rules)), kernel.WEIGHTS.value);
  kernel.reset();
  return kernel.evaluate;
}
