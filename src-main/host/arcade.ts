import { join } from 'node:path';
import { type Result, refuse } from '#core/result.ts';
import type { Game } from '#core/run/game.ts';
import { Library } from '../library/library.ts';
import { isDamage, isDiskTrouble } from '../storage/connection.ts';
import { writeAtomically } from '../storage/files.ts';
import { describeError } from '../storage/log.ts';
import { readAllTables } from '../storage/records.ts';
import { SerialQueue } from '../storage/serial-queue.ts';
import { Store, type StoreOptions } from '../storage/store.ts';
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
  /** The runs that this process's windows have started or resumed. */
  readonly playedRuns = new Set<string>();
  private readonly fileWork = new SerialQueue();

  constructor(dataDir: string, games: readonly Game[], options?: StoreOptions) {
    this.store = new Store(dataDir, games, options);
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
    return this.fileWork.add(work);
  }

  /** Never rejects: the tables themselves are safe, and the file is written again at each start. */
  writeHiscores(): Promise<unknown> {
    return this.inTurn(async () => {
      if (this.store.obstacle || this.store.isInMemory) return;
      await writeAtomically(this.path(HISCORES_FILE), formatTables(readAllTables(this.store.db, this.games)));
    }).catch((error) => this.store.log(`${HISCORES_FILE} was not written: ${String(error)}`));
  }

  /** Never rejects. Work that meets damage is done again once the damage is mended. */
  async attempt<T>(work: () => Result<T> | Promise<Result<T>>, mended = false): Promise<Result<T>> {
    try {
      return await work();
    } catch (error) {
      if (isDiskTrouble(error)) return refuse('cannot-write');
      this.store.log(describeError(error));
      if (mended || !isDamage(error)) return refuse('internal');
      await this.store.recover();
      return this.attempt(work, true);
    }
  }

  async close(): Promise<void> {
    await this.fileWork.add(() => {});
    for (const attachment of this.attachments) await attachment.close();
    await this.store.close();
  }
}
