import { expect, test } from 'vitest';
import { aReplica } from './support/a-replica.js';
import type { Database } from './support/database.ts';
import { onEachStore, PATIENCE, times } from './support/each-store.js';
import { createAppTables, readEffects } from './support/replica.ts';
import type { Vitals } from './support/vitals.ts';

const MIB = 2 ** 20;
const SMALL = 1000;
const LARGE = Number(process.env.BACKLOG ?? 20_000);
const WORKED = 200;

async function fill(database: Database, count: number): Promise<void> {
  const store = database.store();
  for (let first = 0; first < count; first += SMALL) {
    const events = times(SMALL, (index) => {
      const id = String(first + index).padStart(9, '0');
      // The worker gets through the first few, and is then held with every slot full.
      const envelope = { id, status: 'sent', metadata: { held: first + index >= WORKED } };
      const body = Buffer.from(JSON.stringify({ type: 'envelope.ready', data: { envelope } }).padEnd(4096));
      return {
        tenant: '',
        id,
        type: 'envelope.ready',
        envelopeId: id,
        externalId: null,
        order: id,
        body,
      };
    });
    // Apart, so that the events which are not held are due first.
    for (const part of [events.slice(0, WORKED), events.slice(WORKED)]) await store.add(part);
  }
  await store.close();
}

onEachStore((aDatabase) => {
  async function vitalsWith(backlog: number): Promise<Vitals> {
    const database = await aDatabase();
    await createAppTables(database);
    await fill(database, backlog);
    const replica = await aReplica({ location: database.location });
    await expect.poll(() => replica.ask('holding'), PATIENCE).toBe(16);
    expect((await readEffects(database)).size).toBeGreaterThan(WORKED / 2);
    return replica.ask('vitals');
  }

  test("a worker's memory does not grow with the backlog", { timeout: 300_000 }, async ({ annotate }) => {
    const [small, large] = [await vitalsWith(SMALL), await vitalsWith(LARGE)];
    const inMib = ({ heap, rss }: Vitals) => `heap ${(heap / MIB).toFixed(1)} MiB, RSS ${(rss / MIB).toFixed(1)} MiB`;
    await annotate(`${SMALL} events: ${inMib(small)}. ${LARGE} events: ${inMib(large)}.`);

    expect(large.heap - small.heap).toBeLessThan(MIB);
    expect(large.rss - small.rss).toBeLessThan(24 * MIB);
  });
});
