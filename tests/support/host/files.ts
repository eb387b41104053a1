import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import iconv from 'iconv-lite';

/** A text as editors on different systems save it. */
export function savedEveryWay(text: string): [how: string, bytes: Buffer][] {
  const encodings = [
    ['utf8', false],
    ['utf8', true],
    ['utf16le', true],
    ['utf16be', true],
    ['windows-1251', false],
    ['cp866', false],
  ] as const;
  return encodings.flatMap(([encoding, addBOM]) =>
    ['\n', '\r\n', '\r', '\n\n'].map((lineEnd): [string, Buffer] => [
      `${encoding}${addBOM ? ' with a BOM' : ''}, ${JSON.stringify(lineEnd)}`,
      Buffer.from(iconv.encode(text.replaceAll('\n', lineEnd), encoding, { addBOM })),
    ]),
  );
}

/** The file cut short, or with a few of its bytes changed. */
export function mangled(bytes: Uint8Array): fc.Arbitrary<Buffer> {
  const place = fc.noBias(fc.nat(bytes.length - 1));
  const changes = fc.array(fc.tuple(place, fc.noBias(fc.nat(255))), { minLength: 1, maxLength: 4 });
  return fc.oneof(
    place.map((length) => Buffer.from(bytes.subarray(0, length))),
    changes.map((each) => each.reduce((copy, [at, byte]) => copy.fill(byte, at, at + 1), Buffer.from(bytes))),
  );
}

/** A full disk, on Linux: the kernel refuses the process any write past this size in any file, root or not. */
export function limitFileSize(pid: number, bytes: number | 'unlimited'): void {
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
}
