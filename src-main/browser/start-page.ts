import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OWNER_ONLY } from '../storage/data-folder.ts';

const FILE_NAME = 'browser-start.html';

export interface StartPage {
  path: string;
  remove(): void;
}

/**
 * Every account on the machine can read a command line, and the address holds the secret. So a browser is given a
 * private file that leads on to the address. Undefined if no disk takes the file.
 */
export function writeStartPage(address: string, dataDir: string): StartPage | undefined {
  function writeIn(folder: string, toRemove = join(folder, FILE_NAME)) {
    const path = join(folder, FILE_NAME);
    const page = `<!doctype html><title>Igroteka</title><body style="background: #000">
<script>location.replace(${JSON.stringify(address)})</script>`;
    rmSync(path, { force: true });
    writeFileSync(path, page, { mode: OWNER_ONLY.file, flag: 'wx' });
    return { path, remove: () => rmSync(toRemove, { recursive: true, force: true }) };
  }

  try {
    // The first choice, since a confined browser has a temporary folder of its own.
    return writeIn(dataDir);
  } catch {
    try {
      const folder = mkdtempSync(join(tmpdir(), 'igroteka-'));
      return writeIn(folder, folder);
    } catch {
      return undefined;
    }
  }
}
