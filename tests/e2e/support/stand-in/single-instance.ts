import { readdirSync, readFileSync, readlinkSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Chromium's limit on the message that a second instance sends on Linux and macOS. */
const MAX_MESSAGE_BYTES = 32 * 1024;

/** As Chromium's: a file on Windows, and elsewhere a symbolic link. */
const [writeLock, readLock] =
  process.platform === 'win32'
    ? [(lock: string, pid: string) => writeFileSync(lock, pid), (lock: string) => readFileSync(lock, 'utf8')]
    : [(lock: string, pid: string) => symlinkSync(pid, lock), (lock: string) => readlinkSync(lock)];

function isHeld(lock: string): boolean {
  try {
    return process.kill(Number(readLock(lock)), 0);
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
  try {
    rmSync(lock, { force: true });
    writeLock(lock, String(process.pid));
  } catch {
    // Electron answers LOCK_ERROR just as it does PROCESS_NOTIFIED (electron_api_app.cc).
    return false;
  }
  process.on('exit', () => rmSync(lock, { force: true }));
  setInterval(() => {
    for (const name of readdirSync(userData).filter((each) => each.startsWith('message-'))) {
      onSecond(JSON.parse(readFileSync(join(userData, name), 'utf8')));
      rmSync(join(userData, name));
    }
  }, 50);
  return true;
}
