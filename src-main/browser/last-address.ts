import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Launch } from '#core/host-api.ts';

// The data folder holds the address of the browser shell that serves it. One that is killed leaves the file behind.
const pathIn = (dataDir: string) => join(dataDir, 'browser-address.txt');

export function lastAddress(dataDir: string): URL | undefined {
  try {
    const url = new URL(readFileSync(pathIn(dataDir), 'utf8'));
    return url.protocol === 'http:' && url.hostname === '127.0.0.1' ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Writes the address to the data folder. Returns a function that removes the file. */
export function noteAddress(dataDir: string, address: string): () => void {
  try {
    writeFileSync(pathIn(dataDir), address, { mode: 0o600 });
  } catch {
    // The host tells the player about a folder that cannot be written.
    return () => {};
  }
  return () => {
    if (lastAddress(dataDir)?.href === address) rmSync(pathIn(dataDir), { force: true });
  };
}

/** True if a shell is running at that address and has passed the launch to its window. */
export function handOver(address: URL, launch: Launch): Promise<boolean> {
  return fetch(new URL('launch', address), {
    method: 'POST',
    headers: { origin: address.origin },
    body: JSON.stringify(launch),
    signal: AbortSignal.timeout(10_000),
  })
    .then(async (response) => (await response.json()) === true)
    .catch(() => false);
}
