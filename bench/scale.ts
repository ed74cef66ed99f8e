// Times the SQL stores when empty and when large, side by side: node --expose-gc bench/scale.ts [--store postgres]
import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Store } from 'bona-fide-webhooks';
import { postgresStore } from 'bona-fide-webhooks/postgres';
import { sqliteStore } from 'bona-fide-webhooks/sqlite';
import pg from 'pg';
import { available, startPostgres } from '../test/support/services.ts';

const { values: flags } = parseArgs({
  options: {
    store: { type: 'string' },
    finished: { type: 'string', default: '1000000' },
    backlog: { type: 'string', default: '100000' },
    rounds: { type: 'string', default: '9' },
  },
});
const [FINISHED, BACKLOG, ROUNDS] = [Number(flags.finished), Number(flags.backlog), Number(flags.rounds)];
const HOT_ENVELOPE = Math.ceil(BACKLOG / 20);
const LIMIT = 2;
const CALLS = 100;
const GROUP = 16;
const MONTH = 30 * 86_400_000;

const BODY = Buffer.from(JSON.stringify({ text: randomBytes(2042).toString('hex') }));
// Neither adding nor claiming reads a finished event's body, so these are short, to spare 4 GB of disk.
const SHORT_BODY = Buffer.from('{}');

interface Subject {
  store: Store;
  sql(text: string): Promise<unknown>;
  close(): Promise<void>;
}

let order = 0;

/** Ids are random, which is the worst case for an index. */
function events(count: number, body = BODY, envelopeId?: string) {
  return Array.from({ length: count }, () => ({
    tenant: '',
    id: `evt_${randomUUID()}`,
    type: 'envelope.created',
    envelopeId: envelopeId ?? `env_${randomUUID()}`,
    externalId: null,
    order: String(++order).padStart(26, '0'),
    body,
  })).sort((a, b) => (a.id < b.id ? -1 : 1));
}

async function addMany(store: Store, count: number, group: number, body?: typeof BODY, envelopeId?: string) {
  for (let left = count; left > 0; left -= group) await store.add(events(Math.min(left, group), body, envelopeId));
}

/** Half of the finished events are ignored, and one envelope at the front of the backlog holds 5% of it. */
async function fill({ store, sql }: Subject): Promise<void> {
  for (let left = FINISHED; left > 0; left -= 50_000) {
    await addMany(store, Math.min(left, 50_000), 1000, SHORT_BODY);
    await sql(`UPDATE bona_fide_events SET state = CASE seq % 2 WHEN 0 THEN 'done' ELSE 'ignored' END,
      place = NULL, attempts = 1, finished_at = due_at WHERE place IS NOT NULL`);
  }
  // The statistics now say that nothing is ever pending.
  await sql('ANALYZE');
  await addMany(store, HOT_ENVELOPE, 4, BODY, 'env_hot');
  await addMany(store, BACKLOG - HOT_ENVELOPE, 256);
}

type Times = Record<string, number>;

/** Mean milliseconds a call, so that checkpoints count. The stores take turns, so that other load falls on both. */
async function round(subjects: Subject[]): Promise<Times[]> {
  const times = subjects.map((): Times => ({}));
  for (let call = 0; call < CALLS; call++) {
    for (const [index, { store }] of subjects.entries()) await turn(store, times[index] as Times);
  }
  return times;
}

/** Claims as many events as it adds, so that the backlog keeps its size. */
async function turn(store: Store, times: Times): Promise<void> {
  async function time<Result>(name: string, call: () => Result): Promise<Awaited<Result>> {
    const start = performance.now();
    const result = await call();
    times[name] = (times[name] ?? 0) + (performance.now() - start) / CALLS;
    return result;
  }

  const [one, group] = [events(1), events(GROUP)];
  await time('add 1', () => store.add(one));
  await time(`add ${GROUP}`, () => store.add(group));
  for (const limit of [1, GROUP]) {
    const claims = await time(`claim ${limit}`, () => store.claim({ limit, suspects: false, includeScheduled: false }));
    if (claims.length !== limit) throw new Error(`claimed ${claims.length} events of ${limit}`);
    const updates = claims.map((claim) => ({
      ...claim,
      state: 'done' as const,
      delay: 0,
      error: null,
      refund: false,
    }));
    await time(`update ${limit}`, () => store.update(updates));
  }
  await time('idle sweep', async () => {
    await store.reap();
    await store.replay({ state: 'ignored', types: ['recipient.*'] }, { fresh: false, limit: 1000 });
    await store.prune({ olderThan: MONTH, limit: 512 });
  });
}

async function heapMiB(): Promise<string> {
  // Buffers are freed a little after they are collected.
  globalThis.gc?.();
  await sleep(100);
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return ((heapUsed + external) / 2 ** 20).toFixed(1);
}

async function compare(name: string, open: () => Promise<Subject>): Promise<void> {
  const [empty, large] = [await open(), await open()];
  try {
    await round([empty, large]);
    const heapBefore = await heapMiB();
    await fill(large);
    const rounds: Times[][] = [];
    for (let index = 0; index < ROUNDS; index++) rounds.push(await round([empty, large]));

    console.log(`\n${name}: ${FINISHED} finished events and a backlog of ${BACKLOG}, median of ${ROUNDS} rounds\n`);
    console.log('| call | empty, ms | large, ms | ratio |\n| --- | --- | --- | --- |');
    for (const call of Object.keys(rounds[0]?.[0] ?? {}).sort()) {
      const median = (side: number) =>
        rounds.map((pair) => pair[side]?.[call] ?? 0).sort((a, b) => a - b)[ROUNDS >> 1] ?? 0;
      const ratio = median(1) / median(0);
      const missed = /^(add|claim)/.test(call) && ratio > LIMIT;
      if (missed) process.exitCode = 1;
      const verdict = `${ratio.toFixed(2)}${missed ? `, over ${LIMIT}` : ''}`;
      console.log(`| ${call} | ${median(0).toFixed(2)} | ${median(1).toFixed(2)} | ${verdict} |`);
    }
    console.log(`\nHeap and buffers: ${heapBefore} MiB before filling, ${await heapMiB()} MiB after`);
    for (const [call, query] of Object.entries({
      stats: () => large.store.stats({}),
      list: () => large.store.list({ state: 'dead' }, { limit: 100, offset: 0 }),
      'erase by externalId': () => large.store.erase({ externalId: 'none' }),
    })) {
      const start = performance.now();
      await query();
      console.log(`${call}, once on the large store: ${(performance.now() - start).toFixed(0)} ms`);
    }
  } finally {
    await Promise.all([empty.close(), large.close()]);
  }
}

if (flags.store !== 'postgres') {
  await compare('SQLite', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'bona-fide-scale-'));
    const path = join(folder, 'webhooks.db');
    const store = sqliteStore(path);
    return {
      store,
      async sql(text) {
        using database = new DatabaseSync(path);
        database.exec(text);
      },
      async close() {
        await store.close();
        rmSync(folder, { recursive: true });
      },
    };
  });
}

if (flags.store !== 'sqlite' && available('postgres')) {
  const server = await startPostgres();
  await compare('PostgreSQL', async () => {
    const pool = new pg.Pool({ connectionString: await server.createDatabase(), idleTimeoutMillis: 0 });
    return { store: postgresStore(pool, { name: 'scale' }), sql: (text) => pool.query(text), close: () => pool.end() };
  }).finally(server.close);
}
