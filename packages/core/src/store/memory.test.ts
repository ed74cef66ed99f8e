import { memoryStore } from 'bona-fide-webhooks';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { aGate, anEvent, aReceiver, deliver } from '../../../../test/support/deliveries.js';
import { isStorable, storable } from './text.js';

const padded = (size, envelope) => ({ envelope: { metadata: { note: 'x'.repeat(size) }, ...envelope } });

test('when full it gives up snapshots first, then failed events, then the oldest ids', async () => {
  const store = memoryStore({ maxBytes: 100_000 });
  const receiver = aReceiver({ store }).receiver.on('envelope.expired', () => Promise.reject(new Error('planned')));
  const oldest = anEvent('envelope.voided', padded(10_000, { id: 'env_a', status: 'voided' }));
  const failed = anEvent('envelope.expired', {
    envelope: { id: 'env_a' },
    createdAt: '2020-01-01',
    data: { note: 'x'.repeat(10_000) },
  });
  for (const event of [oldest, failed]) await deliver(receiver, event);

  const losses = new Set();
  for (let sent = 0; sent < 400; sent++) {
    expect((await deliver(receiver, anEvent())).status).toBe(204);
    const [claim] = store.claimEach([{ tenant: '', id: failed.id }]);
    if (claim === 'busy') losses.add('failed event');
    else store.update([{ ...claim, state: 'pending', delay: 0, error: null, refund: true }]);
    if (claim.latest === null) losses.add('snapshot');
    if (!(await receiver.inbox.get(oldest.id))) losses.add(losses.has('failed event') ? 'oldest id' : 'too early');
  }
  expect([...losses]).toEqual(['snapshot', 'failed event', 'oldest id']);
  expect((await receiver.inbox.stats()).counts.ignored).toSatisfy((kept) => kept > 100 && kept < 250);
});

test('once ids alone would fill it, a recent envelope still has its latest', async () => {
  const seen = new Set();
  const receiver = aReceiver({ store: memoryStore({ maxBytes: 100_000 }) }).receiver;
  receiver.on('envelope.ready', (_event, { latest }) => seen.add(latest.status));
  for (let number = 0; number < 400; number++) {
    const id = `env_late_${number}`;
    await deliver(receiver, anEvent('envelope.completed', { envelope: { id, status: 'completed' } }));
    await deliver(receiver, anEvent('envelope.ready', { envelope: { id, status: 'ready' } }));
  }
  expect([...seen]).toEqual(['completed']);
});

test('it refuses no delivery, however small it is, and never evicts a running event', async () => {
  const gate = aGate();
  const slow = anEvent('envelope.sealed');
  const handler = vi.fn(() => gate.opened);
  const receiver = aReceiver({ store: memoryStore({ maxBytes: 1 }) }).receiver.on('envelope.sealed', handler);
  const reply = deliver(receiver, slow);
  const others = await Promise.all(
    Array.from({ length: 5 }, () => deliver(receiver, anEvent('envelope.ready', padded(50_000)))),
  );
  expect(others.map(({ status }) => status)).toEqual(Array(5).fill(204));
  expect((await receiver.inbox.get(slow.id)).state).toBe('running');
  gate.open();
  expect((await reply).status).toBe(204);
});

test('it keeps the body of a failed event, and not of a finished one', async () => {
  const receiver = aReceiver().receiver.on('*', vi.fn().mockRejectedValueOnce(new Error('planned')));
  const event = anEvent();
  await deliver(receiver, event);
  expect((await receiver.inbox.get(event.id)).event).toEqual(event);
  await deliver(receiver, event);
  expect(await receiver.inbox.get(event.id)).toMatchObject({ state: 'done', body: null, event: null });
  await expect(receiver.inbox.replay(event.id)).rejects.toThrow('its body is not kept');
});

test('by default it holds 64 MiB, of which an entry takes some for itself', () => {
  const store = memoryStore();
  const add = (id, size) =>
    store.add([
      { tenant: '', id, type: 'a', envelopeId: null, externalId: null, order: '0', body: Buffer.alloc(size) },
    ]);
  add('first', 64 * 2 ** 20 - 2048);
  add('fits', 1024);
  expect(store.get({ tenant: '', id: 'first' })?.state).toBe('pending');
  add('too much', 1025);
  expect(store.get({ tenant: '', id: 'first' })?.state).toBeUndefined();
});

test('maxBytes may be up to 4 GiB', () => {
  expect(() => memoryStore({ maxBytes: 2 ** 32 })).not.toThrow();
  expect(() => memoryStore({ maxBytes: 2 ** 32 + 1 })).toThrow('maxBytes');
});

test.each([256, 257])('an external id of %i characters reaches handlers whole, and filters find it', async (length) => {
  const externalId = 'x'.repeat(length);
  const handler = vi.fn();
  const receiver = aReceiver().receiver.on('envelope.ready', ({ data }) => handler(data.envelope.externalId));
  await deliver(receiver, anEvent('envelope.ready', { envelope: { externalId } }));
  expect(handler.mock.calls).toEqual([[externalId]]);
  const kept = length === 256 ? externalId : expect.stringMatching(/^x{160}#[\da-f]{64}$/);
  expect(await receiver.inbox.list({ externalId })).toMatchObject([{ externalId: kept }]);
});

test('property: any two texts stay apart once made storable', async () => {
  const text = fc
    .tuple(
      fc.constantFrom('', 'x'.repeat(159), 'x'.repeat(255)),
      fc.array(fc.constantFrom('\0', '\ud83d', '\ude0a', '\ufffd', 'a')),
    )
    .map(([start, end]) => start + end.join(''));
  await fc.assert(
    fc.property(text, text, (a, b) => {
      expect(isStorable(storable(a)) && storable(a).isWellFormed()).toBe(true);
      expect(storable(a) === storable(b)).toBe(a === b);
    }),
  );
});

test('deliveries that arrive together at a full store do not evict each other before they run', async () => {
  const store = memoryStore({ maxBytes: 50_000 });
  const claimEach = vi.spyOn(store, 'claimEach');
  const receiver = aReceiver({ store }).receiver.on('envelope.ready', () => {});
  for (let burst = 0; burst < 20; burst++) {
    await Promise.all(Array.from({ length: 10 }, () => deliver(receiver, anEvent('envelope.ready'))));
  }
  expect(claimEach.mock.results.filter(({ value }) => value[0] === 'busy')).toEqual([]);
  expect((await receiver.inbox.stats()).counts.done).toBeLessThan(200);
});

test("a finished event's envelope is kept, and its values are not", async () => {
  const store = memoryStore();
  const receiver = aReceiver({ store }).receiver.on('envelope.sent', () => Promise.reject(new Error('planned')));
  const older = anEvent('envelope.sent', { envelope: { id: 'env_a' } });
  const newer = anEvent('envelope.completed', { envelope: { id: 'env_a' }, data: { values: 'private' } });
  for (const event of [older, newer]) await deliver(receiver, event);
  const [{ latest }] = store.claimEach([{ tenant: '', id: older.id }]);
  const kept = Buffer.from(latest.body).toString();
  expect(kept).toContain(JSON.stringify(newer.data.envelope));
  expect(kept).not.toContain('private');
});
