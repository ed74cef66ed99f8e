import { PermanentError } from 'bona-fide-webhooks';
import { expect, test, vi } from 'vitest';
import { aGate, anEvent, deliver } from '../support/deliveries.js';
import { type Database, execute } from './support/database.ts';
import { aSqliteDatabase, enqueue, inBackground, onEachStore, PATIENCE, times } from './support/each-store.js';

const HOUR = 3_600_000;

/** The stores keep time by the database's clock, so the rows are aged instead. */
const age = (database: Database, hours: number) =>
  execute(
    database.connection,
    `UPDATE bona_fide_events SET finished_at = finished_at - ${hours * HOUR}, due_at = due_at - ${hours * HOUR}`,
  );

test('a long prune lets deliveries in between its batches', async () => {
  const database = aSqliteDatabase();
  await enqueue(database, ...times(2000, () => anEvent()));
  const receiver = inBackground(database.store()).receiver.on('*', () => {});
  await receiver.drain();
  await age(database, 31 * 24);

  const pruned = receiver.inbox.prune();
  const turned = new Promise((resolve) => setImmediate(resolve, 'the event loop turned'));
  expect(await Promise.race([pruned, turned])).toBe('the event loop turned');
  expect(await pruned).toBe(2000);
});

onEachStore((aDatabase) => {
  test('prune deletes finished events past their time, and never dead or unfinished ones', async () => {
    const database = await aDatabase();
    await enqueue(database, anEvent('envelope.ready'), anEvent('envelope.voided'), anEvent('recipient.sent'));
    const { receiver } = inBackground(database.store());
    await receiver
      .on('envelope.ready', () => {})
      .on('envelope.voided', () => Promise.reject(new PermanentError('no')))
      .drain();
    await enqueue(database, anEvent());

    await age(database, 75);
    expect(await receiver.inbox.prune({ olderThan: '76h' })).toBe(0);
    await age(database, 2);
    expect(await receiver.inbox.prune()).toBe(0);
    expect(await receiver.inbox.prune({ olderThan: '76h' })).toBe(2);
    expect((await receiver.inbox.list()).map(({ state }) => state).sort()).toEqual(['dead', 'pending']);
  });

  test('a finished event is remembered for 30 days by default', async () => {
    const database = await aDatabase();
    await enqueue(database, anEvent());
    const receiver = inBackground(database.store()).receiver.on('*', () => {});
    await receiver.drain();
    await age(database, 30 * 24 - 1);
    expect(await receiver.inbox.prune()).toBe(0);
    await age(database, 2);
    expect(await receiver.inbox.prune()).toBe(1);
  });

  test('later work prunes by itself', async () => {
    const database = await aDatabase();
    const aWorker = () => inBackground(database.store()).receiver.on('*', () => {});
    const [old, recent] = [anEvent(), anEvent()];
    await enqueue(database, old);
    await aWorker().drain();
    await age(database, 30 * 24 + 1);
    await enqueue(database, recent);
    const receiver = aWorker();
    await receiver.drain();
    expect(await receiver.inbox.list()).toMatchObject([{ id: recent.id }]);
  });

  test('erase drops what is stored of a person, and a retry does not bring it back', async () => {
    const database = await aDatabase();
    const envelope = { id: 'env_1', externalId: 'user_1' };
    const [dead, pending] = [anEvent('envelope.ready', { envelope }), anEvent('envelope.sealed', { envelope })];
    const stranger = anEvent();
    await enqueue(database, dead);
    const handled: string[] = [];
    const receiver = inBackground(database.store()).receiver.on('*', async ({ id }, { once }) => {
      handled.push(id);
      throw new PermanentError(await once('name', () => 'Zoë'));
    });
    await receiver.drain();
    await enqueue(database, pending, stranger);

    expect(await receiver.inbox.erase({ externalId: 'user_1' })).toBe(2);
    await enqueue(database, dead, pending);
    await receiver.drain();

    expect(handled).toEqual([dead.id, stranger.id]);
    for (const { id } of [dead, pending]) {
      const { state, body, event, error, externalId, steps } = (await receiver.inbox.get(id)) ?? {};
      expect([state, body, event, error, externalId, steps]).toEqual(['erased', null, null, null, null, {}]);
    }
    expect(await receiver.inbox.erase({ envelopeId: 'env_1' })).toBe(0);
  });

  test('a handler that is running when its event is erased writes nothing back', async () => {
    const { receiver } = inBackground((await aDatabase()).store());
    const work = aGate();
    const step = vi.fn(() => work.opened.then(() => 'Zoë'));
    receiver.on('*', (_event, { once }) => once('name', step));
    const event = anEvent();
    await deliver(receiver, event);
    await expect.poll(() => step, PATIENCE).toHaveBeenCalled();

    await receiver.inbox.erase({ envelopeId: event.data.envelope.id });
    work.open();
    await receiver.drain();

    const { state, error, steps } = (await receiver.inbox.get(event.id)) ?? {};
    expect([state, error, steps]).toEqual(['erased', null, {}]);
  });
});
