import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { PermanentError, type Store } from 'bona-fide-webhooks';
import { postgresStore } from 'bona-fide-webhooks/postgres';
import { sqliteStore } from 'bona-fide-webhooks/sqlite';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { anEvent, aReceiver, deliver } from '../support/deliveries.js';
import { available, type Postgres, startPostgres } from '../support/services.js';
import { aClosedServer, aFolder, CONTROL, cli, cliJson, HOSTILE, ROOT } from './cli.js';

interface Database {
  store: Store;
  flags: string;
  execute(sql: string): unknown;
}

/** An app that has handled one event, and given up on another after its first step. */
async function fill(store: Store) {
  const state = { broken: true, steps: 0 };
  const { receiver } = aReceiver({ store, mode: 'background' });
  receiver.on('envelope.*', async ({ type }, context) => {
    if (type !== 'envelope.sealed') return;
    await context.once('download', () => ++state.steps);
    await context.once('notify', () => {});
    if (state.broken) throw new PermanentError(`no room${HOSTILE}`);
  });
  const done = anEvent('envelope.ready', { envelope: { externalId: 'user_1' } });
  const dead = anEvent('envelope.sealed', { data: { name: `Zoë${HOSTILE}` } });
  for (const event of [done, dead]) await deliver(receiver, event);
  const stateOf = async (id: string) => (await receiver.inbox.get(id))?.state;
  const settle = async (id: string, wanted: string) => {
    await receiver.drain();
    await expect.poll(() => stateOf(id), { timeout: 20_000 }).toBe(wanted);
  };
  await settle(done.id, 'done');
  await settle(dead.id, 'dead');
  return { done, dead, state, settle, stateOf };
}

function operating(open: () => Database | Promise<Database>) {
  test('list, show and stats read what the app stored', async () => {
    const { store, flags } = await open();
    const { done, dead } = await fill(store);
    const inbox = async (args: string) => (await cliJson(`inbox ${args} ${flags}`)).json;

    expect(await inbox('list')).toMatchObject([
      { id: dead.id, state: 'dead' },
      { id: done.id, state: 'done' },
    ]);
    expect(await inbox('list --type recipient.*,envelope.ready --external-id user_1')).toMatchObject([{ id: done.id }]);
    expect(await inbox('list --type envelope.ready, --type envelope.sealed')).toHaveLength(2);
    expect(await inbox('list --limit 1 --offset 1')).toMatchObject([{ id: done.id }]);
    expect(await inbox('list --tenant other')).toEqual([]);
    expect(await inbox(`show ${dead.id}`)).toMatchObject({
      body: JSON.stringify(dead),
      event: dead,
      steps: { download: 1 },
    });
    expect(await inbox('stats')).toMatchObject({ counts: { done: 1, dead: 1, pending: 0 } });
    expect(await cliJson(`inbox show evt_none ${flags}`)).toMatchObject({
      code: 1,
      json: { error: { code: 'not_found' } },
    });

    const texts = await Promise.all(
      ['list --state dead', `show ${dead.id}`, 'stats'].map((args) => cli(`inbox ${args} ${flags}`)),
    );
    const text = texts.map(({ stdout }) => stdout).join('');
    expect(text).toMatch(
      /envelope\.sealed +dead +1 +PermanentError: no room.*step download +1\nstep notify +done\n.*"name": "Zoë.*^dead +1$/ms,
    );
    expect(text).not.toMatch(CONTROL);
  });

  test('replay runs a dead event again, and its steps only with --fresh', async () => {
    const { store, flags } = await open();
    const { dead, state, settle } = await fill(store);
    state.broken = false;
    expect((await cliJson(`inbox replay --state dead ${flags}`)).json).toEqual({ replayed: 1 });
    await settle(dead.id, 'done');
    expect(state.steps).toBe(1);
    expect((await cli(`inbox replay --state dead ${flags}`)).stdout).toContain('Nothing to replay');
    expect((await cli(`inbox replay ${dead.id} --fresh ${flags}`)).stdout).toContain('Made 1 event due');
    await settle(dead.id, 'done');
    expect(state.steps).toBe(2);
  });

  test('erase and prune remove what they name, and nothing else', async () => {
    const { store, flags, execute } = await open();
    const { done, dead, stateOf } = await fill(store);
    expect((await cli(`inbox erase --external-id user_2 ${flags}`)).code).toBe(1);
    expect((await cliJson(`inbox erase --external-id user_1 ${flags}`)).json).toEqual({ erased: 1 });
    expect((await cli(`inbox show ${done.id} ${flags}`)).stdout).toMatch(/erased.*no longer kept/s);

    const tenDays = 10 * 86_400_000;
    await execute(`UPDATE bona_fide_events SET finished_at = finished_at - ${tenDays}, due_at = due_at - ${tenDays}`);
    expect(await cli(`inbox prune --older-than 1d ${flags}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('76h'),
    });
    expect((await cliJson(`inbox prune --older-than 11d ${flags}`)).json).toEqual({ pruned: 0 });
    expect((await cliJson(`inbox prune --older-than 9d ${flags}`)).json).toEqual({ pruned: 1 });
    expect([await stateOf(done.id), await stateOf(dead.id)]).toEqual([undefined, 'dead']);
  });
}

describe('on SQLite', () => {
  const execute = (path: string, sql: string) => {
    const database = new DatabaseSync(path, { timeout: 10_000 });
    database.exec(sql);
    database.close();
  };

  operating(() => {
    const path = join(aFolder(), 'webhooks.db');
    return { store: sqliteStore(path), flags: `--db ${path}`, execute: (sql) => execute(path, sql) };
  });

  test('the path may come from .env', async () => {
    const cwd = aFolder({ '.env': 'BONA_FIDE_INBOX=webhooks.db' });
    await fill(sqliteStore(join(cwd, 'webhooks.db')));
    expect((await cliJson('inbox list', { cwd })).json).toHaveLength(2);
  });

  test("without node:sqlite it uses the project's better-sqlite3, or says how to get it", async () => {
    const path = join(aFolder(), 'webhooks.db');
    await fill(sqliteStore(path));
    const env = { NODE_OPTIONS: '--no-experimental-sqlite' };
    const replay = `inbox replay --state dead --db ${path}`;
    expect(await cli(replay, { env })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('npm install better-sqlite3'),
    });
    expect((await cliJson(replay, { env, cwd: join(ROOT, 'test') })).json).toEqual({ replayed: 1 });
  });

  test('a mistyped path creates nothing, and another file is left as it was', async () => {
    const cwd = aFolder({ 'notes.txt': 'not a database, but long enough to be read as one' });
    execute(join(cwd, 'shop.db'), 'CREATE TABLE orders (id)');
    const contents = () => readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name))]);
    const before = contents();
    for (const [db, message] of Object.entries({
      'data/webhook.db': 'there is no file at',
      'webhook.db': 'there is no file at',
      ':memory:': 'there is no file at',
      'shop.db': 'shop.db holds no inbox',
      'notes.txt': 'not a database',
    })) {
      const { code, stderr } = await cli(`inbox stats --db ${db}`, { cwd });
      expect(stderr).toContain(message);
      expect(code).not.toBe(0);
    }
    expect(contents()).toEqual(before);
  });
});

describe.skipIf(!available('postgres'))('on PostgreSQL', () => {
  let postgres: Postgres;
  beforeAll(async () => {
    postgres = await startPostgres({ fsync: 'off' });
  });
  afterAll(() => postgres.close());

  async function open() {
    const url = (await postgres.createDatabase()).replace('postgres@', 'postgres:hunter2@');
    const pool = new pg.Pool({ connectionString: url });
    onTestFinished(() => pool.end());
    const execute = (sql: string) => pool.query(sql);
    return { url, store: postgresStore(pool, { name: 'shop' }), flags: `--db ${url} --name shop`, execute };
  }

  operating(open);

  test('replay wakes the workers before it exits', async () => {
    const { url, store, flags } = await open();
    await fill(store);
    const listener = new pg.Client(url);
    await listener.connect();
    onTestFinished(() => listener.end());
    await listener.query('LISTEN bona_fide_events');
    const woken = once(listener, 'notification');
    await cli(`inbox replay --state dead ${flags}`);
    expect(await woken).toMatchObject([{ payload: 'shop' }]);
  });

  test('a database with no inbox gets no tables', async () => {
    const { flags, execute } = await open();
    expect(await cli(`inbox stats ${flags}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('holds no inbox'),
    });
    expect((await execute("SELECT FROM pg_tables WHERE schemaname = 'public'")).rowCount).toBe(0);
  });

  test.each(['', '--name shpo'])('"%s" is refused with the names that the database has', async (name) => {
    const { url, store } = await open();
    await fill(store);
    expect(await cli(`inbox stats --db ${url} ${name}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('under: shop.'),
    });
  });

  test.each([
    ['postgres://postgres:hunter2@SERVER/nothing', 'database "nothing" does not exist'],
    ['postgres://postgres:hunter2@CLOSED/app', 'ECONNREFUSED'],
    ['postgresql://CLOSED/app?password=hunter2', 'ECONNREFUSED'],
    ['postgres://postgres:hunter2@SERVER/hunter2@SERVER/app', 'Percent-encode'],
    ['postgres://postgres:hunter2?hunter2@CLOSED/app', 'Percent-encode'],
    ['postgre://postgres:hunter2@CLOSED/app', 'or a postgres:// URL'],
    ['host=127.0.0.1;password=hunter2', 'or a postgres:// URL'],
  ])('the error for %s has no password', async (template, message) => {
    const closed = `127.0.0.1:${(await aClosedServer()).port}`;
    const db = template.replaceAll('SERVER', `127.0.0.1:${postgres.port}`).replace('CLOSED', closed);
    const { code, stdout, stderr } = await cliJson(`inbox stats --name shop --db ${db}`);
    expect(stderr).toContain(message);
    expect(stdout + stderr).not.toContain('hunter2');
    expect(code).not.toBe(0);
  });
});

test('without pg installed, only a PostgreSQL inbox asks for it', async () => {
  const root = aFolder();
  for (const name of ['bin', 'dist', 'package.json']) cpSync(join(ROOT, name), join(root, name), { recursive: true });
  mkdirSync(join(root, 'node_modules'));
  for (const name of ['commander', 'ms']) {
    symlinkSync(realpathSync(join(ROOT, 'node_modules', name)), join(root, 'node_modules', name));
  }
  const { port } = await aClosedServer();
  expect(await cli(`inbox stats --name shop --db postgres://127.0.0.1:${port}/app`, { root })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('npm install pg'),
  });
  expect((await cli('inbox stats --db none.db', { root })).stderr).toContain('there is no file');
});

test.each([
  ['list', 'name the inbox'],
  ['replay --db x', '--state with dead'],
  ['replay evt_1 --state dead --db x', 'not both'],
  ['erase --db x', 'either --envelope or --external-id'],
  ['erase --envelope a --external-id b --db x', 'either --envelope or --external-id'],
])('inbox %s exits 2', async (args, message) => {
  expect(await cli(`inbox ${args}`)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
