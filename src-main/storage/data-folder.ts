import { homedir } from 'node:os';
import { join } from 'node:path';

export const DATABASE_FILE = 'igroteka.db';

/** A folder of its own inside Electron's `userData`, which Chromium fills with caches. */
export function defaultDataDir(env = process.env, platform = process.platform, home = homedir()): string {
  if (env.PORTABLE_EXECUTABLE_DIR) return join(env.PORTABLE_EXECUTABLE_DIR, 'Igroteka-data');
  if (platform === 'win32') return join(env.APPDATA || join(home, 'AppData', 'Roaming'), 'Igroteka', 'data');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'Igroteka', 'data');
  return join(env.XDG_CONFIG_HOME || join(home, '.config'), 'Igroteka', 'data');
}
