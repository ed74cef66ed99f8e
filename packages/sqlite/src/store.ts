import { resolve } from 'node:path';
import { types } from 'node:util';
import { PermanentError, usageError } from '#core/errors';
import { checkOptions } from '#core/options';
import type { Store, SyncTransaction } from '#core/store/contract';
import type { Driver } from '#sql/driver';
import { routinesOf } from '#sql/routines';
import {
  AFTER_WRITES,
  BEFORE_WRITES,
  endedTransaction,
  judgeStep,
  type SqlStoreOptions,
  sqlStore,
  stepValues,
} from '#sql/store';
import { Connection, Passed, THREAD_BYTES } from './connection.js';
import { type DatabaseSync, hasFile, loadSqlite, type SqliteDatabase } from './database.js';
import { dialect } from './dialect.js';

export type SqliteStoreOptions = SqlStoreOptions;

/** A file belongs to one app. */
const APP = '';

/**
 * Keeps events in a SQLite file, which any number of processes on one machine can share. It takes a path, which it opens
 * with `node:sqlite` on first use, or an open `node:sqlite`, better-sqlite3 or `bun:sqlite` database, which it never closes.
 *
 * @example
 * createReceiver({ store: sqliteStore('webhooks.db'), mode: 'background' });
 */
export function sqliteStore(path: string, options?: SqliteStoreOptions): Store<SyncTransaction<DatabaseSync>>;
export function sqliteStore<Database extends SqliteDatabase>(
  database: Database,
  options?: SqliteStoreOptions,
): Store<SyncTransaction<Database>>;
export function sqliteStore(given: string | SqliteDatabase, options: SqliteStoreOptions = {}): Store<unknown> {
  checkOptions('sqliteStore', options, ['lease']);
  const source = typeof given === 'string' ? checkPath(given) : checkDatabase(given);
  const connection = new Connection(source);
  const { saveStep } = routinesOf(dialect);

  const driver: Driver = {
    run: (routine, values, items) =>
      routine.readOnly
        ? connection.read((statements) => statements.run(routine, values, items))
        : connection.commit(routine, values, items),
    select: (sql, values) => connection.read((statements) => statements.select(sql, { ...values, now: Date.now() })),
    change: (sql, values) => connection.write((statements) => statements.change(sql, { ...values, now: Date.now() })),
  };

  return {
    ...sqlStore(driver, dialect, APP, options),
    durable: typeof source === 'string' ? source !== ':memory:' : hasFile(source),
    // A handle has no thread, so smaller groups would only add flushes.
    enoughBytes: typeof source === 'string' ? THREAD_BYTES : undefined,

    async transaction(lease, name, write, encode, signal) {
      if (types.isAsyncFunction(write)) throw notSynchronous();
      const { result } = await connection.write(
        (statements) => {
          // The wait for the lock may have outlasted the attempt.
          if (signal?.aborted) throw new Passed(signal.reason);
          const encoded = runStep(statements.database, write, encode);
          return judgeStep(statements.run(saveStep, stepValues(APP, lease, name, encoded)), name);
        },
        ({ commit }) => commit,
      );
      return result;
    },

    close: () => connection.close(),
  };
}

function runStep(
  database: SqliteDatabase,
  write: (database: never) => unknown,
  encode: (result: unknown) => string,
): string {
  database.exec(BEFORE_WRITES);
  let encoded: string;
  try {
    const result = write(database as never);
    // Nobody awaits it, so its rejection would end the process.
    if (result instanceof Promise) result.catch(() => {});
    if (typeof (result as PromiseLike<unknown> | undefined)?.then === 'function') throw notSynchronous();
    encoded = encode(result);
  } catch (error) {
    // SQLite rolls back by itself after some of its own errors, such as a full disk, and those are worth a retry.
    if (!String((error as { code?: unknown } | undefined)?.code).includes('SQLITE')) checkStillOpen(database);
    throw new Passed(error);
  }
  checkStillOpen(database);
  return encoded;
}

function checkStillOpen(database: SqliteDatabase): void {
  try {
    database.exec(AFTER_WRITES);
  } catch (error) {
    throw new Passed(endedTransaction(error));
  }
}

/** Permanent, since what a promise writes later is outside the transaction, and each attempt would write it again. */
function notSynchronous(): Error {
  return new PermanentError(
    'on SQLite a transaction step must be synchronous: await what it needs first, and then pass a plain function',
  );
}

function checkPath(path: string): string {
  if (!path.trim()) throw usageError('sqliteStore() was given an empty path');
  if (/^(file:|sqlite3?:|[a-z][a-z\d+]+:\/\/)/i.test(path)) {
    throw usageError("sqliteStore() takes a plain path such as 'data/webhooks.db', not a URL");
  }
  loadSqlite();
  // Resolved now, so that a later chdir cannot move the store.
  return path === ':memory:' ? path : resolve(path);
}

function checkDatabase(database: SqliteDatabase): SqliteDatabase {
  // The `sqlite3` and `sqlite` packages have both methods too, but asynchronous, and `all` on the database itself.
  if (typeof database?.prepare === 'function' && typeof database.exec === 'function' && !('all' in database)) {
    return database;
  }
  throw usageError('sqliteStore() takes a path, or an open node:sqlite, better-sqlite3 or bun:sqlite database');
}
