import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Chromium's limit on the message that a second instance sends on Linux and macOS. */
const MAX_MESSAGE_BYTES = 32 * 1024;

function isHeld(lock: string): boolean {
  try {
    return process.kill(Number(readFileSync(lock, 'utf8')), 0);
  } catch {
    return false;
  }
}

/** Takes the lock of a `userData` folder, or else leaves `data` for the process that holds it. */
export function takeLock(userData: string, data: unknown, onSecond: (data: unknown) => void): boolean {
  const lock = join(userData, 'lock');
  if (isHeld(lock)) {
    const message = JSON.stringify(data);
    if (Buffer.byteLength(message) > MAX_MESSAGE_BYTES) throw new Error('additionalData is too large');
    const draft = join(userData, `draft-${process.pid}`);
    writeFileSync(draft, message);
    renameSync(draft, join(userData, `message-${process.pid}`));
    return false;
  }
  writeFileSync(lock, String(process.pid));
  process.on('exit', () => rmSync(lock, { force: true }));
  setInterval(() => {
    for (const name of readdirSync(userData).filter((each) => each.startsWith('message-'))) {
      onSecond(JSON.parse(readFileSync(join(userData, name), 'utf8')));
      rmSync(join(userData, name));
    }
  }, 50);
  return true;
}
