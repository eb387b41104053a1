import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Chromium's lock is a file on Windows, and elsewhere a symbolic link, which FAT and some shares cannot hold. */
function canHoldLock(folder: string): boolean {
  const trial = join(folder, `lock-trial-${randomUUID()}`);
  try {
    mkdirSync(folder, { recursive: true });
    if (process.platform === 'win32') writeFileSync(trial, '');
    else symlinkSync('nowhere', trial);
    unlinkSync(trial);
    return true;
  } catch {
    return false;
  }
}

/**
 * Where Chromium keeps its files and its single-instance lock: a place for each data folder. It is tried first, since
 * Electron answers alike when another instance holds the lock and when no lock can be made.
 */
export function profileFolder(dataDir: string, userData: string): string | undefined {
  const name = createHash('sha256').update(dataDir).digest('hex').slice(0, 16);
  return [join(dataDir, 'electron'), join(userData, 'profiles', name)].find(canHoldLock);
}
