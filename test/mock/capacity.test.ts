// The mock's bounds at their real sizes. limits.test.ts has what follows from them, at small ones.
import { createEvent } from 'bona-fide-webhooks/mock';
import { expect, test } from 'vitest';
import { serialise } from '#mock/delivery/sign';
import { answering, setUp } from './support.js';

const MiB = 2 ** 20;
const SLOW = 120_000;

function eventOfSize(bytes: number, id: string) {
  const event = { ...createEvent('envelope.ready', { id }), padding: '' };
  return { ...event, padding: 'x'.repeat(bytes - Buffer.byteLength(serialise(event))) };
}

test('the mock keeps 128 MiB of events', { timeout: SLOW }, async () => {
  const { mock, client } = await setUp();
  await mock.send(eventOfSize(MiB, 'evt_first'));
  for (let count = 1; count < 128; count++) await mock.send(eventOfSize(MiB, `evt_${count}`));
  const { id: endpointId } = await mock.addEndpoint({ fetch: answering(204) });
  await client.redeliver('evt_first', { endpointId });
  await mock.trigger('webhook.test');
  await expect(client.redeliver('evt_first', { endpointId })).rejects.toMatchObject({ status: 404 });
});

test('the log keeps 128 MiB of attempts', { timeout: SLOW }, async () => {
  const { mock } = await setUp();
  // With no reply, an attempt counts for its body alone.
  await mock.addEndpoint({ fetch: () => Promise.reject(new Error('down')) });
  for (let count = 0; count < 128; count++) await mock.send(eventOfSize(MiB, `evt_${count}`));
  expect(mock.deliveries({ eventId: 'evt_0' })).toHaveLength(1);
  await mock.trigger('webhook.test');
  expect(['evt_0', 'evt_1'].map((eventId) => mock.deliveries({ eventId }).length)).toEqual([0, 1]);
});

test('the mock keeps 64 MiB of envelopes', { timeout: SLOW }, async () => {
  const { mock } = await setUp();
  // An envelope's other fields take under 4 KiB.
  const create = (bytes: number) => mock.createEnvelope({ variables: { text: 'x'.repeat(bytes) } });
  const [first, second] = [await mock.createEnvelope({ expiresIn: '1d' }), await mock.createEnvelope()];
  for (let count = 0; count < 64; count++) await create(MiB - 4096);
  await mock.advance('1d');
  expect(first.snapshot.status).toBe('expired');
  const third = await create(64 * 4096);
  await mock.advance('30d');
  expect([second.snapshot.status, third.snapshot.status]).toEqual(['sent', 'expired']);
});

test.each([
  ['100,000 deliveries', 1000, 100, 2048],
  ['256 MiB', 128, 2, MiB],
])('%s may be pending', { timeout: SLOW }, async (_, events, endpoints, bytes) => {
  const { mock } = await setUp();
  const ids: string[] = [];
  while (ids.length < endpoints) ids.push((await mock.addEndpoint({ fetch: answering(500) })).id);
  for (let count = 1; count < events; count++) await mock.send(eventOfSize(bytes, `evt_${count}`));
  for (const to of ids) await mock.send(eventOfSize(bytes, 'evt_last'), { to });
  await expect(mock.trigger('webhook.test')).rejects.toMatchObject({ code: 'limit_reached' });
});
