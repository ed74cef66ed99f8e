import { expect, test } from 'vitest';
import { collectGarbage } from '../../../../test/support/garbage.js';
import type { Claim, NewEvent } from './contract.js';
import { memoryStore } from './memory.js';

const MAX_BYTES = 2 ** 20;

function event(envelopeId: string, order: string, size: number): NewEvent {
  const fields = { tenant: '', type: 'envelope.sent', externalId: null, body: Buffer.from('{}') };
  return { ...fields, id: `${envelopeId}.${order}`, envelopeId, order, snapshot: () => Buffer.alloc(size) };
}

function handle(store, one) {
  store.add([one]);
  const [claim] = store.claimEach([one]);
  store.update([{ ...claim, state: 'done', delay: 0, error: null, refund: false }]);
  return claim;
}

test.each([
  ['the snapshots of other envelopes', 4000, 70],
  ['its own size', 300_000, 0],
])('a store that is under half full does not lose a snapshot to %s', async (_, size, others) => {
  const store = memoryStore({ maxBytes: MAX_BYTES });
  await store.add([event('a', '2', size)]);
  for (let index = 0; index < others; index++) await store.add([event(`other${index}`, '1', size)]);
  const late = event('a', '1', 10);
  await store.add([late]);
  const [claim] = await store.claimEach([late]);
  expect((claim as Claim).latest?.order).toBe('2');
});

test('the snapshots that stay are whole after ids have taken over the room of the others', () => {
  const store = memoryStore({ maxBytes: 400_000 });
  const add = (id, envelopeId, order) => {
    const [body, snapshot] = [Buffer.from('{}'), () => Buffer.from(envelopeId.repeat(200))];
    return handle(store, { tenant: '', id, type: 'a', envelopeId, externalId: null, order, body, snapshot });
  };
  for (let number = 0; number < 1000; number++) {
    add(`new${number}`, `env_${number}`, '2');
    const id = `env_${Math.max(number - 20, 0)}`;
    expect(Buffer.from(add(`old${number}`, id, '1').latest.body).toString()).toBe(id.repeat(200));
  }
});

test('the memory of the snapshots that ids have pushed out is given back', () => {
  const buffered = () => {
    // The second collection waits for the first to free its buffers.
    collectGarbage();
    collectGarbage();
    return process.memoryUsage().arrayBuffers;
  };
  const maxBytes = 4 * MAX_BYTES;
  const store = memoryStore({ maxBytes });

  const before = buffered();
  for (let number = 0; number < 100; number++) handle(store, event(`env_${number}`, '1', 50_000));
  expect(buffered() - before).toBeGreaterThan(maxBytes * 0.8);
  for (let number = 0; number < 20_000; number++) handle(store, event(null, String(number), 0));
  expect(buffered() - before).toBeLessThan(maxBytes * 0.4);
  expect(store.claimEach([event(null, '19999', 0)])).toEqual(['handled']);
});
