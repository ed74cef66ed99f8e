import { postgresStore } from 'bona-fide-webhooks/postgres';
import { describe, expect, it } from 'vitest';
import { aRecorder } from '../adapters/client.js';
import { anEvent, deliver } from '../support/deliveries.js';
import { available } from '../support/services.js';
import { closing, openPool, usePostgres } from './backends.js';
import { event, ids, list } from './events.js';

const UNAVAILABLE = { status: 503, code: 'unavailable' };

describe.skipIf(!available('postgres'))('postgresStore', () => {
  const server = usePostgres();

  async function prepare() {
    const url = await server.createDatabase();
    const store = closing(postgresStore(openPool(url), { name: 'app' }));
    await store.reap();
    return { store, rival: openPool(url, { max: 1, idleTimeoutMillis: 0 }) };
  }

  /** Runs `statement` in the server, whenever the store inserts events. */
  const onInsert = (statement: string) => `
    CREATE FUNCTION on_insert() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${statement}; RETURN NULL; END $$;
    CREATE TRIGGER on_insert BEFORE INSERT ON bona_fide_events EXECUTE FUNCTION on_insert()`;

  // The server keeps this time, so no fake clock can stand in.
  describe('behind a lock', () => {
    it('sets a wait of 4 s, for its own statement alone', async () => {
      const pool = openPool(await server.createDatabase(), { max: 1, options: '-c lock_timeout=1min' });
      const store = closing(postgresStore(pool, { name: 'app' }));
      await store.reap();
      await pool.query('CREATE TABLE seen (wait text)');
      await pool.query(onInsert("INSERT INTO seen SELECT current_setting('lock_timeout')"));
      await store.add([event('a')]);
      const { rows } = await pool.query("SELECT DISTINCT wait, current_setting('lock_timeout') AS after FROM seen");
      expect(rows).toEqual([{ wait: '4s', after: '1min' }]);
    });

    it('stores a delivery once a lock of 3 s has ended', async () => {
      const { store, rival } = await prepare();
      await rival.query('BEGIN; LOCK bona_fide_events');
      const added = store.add([event('a')]);
      const waiters = await rival.query('SELECT pg_sleep(3); SELECT FROM pg_locks WHERE NOT granted; COMMIT');
      await added;
      expect([waiters[1].rowCount, ids(await list(store))]).toEqual([1, ['a']]);
    });

    it('answers 503 when the lock outlasts the wait, names it, and takes the retry', async () => {
      const { store, rival } = await prepare();
      const { receiver, lines } = aRecorder({ store });
      const sent = anEvent();
      await rival.query('BEGIN; LOCK bona_fide_events');
      expect(await deliver(receiver, sent)).toEqual(UNAVAILABLE);
      expect(lines[0]).toContain('lock timeout');
      await rival.query('COMMIT');
      expect(await list(store)).toEqual([]);
      expect((await deliver(receiver, sent)).status).toBe(204);
    });
  });

  describe('when a statement loses a race', () => {
    /** Tries are counted by a sequence, which a rollback leaves as it is. */
    async function losing(times: number, condition: string) {
      const { store, rival } = await prepare();
      await rival.query('CREATE SEQUENCE tries');
      await rival.query(onInsert(`IF nextval('tries') <= ${times} THEN RAISE ${condition}; END IF`));
      const tries = async () => (await rival.query('SELECT last_value::int FROM tries')).rows[0].last_value;
      return { store, tries };
    }

    describe.each(['unique_violation', 'serialization_failure', 'deadlock_detected'])('with %s', (condition) => {
      it('wins at the 25th try', async () => {
        const { store, tries } = await losing(24, condition);
        await store.add([event('a')]);
        expect([await tries(), ids(await list(store))]).toEqual([25, ['a']]);
      });

      it('makes no 26th, and the delivery gets 503', async () => {
        const { store, tries } = await losing(25, condition);
        const { receiver, lines } = aRecorder({ store });
        expect(await deliver(receiver, anEvent())).toEqual(UNAVAILABLE);
        expect(lines[0]).toContain(condition);
        expect([await tries(), await list(store)]).toEqual([25, []]);
      });
    });

    it('does not take a lock timeout for one', async () => {
      const { store, tries } = await losing(1, 'lock_not_available');
      await expect(store.add([event('a')])).rejects.toMatchObject({ code: 'unavailable', cause: { code: '55P03' } });
      expect(await tries()).toBe(1);
    });
  });
});
