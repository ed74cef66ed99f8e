import { createEvent } from 'bona-fide-webhooks/mock';
import { array, assert, nat, property, tuple } from 'fast-check';
import { expect, test, vi } from 'vitest';
import { BoundedMap } from '#mock/bounded-map';
import { answering, call, gate, nested, serve, setUp } from './support.js';

const KiB = 1024;
const MiB = 1024 * KiB;
const roomy = { count: 1000, bytes: MiB };

test('the log keeps 20,000 attempts, and the mock 20,000 events', async () => {
  const [{ mock, client, api }, app] = await Promise.all([setUp(), serve()]);
  const { id: endpointId } = await mock.addEndpoint({ url: app.url });
  const first = await mock.trigger('webhook.test');
  await Promise.all(Array.from({ length: 19_999 }, () => mock.trigger('webhook.test')));
  expect(mock.deliveries({ eventId: first.id })).toMatchObject([{ sequence: 1 }]);

  await client.redeliver(first.id, { endpointId });
  await mock.idle();
  expect(mock.deliveries({ eventId: first.id })).toMatchObject([{ sequence: 20_001 }]);
  await mock.trigger('webhook.test');
  await expect(client.redeliver(first.id, { endpointId })).rejects.toMatchObject({ status: 404 });
  const { attempts, deliveries, oldestSequence } = await api.changes();
  expect([attempts.length, deliveries.length, oldestSequence]).toEqual([20_000, 20_000, 3]);
}, 120_000);

test('the mock keeps 10,000 envelopes, and a forgotten one does not expire', async () => {
  const { mock } = await setUp();
  const [first, second] = [await mock.createEnvelope(), await mock.createEnvelope()];
  for (let count = 2; count < 10_001; count++) await mock.createEnvelope({ expiresIn: '60d' });
  await mock.advance('30d');
  expect([first.snapshot.status, second.snapshot.status]).toEqual(['sent', 'expired']);
}, 120_000);

test('attempts, events and envelopes are bounded in bytes too, and forgetting loses no retry', async () => {
  const bound = { ...roomy, bytes: 250 * KiB };
  const { mock, api, client } = await setUp({}, { attempts: bound, events: bound, envelopes: bound });
  const app = await serve(() => 500);
  const { id: endpointId } = await mock.addEndpoint({ url: app.url, events: ['envelope.completed'] });
  const play = async () => (await mock.play('signed', { variables: { text: 'x'.repeat(100 * KiB) } })).at(-2);
  const first = await play();
  await play();
  expect([mock.deliveries().length, (await api.changes()).envelopes.length]).toEqual([2, 2]);
  await play();
  expect([mock.deliveries().length, (await api.changes()).envelopes.length]).toEqual([2, 2]);
  await expect(client.redeliver(`${first?.id}`, { endpointId })).rejects.toMatchObject({ status: 404 });
  await mock.advance('3d');
  expect(app.requests).toHaveLength(30);
});

test('a bounded map keeps the longest run of newest entries that fits', () =>
  assert(
    property(array(tuple(nat(12), nat(60)), { maxLength: 60, size: 'max' }), (writes) => {
      const map = new BoundedMap<number>({ count: 5, bytes: 100 });
      const model = new Map<number, number>();
      for (const [key, bytes] of writes) {
        map.set(String(key), key, bytes);
        model.set(key, bytes);
        for (const oldest of [...model.keys()]) {
          if (model.size > 5 || [...model.values()].reduce((sum, each) => sum + each) > 100) model.delete(oldest);
        }
        expect(map.filter(() => true)).toEqual([...model.keys()]);
      }
    }),
  ));

test.each([
  { ...roomy, count: 2 },
  { ...roomy, bytes: 600 },
])('at %o pending, new events are refused until the backlog ends', async (pending) => {
  const { mock } = await setUp({}, { pending });
  await mock.addEndpoint({ fetch: answering(500) });
  await mock.trigger('envelope.ready');
  await mock.trigger('envelope.ready');
  await expect(mock.trigger('envelope.ready')).rejects.toMatchObject({ code: 'limit_reached' });
  await mock.advance('3d');
  await mock.trigger('envelope.ready');
  expect(mock.deliveries()).toHaveLength(21);
});

test.each([16 * KiB, 16 * KiB + 1])('of a reply of %i bytes, 16 KiB is kept', async (bytes) => {
  const { mock } = await setUp();
  await mock.addEndpoint({ url: (await serve((_, response) => response.end('x'.repeat(bytes)))).url });
  await mock.addEndpoint({ fetch: () => new Response('x'.repeat(bytes)) });
  await mock.trigger('envelope.ready');
  const expected = { ok: true, reply: { body: 'x'.repeat(16 * KiB), truncated: bytes > 16 * KiB } };
  expect(mock.deliveries()).toMatchObject([expected, expected]);
});

test('an endless reply is not read to its end', async () => {
  const { mock } = await setUp({ timeout: '1h' });
  await mock.addEndpoint({ url: (await serve((_, response) => response.write(Buffer.alloc(MiB)))).url });
  await mock.addEndpoint({
    fetch: () => new Response(new ReadableStream({ pull: (body) => body.enqueue(Buffer.alloc(KiB)) })),
  });
  await mock.trigger('envelope.ready');
  expect(mock.deliveries().map(({ reply }) => reply?.truncated)).toEqual([true, true]);
});

test.each([
  [16 * MiB, 200],
  [16 * MiB + 1, 413],
])('a request of %i bytes gets %i, with or without a length', async (bytes, status) => {
  const { mock } = await setUp();
  const body = '{"by":0}'.padEnd(bytes);
  expect((await call(mock, 'POST', '/mock/clock/advance', body)).status).toBe(status);
  const headers = { authorization: `Bearer ${mock.apiKeys.test}` };
  const chunked = { method: 'POST', headers, body: new Blob([body]).stream(), duplex: 'half' as const };
  expect((await fetch(`${mock.url}/mock/clock/advance`, chunked)).status).toBe(status);
});

test('JSON may be nested 500 levels deep', async () => {
  const { mock, api } = await setUp();
  expect((await api.play('signed', { variables: nested(500) })).events).toHaveLength(7);
  await expect(api.play('signed', { variables: nested(501) })).rejects.toThrow('variables must be nested at most 500');
  const bottomless = `{"variables":{"a":${'['.repeat(200_000)}${']'.repeat(200_000)}}}`;
  expect((await call(mock, 'POST', '/mock/play/signed', bottomless)).status).toBe(400);
  const cycle: Record<string, unknown> = {};
  cycle.self = cycle;
  expect(() => createEvent('envelope.ready', { envelope: cycle })).toThrow('no cycle');
});

test('64 attempts are in flight to one endpoint, and the rest wait their turn', async () => {
  const { mock } = await setUp();
  const release = gate();
  const fetch = vi.fn(() => release.opened.then(answering(204)));
  await mock.addEndpoint({ fetch });
  const triggered = Promise.all(Array.from({ length: 200 }, () => mock.trigger('envelope.ready')));
  await new Promise(setImmediate);
  expect(fetch).toHaveBeenCalledTimes(64);
  release.open();
  expect(await triggered).toEqual(mock.deliveries().map(({ event }) => event));
});

test('the mock holds 1,000 endpoints', async () => {
  const { mock } = await setUp();
  for (let count = 0; count < 1000; count++) await mock.addEndpoint({ fetch: answering(204) });
  await expect(mock.addEndpoint({ fetch: answering(204) })).rejects.toMatchObject({ code: 'limit_reached' });
});

test.each([
  ['copies', 100, (copies: number) => ({ copies })],
  ['delay', 60_000, (delay: number) => ({ delay })],
  ['recipients', 100, (length: number) => ({ recipients: Array.from({ length }, (_, index) => `role_${index}`) })],
  ['envelope', 256 * KiB, (bytes: number) => ({ envelope: { a: 'x'.repeat(bytes - '{"a":""}'.length) } })],
])('%s may be up to %i', async (field, limit, options) => {
  const { mock } = await setUp();
  expect((await mock.play('signed', options(limit))).at(-1)?.type).toBe('envelope.sealed');
  await expect(mock.play('signed', options(limit + 1))).rejects.toThrow(`${field} must`);
});

test('timeout may be up to 24 days', async () => {
  await setUp({ timeout: '24d' });
  await expect(setUp({ timeout: '25d' })).rejects.toThrow('timeout must be at most 24 days');
});

test('the clock runs at most 100,000 times as fast, and stops at the year 9000', async () => {
  await setUp({ speed: 100_000 });
  await expect(setUp({ speed: 100_001 })).rejects.toThrow('speed must');
  const { mock } = await setUp({ startTime: new Date(Date.UTC(9000, 0) - 1) });
  await mock.advance(1);
  await expect(mock.advance(1)).rejects.toMatchObject({ code: 'limit_reached' });
});

test.each([
  ['body', () => new Response('x'.repeat(4 * KiB))],
  ['headers', () => new Response(null, { headers: { 'x-padding': 'x'.repeat(4 * KiB) } })],
])("a reply's %s counts towards the size of the log", async (_, fetch) => {
  const { mock } = await setUp({}, { attempts: { ...roomy, bytes: 10 * KiB } });
  await mock.addEndpoint({ fetch });
  for (let count = 0; count < 4; count++) await mock.trigger('webhook.test');
  expect(mock.deliveries().map(({ sequence }) => sequence)).toEqual([3, 4]);
});

test('a delivery that the log forgot comes back, once, when it changes', async () => {
  const { mock, api } = await setUp({}, { attempts: { ...roomy, count: 2 } });
  await mock.addEndpoint({ fetch: answering(500), events: ['envelope.ready'] });
  await mock.addEndpoint({ fetch: answering(204), events: ['envelope.sealed'] });
  const listed = async () => (await api.changes()).deliveries.map(({ id }) => id);
  for (const type of ['envelope.ready', 'envelope.sealed', 'envelope.sealed'] as const) await mock.trigger(type);
  expect(await listed()).toEqual(['dlv_2', 'dlv_3']);
  await mock.advance('3d');
  expect(await listed()).toEqual(['dlv_3', 'dlv_1']);
});
