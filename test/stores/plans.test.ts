import { DatabaseSync } from 'node:sqlite';
import type { Store } from 'bona-fide-webhooks';
import { postgresStore } from 'bona-fide-webhooks/postgres';
import { sqliteStore } from 'bona-fide-webhooks/sqlite';
import { describe, expect, it } from 'vitest';
import { available } from '../support/services.js';
import { openPool, usePostgres } from './backends.js';
import { claim, event, HOUR, inEnvelope, outcome, put, tick } from './events.js';

// These count the rows that a worker's calls read. How long they take is for bench/scale.ts.

const MANY = 2000;
const many = <Item>(make: (index: number) => Item) => Array.from({ length: MANY }, (_, index) => make(index));

/** One of each call that a worker makes. */
async function work(store: Store, id: string) {
  const claims = await claim(store, { limit: 4 });
  await store.update(claims.map((taken) => outcome(taken, 'done')));
  await store.saveStep(await put(store, event(id, { envelopeId: id }), 'running'), 'step', '');
  await store.claimEach([event(id)]);
  await store.reap();
  await store.replay({ state: 'ignored', types: ['other.*'] }, { fresh: false, limit: 10 });
  await store.prune({ olderThan: HOUR, limit: 10 });
  await store.prune({ olderThan: 0, limit: 4 });
}

it('SQLite scans no table for a worker', async () => {
  const database = new DatabaseSync(':memory:');
  const plans: string[] = [];
  const store = sqliteStore({
    exec: (sql) => database.exec(sql),
    prepare(sql: string) {
      if (/bona_fide_(events|bodies)/.test(sql)) {
        for (const { detail } of database.prepare(`EXPLAIN QUERY PLAN ${sql}`).all()) plans.push(String(detail));
      }
      return database.prepare(sql);
    },
  });
  await put(store, event('old'), 'done');
  await tick();
  await store.add([event('due')]);
  await work(store, 'a');
  const scans = plans.filter((step) => /^SCAN (?!CONSTANT|front|counted|found|walk|\()/.test(step));
  expect([plans.length > 40, scans]).toEqual([true, []]);
});

describe.skipIf(!available('postgres'))('PostgreSQL', () => {
  const server = usePostgres();
  const READ = `SELECT sum(pg_stat_get_xact_tuples_returned(oid))::integer AS rows
    FROM pg_class WHERE relname LIKE 'bona_fide%'`;

  it.each(['never', 'when empty', 'with one event', 'when all was finished'])(
    'reads few rows for a worker, analysed %s',
    async (when) => {
      const pool = openPool(await server.createDatabase(), { max: 1, idleTimeoutMillis: 0 });
      const store = postgresStore(pool, { name: 'app' });
      await store.reap();
      await pool.query('ALTER TABLE bona_fide_events SET (autovacuum_enabled = false)');
      if (when === 'when empty') await pool.query('VACUUM ANALYZE');
      await put(store, event('old'), 'done');
      if (when === 'with one event') await pool.query('VACUUM ANALYZE');
      await tick();
      await store.add([event('due')]);
      await work(store, 'plans are cached now');

      await store.add(many((index) => event(`ignored${index}`)));
      await store.add(many((index) => inEnvelope('hot', index)));
      await pool.query(`UPDATE bona_fide_events SET place = NULL, finished_at = due_at,
      state = CASE WHEN envelope_id IS NULL THEN 'ignored' ELSE 'done' END WHERE state = 'pending'`);
      if (when === 'when all was finished') await pool.query('ANALYZE');
      for (const hot of many((index) => inEnvelope('hot', MANY + index)).slice(0, 200)) await store.add([hot]);
      await store.add(many((index) => inEnvelope('hot', MANY + index)));
      await store.add(many((index) => event(`backlog${index}`)));
      // A new store looks for crowds at once. The first gathers the hot envelope, and the next marks dead index entries.
      const workAnew = (id: string) => work(postgresStore(pool, { name: 'app' }), id);
      await workAnew('gathers');
      await workAnew('marks');

      await pool.query('BEGIN');
      const before = (await pool.query(READ)).rows[0].rows;
      await workAnew('is counted');
      const read = (await pool.query(READ)).rows[0].rows - before;
      // Looking for crowded envelopes reads 500.
      expect(read).toBeGreaterThan(20);
      expect(read).toBeLessThan(800);
    },
  );
});
