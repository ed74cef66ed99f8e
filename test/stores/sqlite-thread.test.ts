import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { sqliteStore } from 'bona-fide-webhooks/sqlite';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createWriter } from '#core/store/writer';
import { CommitThread } from '../../packages/sqlite/src/commit-thread.js';
import { closing, temporaryFile } from './backends.js';
import { event } from './events.js';

let made = 0;
const group = (size = 8) => Array.from({ length: size }, () => event(`evt_${String(++made).padStart(6, '0')}`));

/** A store whose thread has started, and a second connection to its file. */
async function underLoad() {
  const path = temporaryFile();
  const store = closing(sqliteStore(path));
  const commit = vi.spyOn(CommitThread.prototype, 'commit');
  onTestFinished(() => commit.mockRestore());
  await vi.waitFor(async () => {
    await store.add(group());
    expect(commit).toHaveBeenCalled();
  }, 20_000);
  commit.mockClear();
  const other = new DatabaseSync(path);
  onTestFinished(() => void (other.isOpen && other.close()));
  const count = () => other.prepare('SELECT count(*) AS count FROM bona_fide_events').get()?.count;
  return { path, store, commit, other, count };
}

it('commits a group of 8 on the thread, and one of 7 at once, each before it resolves', async () => {
  const { store, commit, count } = await underLoad();
  const before = count();
  await store.add(group(7));
  expect([commit.mock.calls.length, count()]).toEqual([0, before + 7]);
  await store.add(group(8));
  expect([commit.mock.calls.length, count()]).toEqual([1, before + 15]);
});

it('hands the thread each MiB of bodies before the turn ends, and stores them whole', async () => {
  const { store, commit } = await underLoad();
  const writer = createWriter(store);
  const events = group(7).map((one, index) => ({ ...one, body: Buffer.alloc(2 ** 19, index) }));
  const added = Promise.all(events.map(writer.add));
  expect(commit).toHaveBeenCalledTimes(3);
  await added;
  expect(commit).toHaveBeenCalledTimes(3);
  for (const one of events) expect(one.body.equals((await store.get(one)).body)).toBe(true);
});

it('writes one group for a turn on a handle, which has no thread', async () => {
  const database = new DatabaseSync(temporaryFile());
  onTestFinished(() => database.close());
  const store = sqliteStore(database);
  const add = vi.spyOn(store, 'add');
  const writer = createWriter(store);
  await Promise.all(group(4).map((one) => writer.add({ ...one, body: Buffer.alloc(2 ** 20) })));
  expect(add).toHaveBeenCalledOnce();
});

it('claims and finishes a group on the thread, with its exact bytes and its token checks', async () => {
  const { store, commit } = await underLoad();
  const events = group().map((one, index) => ({ ...one, body: Buffer.from([9, 0, 255, index, 9]).subarray(1, 4) }));
  await store.add(events);
  const claims = await store.claimEach(events);
  expect(claims.map(({ body }) => [...body])).toEqual(events.map(({ body }) => [...body]));
  const updates = claims.map((claim, index) => ({
    ...claim,
    token: index === 3 ? 'lost' : claim.token,
    state: 'done',
    delay: 0,
    error: null,
    refund: false,
  }));
  expect(await store.update(updates)).toEqual(events.map((_, index) => index !== 3));
  expect(commit).toHaveBeenCalledTimes(3);
});

it('rolls a failed group back whole, and goes on', async () => {
  const { store, count } = await underLoad();
  const before = count();
  await expect(store.add([...group(), { ...event('evt_z'), type: null }])).rejects.toThrow('SQLite failed: NOT NULL');
  await store.add(group());
  expect(count()).toBe(before + 8);
});

it("waits for another connection's lock", async () => {
  const { store, commit, other, count } = await underLoad();
  const before = count();
  other.exec('BEGIN IMMEDIATE');
  const added = store.add(group());
  await vi.waitFor(() => expect(commit.mock.calls.length).toBeGreaterThan(2), 3000);
  other.exec('COMMIT');
  await added;
  expect(count()).toBe(before + 8);
});

it('takes turns with the main connection in order', async () => {
  const { store, other } = await underLoad();
  const groups = [group(200), group(1), group(200)];
  await Promise.all(groups.map((events) => store.add(events)));
  const seqOf = ([{ id }]) => other.prepare('SELECT seq FROM bona_fide_events WHERE id = ?').get(id).seq;
  expect(groups.map(seqOf)).toEqual(groups.map(seqOf).sort((a, b) => a - b));
});

it('finishes its work and lets go of the file on close, and can be used again', async () => {
  const { path, store, other } = await underLoad();
  other.close();
  const events = group();
  await Promise.all([store.add(events), store.close()]);
  expect(existsSync(`${path}-wal`)).toBe(false);
  expect(await store.get(events[0])).toMatchObject({ state: 'pending' });
});

it.each([[[]], [['--permission', '--allow-fs-read=*', '--allow-fs-write=*']]])(
  'a process with flags %j commits all, and exits by itself',
  (flags) => {
    const program = `
    import { sqliteStore } from 'bona-fide-webhooks/sqlite';
    const store = sqliteStore(process.argv[1]);
    const event = (id) => ({ tenant: '', id, type: 'a', envelopeId: null, externalId: null, order: '0', body: Buffer.from('{}') });
    for (let round = 0; round < 50; round++) {
      await new Promise((resolve) => setTimeout(resolve, 10));
      await store.add(Array.from({ length: 8 }, (_, index) => event(round + '-' + index)));
    }
    console.log((await store.stats({})).counts.pending);`;
    const args = [...flags, '--input-type=module', '--eval', program, temporaryFile()];
    expect(
      execFileSync(process.execPath, args, { cwd: import.meta.dirname, encoding: 'utf8', timeout: 25_000 }).trim(),
    ).toBe('400');
  },
);

it('commits on the main connection when no thread can be started', async () => {
  const start = vi.fn(() => {
    throw new Error('no more threads');
  });
  vi.resetModules();
  vi.doMock('node:worker_threads', () => ({
    Worker: class {
      constructor() {
        start();
      }
    },
  }));
  onTestFinished(() => void vi.doUnmock('node:worker_threads'));
  const store = closing((await import('bona-fide-webhooks/sqlite')).sqliteStore(temporaryFile()));
  for (let round = 0; round < 3; round++) await store.add(group());
  expect((await store.stats({})).counts.pending).toBe(24);
  expect(start).toHaveBeenCalledOnce();
});
