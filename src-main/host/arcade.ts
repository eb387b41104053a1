import { join } from 'node:path';
import type { Problem } from '#core/result.ts';
import type { Game } from '#core/run/game.ts';
import { Library } from '../library/library.ts';
import { isDamage, isDiskTrouble } from '../storage/connection.ts';
import { writeAtomically } from '../storage/files.ts';
import { describeError } from '../storage/log.ts';
import { readAllTables } from '../storage/records.ts';
import { Store } from '../storage/store.ts';
import { formatTables, HISCORES_FILE } from '../storage/table-text.ts';

/** Data with a file of its own, too large for automatic backups. It travels in full backups, as tables named `library…`. */
export interface Attachment {
  addTo(backupPath: string): Promise<void>;
  /** Leaves its data alone if the backup holds none. */
  restoreFrom(backupPath: string): Promise<void>;
  close(): Promise<void>;
}

/** A data folder and the games whose runs it holds: what the window's calls and the subcommands both work on. */
export class Arcade {
  readonly store: Store;
  readonly games: readonly Game[];
  readonly library: Library;
  readonly attachments: Attachment[] = [];
  private fileWork: Promise<unknown> = Promise.resolve();

  constructor(dataDir: string, games: readonly Game[]) {
    this.store = new Store(dataDir);
    this.games = games;
    this.library = new Library(dataDir, (message) => this.store.log(message));
    this.attachments.push(this.library);
  }

  findGame(id: string): Game | undefined {
    return this.games.find((game) => game.id === id);
  }

  path(fileName: string): string {
    return join(this.store.dataDir, fileName);
  }

  /** Work on the folder's files takes turns, so that an older write never lands on a newer one. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.fileWork.then(work);
    this.fileWork = result.catch(() => {});
    return result;
  }

  /** Never rejects: the tables themselves are safe, and the file is written again at each start. */
  writeHiscores(): Promise<unknown> {
    return this.inTurn(async () => {
      if (this.store.obstacle) return;
      await writeAtomically(this.path(HISCORES_FILE), formatTables(readAllTables(this.store.db, this.games)));
    }).catch((error) => this.store.log(`${HISCORES_FILE} was not written: ${String(error)}`));
  }

  /** Turns a failure into what the player is told. Damage to the database is mended on the way. */
  explain(error: unknown): Problem {
    const { store } = this;
    if (isDiskTrouble(error)) return { code: 'cannot-write' };
    store.log(describeError(error));
    if (!isDamage(error)) return { code: 'internal' };
    store.recoverIfDamaged();
    return store.obstacle ? { code: 'cannot-write' } : (store.recoveries.at(-1) ?? { code: 'internal' });
  }

  async close(): Promise<void> {
    await this.fileWork;
    for (const attachment of this.attachments) await attachment.close();
    this.store.close();
  }
}
