import { expect, test } from 'vitest';
import type { Claim, NewEvent } from './contract.js';
import { memoryStore } from './memory.js';

const MAX_BYTES = 2 ** 20;

function event(envelopeId: string, order: string, size: number): NewEvent {
  const fields = { tenant: '', type: 'envelope.sent', externalId: null, body: Buffer.from('{}') };
  return { ...fields, id: `${envelopeId}.${order}`, envelopeId, order, snapshot: 'x'.repeat(size) };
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
