import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import BetterSqlite3 from 'better-sqlite3';
import { PermanentError, type Store, type SyncTransaction } from 'bona-fide-webhooks';
import { sqliteStore } from 'bona-fide-webhooks/sqlite';
import { describe, expect, expectTypeOf, it, onTestFinished, vi } from 'vitest';
import { closing, temporaryFile } from './backends.js';
import { claim, event, HOUR, ids, inEnvelope, key, list, put, tick } from './events.js';

const handles: Record<string, (path: string) => DatabaseSync> = {
  'node:sqlite': (path) => new DatabaseSync(path, { timeout: 5000 }),
  'better-sqlite3': (path) => new BetterSqlite3(path) as unknown as DatabaseSync,
};

const pragma = (database: DatabaseSync, name: string) =>
  Object.values(database.prepare(`PRAGMA ${name}`).get() ?? {})[0];

describe.each(Object.entries(handles))('on a handle from %s', (_, open) => {
  async function prepare() {
    const path = temporaryFile();
    const database = closing(open(path));
    database.exec('CREATE TABLE effects (n integer PRIMARY KEY)');
    const store = sqliteStore(database);
    const lease = await put(store, event('running'), 'running');
    const step = (write: () => unknown) => store.transaction?.(lease, 'step', write, String);
    const traces = async () => [
      ...database.prepare('SELECT n FROM effects').all(),
      ...((await store.get(lease))?.steps ?? []),
    ];
    return { path, database, store, step, traces };
  }

  it('keeps a delivery out of a transaction that the app then rolls back', async () => {
    const { database, store } = await prepare();
    database.exec('BEGIN; INSERT INTO effects VALUES (1)');
    const added = store.add([event('a')]);
    expect(await Promise.race([added, tick().then(() => 'waiting')])).toBe('waiting');
    database.exec('ROLLBACK');
    await added;
    expect(await store.get(key('a'))).toMatchObject({ state: 'pending' });
    expect(database.prepare('SELECT n FROM effects').all()).toEqual([]);
  });

  it('keeps the rows of a write that the app is still iterating over', async () => {
    const { database, store } = await prepare();
    const rows = database.prepare('INSERT INTO effects VALUES (1), (2), (3) RETURNING n').iterate();
    rows.next();
    const added = store.add([event('a')]);
    await tick();
    expect([...rows]).toHaveLength(2);
    await added;
    expect(await store.get(key('a'))).toMatchObject({ state: 'pending' });
    expect(database.prepare('SELECT n FROM effects').all()).toHaveLength(3);
  });

  it("waits for another connection's lock without blocking the event loop", async () => {
    const { path, store } = await prepare();
    const other = closing(new DatabaseSync(path));
    other.exec('BEGIN IMMEDIATE');
    const added = store.add([event('a')]);
    await tick();
    other.exec('COMMIT');
    await added;
    expect(ids(await claim(store))).toEqual(['a']);
  });

  it("commits in full whatever the app has set, and gives the app's settings back", async () => {
    const { database, step } = await prepare();
    database.exec('PRAGMA synchronous = OFF; PRAGMA busy_timeout = 1234');
    const settings = () => ['journal_mode', 'synchronous', 'busy_timeout'].map((name) => pragma(database, name)).join();
    expect(await step(settings)).toBe('wal,2,0');
    expect(settings()).toBe('wal,0,1234');
  });

  it('refuses an async step without calling it', async () => {
    const { database, step, traces } = await prepare();
    let called = false;
    const write = async () => {
      called = true;
      database.exec('INSERT INTO effects VALUES (1)');
    };
    await expect(step(write)).rejects.toThrow('must be synchronous');
    expect([called, await traces()]).toEqual([false, []]);
  });

  it('rolls back a step that returns a promise', async () => {
    const { database, step, traces } = await prepare();
    const write = () => {
      database.exec('INSERT INTO effects VALUES (1)');
      return Promise.reject(new Error('unheard'));
    };
    await expect(step(write)).rejects.toThrow('must be synchronous');
    expect(await traces()).toEqual([]);
  });

  it.each([
    ['returns a promise', () => Promise.resolve()],
    ['commits', (database) => database.exec('COMMIT')],
    ['commits and then throws', (database) => [database.exec('COMMIT'), expect.unreachable()]],
  ])('fails a step for good that %s, since a retry would repeat its writes', async (_, write) => {
    const { step } = await prepare();
    await expect(step(write)).rejects.toBeInstanceOf(PermanentError);
  });

  it('marks no step that swallowed an error which rolled it back', async () => {
    const { database, step, traces } = await prepare();
    const write = () => expect(() => database.exec('INSERT OR ROLLBACK INTO effects VALUES (1), (1)')).toThrow();
    await expect(step(write)).rejects.toThrow('caught an SQL error');
    expect(await traces()).toEqual([]);
  });

  it('fails whole while the database is full, and works again once there is room', async () => {
    const { database, store } = await prepare();
    database.exec(`PRAGMA max_page_count = ${pragma(database, 'page_count')}`);
    const events = [event('a'), event('b', { body: Buffer.alloc(100_000) })];
    await expect(store.add(events)).rejects.toMatchObject({
      code: 'unavailable',
      message: expect.stringContaining('full'),
    });
    expect(await list(store, { state: 'pending' })).toEqual([]);
    database.exec('PRAGMA max_page_count = 100000');
    await store.add(events);
    expect(ids(await claim(store))).toEqual(['a', 'b']);
  });

  it('leaves the handle open', async () => {
    const { database, store } = await prepare();
    await store.close();
    expect(pragma(database, 'journal_mode')).toBe('wal');
  });

  it.each([':memory:', ''])('knows that %j is not durable', (name) => {
    expect(sqliteStore(closing(open(name))).durable).toBe(false);
  });
});

describe('on a path', () => {
  it('makes its folder and files on first use, for their owner alone', async () => {
    const folder = `${temporaryFile()}.d`;
    const path = join(folder, 'Zoë #1?', 'webhooks.db');
    const store = closing(sqliteStore(path));
    expect(existsSync(folder)).toBe(false);
    await store.add([event('a')]);
    if (process.platform === 'win32') return;
    expect(['', '-wal', '-shm'].map((ending) => statSync(path + ending).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
  });

  it('commits in full, to a write-ahead log', async () => {
    const store = closing(sqliteStore(temporaryFile()));
    const settings = (database: DatabaseSync) => [pragma(database, 'journal_mode'), pragma(database, 'synchronous')];
    expect(await store.transaction?.(await put(store, event('a'), 'running'), 'step', settings, String)).toBe('wal,2');
  });

  it('writes nothing when there is nothing to do', async () => {
    const path = temporaryFile();
    const store = closing(sqliteStore(path));
    await put(store, event('a'), 'ignored');
    await put(store, inEnvelope('e', 1), 'running');
    await store.add([inEnvelope('e', 2)]);
    const before = readFileSync(`${path}-wal`);
    await Promise.all([claim(store), store.reap(), store.prune({ olderThan: HOUR, limit: 10 })]);
    await store.replay({ state: 'ignored', types: ['other'] }, { fresh: false });
    await store.add([inEnvelope('e', 2)]);
    expect(readFileSync(`${path}-wal`).equals(before)).toBe(true);
  });

  it('waits 4 s for a lock and no longer, and says what to look for', async () => {
    const path = temporaryFile();
    const store = closing(sqliteStore(path));
    await store.reap();
    closing(new DatabaseSync(path)).exec('BEGIN IMMEDIATE');
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const failed = vi.fn();
    Promise.resolve(store.add([event('a')])).catch(failed);
    await vi.advanceTimersByTimeAsync(3950);
    expect(failed).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(100);
    expect(failed.mock.lastCall?.[0]).toMatchObject({
      code: 'unavailable',
      hint: expect.stringContaining('Another process'),
    });
  });

  it('leaves alone a file that is no database', async () => {
    const path = temporaryFile();
    writeFileSync(path, 'notes\n'.repeat(100));
    await expect(closing(sqliteStore(path)).add([event('a')])).rejects.toThrow('not a database');
    expect(readFileSync(path, 'utf8')).toBe('notes\n'.repeat(100));
  });

  it('works in :memory:, which is not durable', async () => {
    const store = closing(sqliteStore(':memory:'));
    await store.add([event('a')]);
    expect([store.durable, ids(await claim(store)), existsSync(':memory:')]).toEqual([false, ['a'], false]);
  });

  it('names the way out where node:sqlite is missing', () => {
    const spy = vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined);
    onTestFinished(() => spy.mockRestore());
    expect(() => sqliteStore('webhooks.db')).toThrow(/Node 22.*better-sqlite3/);
  });
});

it('returns numbers from a handle that is set to return BigInts', async () => {
  const store = sqliteStore(closing(new BetterSqlite3(temporaryFile())).defaultSafeIntegers());
  expect((await put(store, event('a'), 'done')).attempt).toBe(1);
  expect((await store.stats({})).counts.done).toBe(1);
});

it.each([
  [undefined, {}, 'takes a path'],
  [' ', {}, 'empty path'],
  ['file:webhooks.db', {}, 'not a URL'],
  ['postgres://localhost/app', {}, 'not a URL'],
  [{ exec() {}, prepare() {}, all() {} }, {}, 'better-sqlite3'],
  ['webhooks.db', { leas: 1000 }, 'no option "leas"'],
  ['webhooks.db', { lease: 99 }, 'milliseconds'],
  ['webhooks.db', { lease: 24 * HOUR + 1 }, "to '1d'"],
])('refuses %j with %j', (source, options, message) => {
  expect(() => sqliteStore(source as string, options as object)).toThrow(message);
});

it('takes a lease from 100 ms to a day', () => {
  expect([100, '1d', undefined].map((lease) => sqliteStore('webhooks.db', { lease }).lease)).toEqual([
    100,
    24 * HOUR,
    30_000,
  ]);
});

it("types a step's connection as the handle that was given", () => {
  expectTypeOf(sqliteStore(':memory:')).toEqualTypeOf<Store<SyncTransaction<DatabaseSync>>>();
  expectTypeOf(sqliteStore(new BetterSqlite3())).toEqualTypeOf<Store<SyncTransaction<BetterSqlite3.Database>>>();
});
