import { createReceiver, eventTypes } from 'bona-fide-webhooks';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { anEvent, aReceiver, deliver } from '../../../../test/support/deliveries.js';

const schema = (validate) => ({ '~standard': { version: 1, vendor: 'test', validate } });

async function matched(pattern, types) {
  const seen = [];
  const receiver = createReceiver().on(pattern, ({ type }) => seen.push(type));
  for (const type of types) await receiver.dispatch(anEvent(type));
  return seen;
}

test('there are 14 event types, and "*" gets those and any other', async () => {
  expect(new Set(eventTypes).size).toBe(14);
  expect(await matched('*', [...eventTypes, 'brand.new', ''])).toEqual([...eventTypes, 'brand.new', '']);
});

test('a type, a family and a list each match their own, once', async () => {
  const types = ['envelope.sealed', 'envelope.sealed.again', 'envelopes.sealed', 'recipient.sent', 'constructor'];
  expect(await matched('envelope.sealed', types)).toEqual(['envelope.sealed']);
  expect(await matched('envelope.*', types)).toEqual(['envelope.sealed', 'envelope.sealed.again']);
  expect(await matched(['recipient.sent', 'recipient.*'], types)).toEqual(['recipient.sent']);
});

test.each([
  [''],
  ['envelope*'],
  ['*.sealed'],
  ['envelope.'],
  ['a b'],
  ['a,b'],
  [[]],
  [undefined],
  [['*', 3]],
  ['a'.repeat(129)],
])('the pattern %j is refused', (pattern) => {
  expect(() => createReceiver().on(pattern, () => {})).toThrow('expected an event type');
});

test('a pattern may have 128 characters', async () => {
  const type = 'a'.repeat(128);
  expect(await matched(type, [type])).toEqual([type]);
});

test('property: a pattern is refused, or matches by name or prefix', async () => {
  const text = fc.oneof(fc.stringMatching(/^[ab.*]{0,5}$/), fc.string(), fc.constant('a'.repeat(128)));
  await fc.assert(
    fc.asyncProperty(text, text, async (pattern, type) => {
      const seen = await matched(pattern, [type]).catch((error) => error.code);
      const expected =
        pattern === '*' || pattern === type || (pattern.endsWith('.*') && type.startsWith(pattern.slice(0, -1)));
      const wellFormed = pattern
        .split('.')
        .every((part, index, all) => /^[\w-]+$/.test(part) || (part === '*' && index === all.length - 1));
      expect(seen).toEqual(wellFormed ? (expected ? [type] : []) : 'invalid_usage');
    }),
  );
});

test('handlers run one after another in the order registered, and stop at the first throw', async () => {
  const calls = [];
  const receiver = createReceiver()
    .on('*', async () => calls.push(await Promise.resolve('first')))
    .on('envelope.ready', () => Promise.reject(new Error(`after ${calls}`)))
    .on('envelope.*', () => calls.push('third'));
  await expect(receiver.dispatch(anEvent())).rejects.toThrow('after first');
  expect(calls).toEqual(['first']);
});

test('dispatch gives a context with no store behind it', async () => {
  const event = anEvent();
  const handler = vi.fn(async (_, { id, tenant, attempt, latest, latestAt, signal, once, transaction }) => {
    expect({ id, tenant, attempt, latest, latestAt }).toEqual({
      id: event.id,
      tenant: 'a',
      attempt: 1,
      latest: event.data.envelope,
      latestAt: new Date(event.createdAt),
    });
    expect(signal.aborted).toBe(false);
    expect(await once('step', () => 7)).toBe(7);
    await expect(transaction('write', () => {})).rejects.toThrow('needs a store');
  });
  const receiver = createReceiver().on('*', handler);
  await receiver.dispatch(event, { tenant: 'a' });
  await receiver.dispatch(event, { tenant: 'a' });
  expect(handler).toHaveBeenCalledTimes(2);
  await expect(receiver.dispatch(JSON.stringify(event))).rejects.toThrow('takes an event');
});

test("a schema's output reaches its own handler, and the others see the values as sent", async () => {
  const seen = [];
  await createReceiver()
    .on('envelope.completed', { values: schema(async ({ seats }) => ({ value: Number(seats) })) }, ({ data }) =>
      seen.push(data.values),
    )
    .on('envelope.completed', ({ data }) => seen.push(data.values))
    .dispatch(anEvent('envelope.completed', { data: { values: { seats: '3' } } }));
  expect(seen).toEqual([3, { seats: '3' }]);
});

test('a schema failure names the fields, and never what was typed in them', async () => {
  const issues = [
    { message: 'got "private"', path: ['recipients', { key: 'client' }, 0] },
    ...Array(11).fill({ message: 'private' }),
  ];
  const handler = vi.fn();
  const { receiver, lines } = aReceiver();
  receiver.on('envelope.completed', { values: schema(() => ({ issues })) }, handler);
  expect(await deliver(receiver, anEvent('envelope.completed'))).toEqual({ status: 500, code: 'handler_failed' });
  expect(lines[0]).toMatch(/invalid_values: .*data\.values\.recipients\.client\.0, .* and 2 more/);
  expect(lines[0]).not.toContain('private');
  expect(handler).not.toHaveBeenCalled();
});

test('on() refuses what it cannot use', () => {
  const receiver = createReceiver();
  expect(() => receiver.on('*')).toThrow('handler function');
  expect(() => receiver.on('envelope.completed', { values: {} }, () => {})).toThrow('Standard Schema');
  expect(() => receiver.on('envelope.sealed', { values: schema(() => ({})) }, () => {})).toThrow(
    'no other event has values',
  );
});

test('on() throws after the first genuine delivery or start(), and not after a forgery', async () => {
  const { receiver } = aReceiver();
  receiver.on('*', () => {});
  await deliver(receiver, anEvent(), { headers: { 'webhook-signature': 'v1,' } });
  receiver.on('*', () => {});
  await deliver(receiver, anEvent());
  expect(() => receiver.on('*', () => {})).toThrow('after start() or the first delivery');

  const started = aReceiver().receiver.on('*', () => {});
  await started.start();
  expect(() => started.on('*', () => {})).toThrow('after start()');
});
