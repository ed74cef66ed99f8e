import { WebhookError } from '#core/errors';
import type { Awaitable } from '#core/store/contract';
import type { Routine, Values } from '#sql/driver';
import { CREATE_VERSION_TABLE, migrations, needsMigration, SAVE_VERSION, SELECT_VERSION } from '#sql/schema';
import { CommitThread } from './commit-thread.js';
import { openFile, type SqliteDatabase, scalar } from './database.js';
import { dialect } from './dialect.js';
import { Statements } from './statements.js';

/** Under the core's deadline, so that the log names the lock as the cause. */
const LOCK_PATIENCE = 4000;
const LONGEST_PAUSE = 16;
const FULL = 2;
/** On macOS, only fullfsync reaches the disk. */
const DURABLE = 'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON';
/** Rarer checkpoints write a busy index page once where they would have written it many times. */
const OWN_FILE = 'PRAGMA wal_autocheckpoint = 8000; PRAGMA cache_size = -32000';
/** Groups form only under load, so a quiet app with usual bodies never starts the thread. */
const SMALLEST_THREAD_GROUP = 8;
/** Bodies of this size in all take longer to write than to flush, so they are worth the thread however few they are. */
export const THREAD_BYTES = 2 ** 20;

/** Another connection holds the file, or the handle's owner is in the middle of a transaction or a query. */
const BUSY = /is locked|locking protocol|(within|inside) a transaction|is busy executing|statements in progress/;

/** An error that is not the store's own, and so is neither retried nor reworded. */
export class Passed {
  readonly error: unknown;

  constructor(error: unknown) {
    this.error = error;
  }
}

/** Opens a database on first use, and runs transactions on it without ever blocking on a lock. */
export class Connection {
  readonly #source: string | SqliteDatabase;
  #opened: ReturnType<typeof openFile> | undefined;
  #statements: Statements | undefined;
  #thread: CommitThread | undefined;
  #threadRefused = false;
  #writesWaiting = 0;

  constructor(source: string | SqliteDatabase) {
    this.#source = source;
  }

  read<Result>(work: (statements: Statements) => Result): Promise<Result> {
    return this.#untilUnlocked(() => this.#attempt(work));
  }

  /** Commits what `work` does, or rolls it back if it throws or `keep` says no. */
  write<Result>(work: (statements: Statements) => Result, keep?: (result: Result) => boolean): Promise<Result> {
    return this.#untilUnlocked(async () => {
      const threadsWork = this.#thread?.settled;
      if (threadsWork) {
        this.#writesWaiting++;
        await threadsWork;
        this.#writesWaiting--;
      }
      return this.#attempt((statements) => inTransaction(statements.database, () => work(statements), keep));
    });
  }

  /** Commits a routine. A large group, on a file that we opened, is committed off the event loop. */
  commit<Row>(routine: Routine, values: Values, items?: readonly Values[]): Promise<Row[]> {
    const thread = items && isLarge(items) ? this.#startThread() : undefined;
    if (!items || !thread?.ready) return this.write((statements) => statements.run<Row>(routine, values, items));
    return this.#untilUnlocked(async () => {
      // The two connections take turns in order, or the thread would starve the other of the lock.
      if (this.#writesWaiting > 0) await thread.settled;
      return (await thread.commit(this.#attempt((statements) => statements.script(routine, values, items)))) as Row[];
    });
  }

  async close(): Promise<void> {
    const thread = this.#thread;
    this.#thread = undefined;
    this.#opened?.close();
    this.#opened = undefined;
    this.#statements = undefined;
    await thread?.close();
  }

  #startThread(): CommitThread | undefined {
    const path = this.#source;
    if (!this.#statements || typeof path !== 'string' || path === ':memory:') return undefined;
    try {
      if (!this.#threadRefused) this.#thread ??= new CommitThread(path, `${DURABLE}; ${OWN_FILE}`);
    } catch {
      // Node's permission model, or the system's limit on threads. The main connection does the work instead.
      this.#threadRefused = true;
    }
    return this.#thread;
  }

  async #untilUnlocked<Result>(attempt: () => Awaitable<Result>): Promise<Result> {
    const giveUpAt = performance.now() + LOCK_PATIENCE;
    for (let pause = 1; ; pause = Math.min(pause * 2, LONGEST_PAUSE)) {
      try {
        return await attempt();
      } catch (error) {
        if (error instanceof Passed) throw error.error;
        if (error instanceof WebhookError) throw error;
        const { message } = error as Error;
        if (!BUSY.test(message)) throw new WebhookError('unavailable', `SQLite failed: ${message}`, { cause: error });
        if (performance.now() >= giveUpAt) {
          const hint = 'Another process holds the file, or the app has left a transaction open on the same handle.';
          throw new WebhookError('unavailable', `SQLite stayed locked for ${LOCK_PATIENCE / 1000} s`, { hint });
        }
      }
      await new Promise((resolve) => setTimeout(resolve, Math.random() * pause));
    }
  }

  #attempt<Result>(work: (statements: Statements) => Result): Result {
    const source = this.#source;
    if (typeof source !== 'string') return borrow(source, () => work(this.#ready(source)));
    this.#opened ??= openFile(source);
    return work(this.#ready(this.#opened));
  }

  #ready(database: SqliteDatabase): Statements {
    if (this.#statements) return this.#statements;
    const outdated = needsMigration(versionOf(database));
    database.exec(`PRAGMA journal_mode = WAL; ${DURABLE}`);
    if (this.#opened) database.exec(OWN_FILE);
    if (outdated) inTransaction(database, () => migrate(database));
    this.#statements = new Statements(database);
    return this.#statements;
  }
}

function isLarge(items: readonly Values[]): boolean {
  if (items.length >= SMALLEST_THREAD_GROUP) return true;
  return items.reduce((bytes, { body }) => bytes + ((body as Uint8Array | undefined)?.length ?? 0), 0) >= THREAD_BYTES;
}

/** BEGIN fails inside a transaction that the handle's owner has open, so nothing of ours can join one. */
function inTransaction<Result>(
  database: SqliteDatabase,
  work: () => Result,
  keep: (result: Result) => boolean = () => true,
): Result {
  database.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    database.exec(keep(result) ? 'COMMIT' : 'ROLLBACK');
    return result;
  } catch (error) {
    try {
      database.exec('ROLLBACK');
    } catch {
      // After some errors, a full disk among them, SQLite has already rolled back.
    }
    throw error;
  }
}

/** The owner of a handle may change its settings at any time, and gets them back after each of our calls. */
function borrow<Result>(database: SqliteDatabase, work: () => Result): Result {
  // A write that the owner is still iterating over refuses this. BEGIN would join it, and our ROLLBACK would undo it.
  database.exec('SAVEPOINT bona_fide_probe; RELEASE bona_fide_probe');
  let restore = `PRAGMA busy_timeout = ${Number(scalar(database, 'PRAGMA busy_timeout'))}`;
  database.exec('PRAGMA busy_timeout = 0');
  try {
    const synchronous = Number(scalar(database, 'PRAGMA synchronous'));
    database.exec(`PRAGMA synchronous = ${Math.max(synchronous, FULL)}`);
    restore += `; PRAGMA synchronous = ${synchronous}`;
    return work();
  } finally {
    database.exec(restore);
  }
}

function versionOf(database: SqliteDatabase): number {
  const exists = scalar(database, "SELECT 1 FROM sqlite_master WHERE name = 'bona_fide_schema'");
  return exists ? Number(scalar(database, SELECT_VERSION)) : 0;
}

function migrate(database: SqliteDatabase): void {
  // Another process may have migrated before this one got the lock.
  const version = versionOf(database);
  if (!needsMigration(version)) return;
  for (const sql of [CREATE_VERSION_TABLE, ...migrations(dialect).slice(version), SAVE_VERSION]) database.exec(sql);
}
