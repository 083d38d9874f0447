// Text that has been deleted or overwritten must not linger in the database's files.
import type { Engine } from './engine.ts';
import { readFact } from './facts.ts';
import type { Queries } from './schema.ts';

const QUIET_MS = 2000;
/** Nothing is served while a file is rewritten, so a larger one waits for a longer lull: 1 GB for 17 minutes. */
const QUIET_MS_A_BYTE = 0.001;

export class Scrubber {
  readonly #files: Engine['files'];
  readonly #database: Queries;
  #timer: NodeJS.Timeout | undefined;
  #wroteAt = 0;
  #isClosed = false;

  constructor({ files }: Engine, database: Queries) {
    this.#files = files;
    this.#database = database;
  }

  /** A removal is cleared from the log at once. The rest waits for a lull. */
  async afterWrite(hasRemoved: boolean): Promise<void> {
    if (!this.#files) return;
    this.#wroteAt = performance.now();
    if (hasRemoved) await this.#files.emptyLog(this.#database).catch(() => false);
    this.#lookLater();
  }

  /** Resolves to false if it must be tried again: the disk may be full, or another process may be reading. */
  async scrub(mayRewrite: boolean): Promise<boolean> {
    const [files, database] = [this.#files, this.#database];
    if (!files) return true;
    try {
      const removal = await readFact(database, 'last removal');
      if (removal !== undefined && mayRewrite) {
        await files.rewrite(database);
        // Another process may have removed more meanwhile.
        await database
          .deleteFrom('facts')
          .where('name', '=', 'last removal')
          .where('value', '=', removal)
          .execute();
      }
      return (await files.emptyLog(database)) && (removal === undefined || mayRewrite);
    } catch {
      // A rewrite that failed waits for another whole lull.
      this.#wroteAt = performance.now();
      return false;
    }
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  #lookLater(): void {
    if (this.#isClosed) return;
    this.#timer = this.#timer?.refresh() ?? setTimeout(() => void this.#look(), QUIET_MS).unref();
  }

  async #look(): Promise<void> {
    const isLongLull = performance.now() - this.#wroteAt > (this.#files?.bytes() ?? 0) * QUIET_MS_A_BYTE;
    if (!(await this.scrub(isLongLull))) this.#lookLater();
  }
}
