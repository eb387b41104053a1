import { chmodSync, mkdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const DATABASE_FILE = 'igroteka.db';
export const JOURNAL_FILE = 'igroteka.journal';
export const OWNER_ONLY = { folder: 0o700, file: 0o600 };

const STICKY = 0o1000;

/** Makes a folder, or closes an existing one to other accounts. Windows goes by the profile's own access lists. */
export function makePrivateFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: OWNER_ONLY.folder });
  const { mode } = statSync(path);
  // A sticky folder, such as /tmp, is everybody's.
  if (process.platform === 'win32' || mode & STICKY) return;
  try {
    if (mode & 0o077) chmodSync(path, mode & OWNER_ONLY.folder);
  } catch {
    // It is another account's, or on a disk that has no permissions.
  }
}

/** A folder of its own inside Electron's `userData`, which Chromium fills with caches. */
export function defaultDataDir(env = process.env, platform = process.platform, home = homedir()): string {
  if (env.PORTABLE_EXECUTABLE_DIR) return join(env.PORTABLE_EXECUTABLE_DIR, 'Igroteka-data');
  if (platform === 'win32') return join(env.APPDATA || join(home, 'AppData', 'Roaming'), 'Igroteka', 'data');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'Igroteka', 'data');
  return join(env.XDG_CONFIG_HOME || join(home, '.config'), 'Igroteka', 'data');
}
