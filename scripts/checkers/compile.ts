import { join } from 'node:path';
import asc from 'assemblyscript/asc';

/** Compiles a file of `kernels/` to WebAssembly. */
export async function compileKernel(name: string, features: string[]): Promise<Uint8Array<ArrayBuffer>> {
  let binary = new Uint8Array();
  const options = ['-O3', '--noAssert', '--runtime', 'stub', '--use', 'abort=', '-o', 'kernel.wasm'];
  const { error, stderr } = await asc.main(
    [`${name}.ts`, '--baseDir', join(import.meta.dirname, 'kernels'), '--enable', features.join(), ...options],
    {
      writeFile(_, contents) {
        if (typeof contents !== 'string') binary = Uint8Array.from(contents);
      },
    },
  );
  if (error) throw new Error(`${name}.ts does not compile:\n${stderr}`);
  return binary;
}
