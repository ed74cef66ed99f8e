import { createReceiver } from 'bona-fide-webhooks';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { anEvent, aReceiver, deliver, OTHER_SECRET, pass, SECRET } from '../../../../test/support/deliveries.js';

const OK = { status: 204, code: undefined };
const UNAVAILABLE = { status: 503, code: 'unavailable' };

function listening(options) {
  const made = aReceiver(options);
  made.receiver.on('*', () => {});
  return made;
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

describe('the secret', () => {
  const fromEnvironment = (lines = []) =>
    createReceiver({ logger: { warn() {}, error: (line) => lines.push(line) } }).on('*', () => {});

  test('is read from the environment on first use, and a missing or bad one is a 503 that says so', async () => {
    vi.stubEnv('BONA_FIDE_WEBHOOK_SECRET', undefined);
    const lines = [];
    const receiver = fromEnvironment(lines);
    expect(await deliver(receiver, anEvent())).toEqual(UNAVAILABLE);
    vi.stubEnv('BONA_FIDE_WEBHOOK_SECRET', 'whsec_');
    expect(await deliver(receiver, anEvent())).toEqual(UNAVAILABLE);
    expect(lines).toEqual([
      expect.stringContaining('set BONA_FIDE_WEBHOOK_SECRET'),
      expect.stringContaining('BONA_FIDE_WEBHOOK_SECRET has nothing after'),
    ]);
    vi.stubEnv('BONA_FIDE_WEBHOOK_SECRET', `${SECRET}\r\n`);
    expect(await deliver(receiver, anEvent())).toEqual(OK);
  });

  test('from the environment is read once, and has no tenant', async () => {
    vi.stubEnv('BONA_FIDE_WEBHOOK_SECRET', SECRET);
    const [receiver, event] = [fromEnvironment(), anEvent()];
    await deliver(receiver, anEvent());
    vi.stubEnv('BONA_FIDE_WEBHOOK_SECRET', OTHER_SECRET);
    expect(await deliver(receiver, event)).toEqual(OK);
    expect(await receiver.inbox.get(event.id)).toMatchObject({ state: 'done' });
  });

  test.each([[undefined], [[undefined]]])('named as %j never falls back to the environment', async (secret) => {
    vi.stubEnv('BONA_FIDE_WEBHOOK_SECRET', SECRET);
    const { receiver, lines } = listening({ secret });
    expect(await deliver(receiver, anEvent())).toEqual(UNAVAILABLE);
    expect(lines[0]).toContain('the secret option is undefined');
  });

  test('may be a list', async () => {
    const { receiver } = listening({ secret: [SECRET, OTHER_SECRET] });
    for (const secret of [SECRET, OTHER_SECRET]) expect(await deliver(receiver, anEvent(), { secret })).toEqual(OK);
  });
});

describe('tenants', () => {
  const tenants = new Map([
    ['a', SECRET],
    ['b', OTHER_SECRET],
  ]);
  const lookup = ({ params: { tenant } }) =>
    tenants.has(tenant) ? { tenant, secret: tenants.get(tenant) } : undefined;
  const to = (tenant, secret) => ({ secret, request: { path: `/hooks/${tenant}`, params: { tenant } } });

  test.each([
    ['sync', lookup],
    ['async', async (request) => lookup(request)],
    // biome-ignore lint/suspicious/noThenProperty: query builders are thenables
    ['thenable', (request) => ({ then: (resolve) => resolve(lookup(request)) })],
  ])("with a %s lookup, one tenant cannot touch another's ids or envelopes", async (_, secret) => {
    const { receiver, lines } = aReceiver({ secret });
    const seen = [];
    receiver.on('*', (_event, { tenant, latest }) => seen.push([tenant, latest.status]));
    const event = anEvent('envelope.voided', { envelope: { id: 'env_1', status: 'voided' } });
    expect(await deliver(receiver, event, to('b', SECRET))).toEqual({ status: 400, code: 'invalid_signature' });
    expect(await deliver(receiver, event, to('c', SECRET))).toEqual({ status: 400, code: 'invalid_signature' });
    expect(lines[1]).toContain('returned nothing for /hooks/c');
    expect(await deliver(receiver, event, to('a', SECRET))).toEqual(OK);
    expect(
      await deliver(
        receiver,
        anEvent('envelope.ready', { id: event.id, envelope: { id: 'env_1' } }),
        to('b', OTHER_SECRET),
      ),
    ).toEqual(OK);
    expect(seen).toEqual([
      ['a', 'voided'],
      ['b', 'sent'],
    ]);
  });

  test('a refusal is reported with its tenant', async () => {
    const { receiver, errors } = listening({ secret: lookup });
    await deliver(receiver, anEvent(), to('b', SECRET));
    expect(errors).toMatchObject([{ kind: 'rejected', tenant: 'b' }]);
  });

  test('the lookup gets plain text, whatever the framework gives', async () => {
    const secret = vi.fn();
    const headers = new Headers({
      'Webhook-Id': 'a',
      'Webhook-Timestamp': `${Math.floor(Date.now() / 1000)}`,
      'Webhook-Signature': 'v1,',
    });
    await deliver(listening({ secret }).receiver, anEvent(), {
      request: { headers, params: { rest: ['a', 'b,c'], unset: undefined } },
    });
    expect(secret.mock.calls[0][0]).toStrictEqual({
      path: '/hooks/bona-fide',
      params: { rest: 'a/b,c' },
      headers: Object.fromEntries(headers),
    });
  });

  test.each([
    ['no connection', () => Promise.reject(new Error('no connection'))],
    ['must return { tenant, secret }', () => SECRET],
    ['must return { tenant, secret }', () => ({ tenant: 'a' })],
    ['tenant must be a string', () => ({ secret: SECRET })],
    ['tenant must be a string', () => ({ tenant: ['a'], secret: SECRET })],
    ['tenant must be a string', () => ({ tenant: '', secret: SECRET })],
    ['tenant must be a string', () => ({ tenant: 'a\0b', secret: SECRET })],
    ['tenant must be a string', () => ({ tenant: 'a'.repeat(257), secret: SECRET })],
    ["the tenant's secret is empty", () => ({ tenant: 'a'.repeat(256), secret: '' })],
    ["the tenant's secret is undefined", () => ({ tenant: 'a', secret: undefined })],
  ])('a broken lookup is a 503, logged as: %s', async (logged, secret) => {
    const { receiver, lines } = listening({ secret });
    expect(await deliver(receiver, anEvent())).toEqual(UNAVAILABLE);
    expect(lines[0]).toContain(logged);
  });

  test.each([
    ['promise', new Promise(() => {})],
    // biome-ignore lint/suspicious/noThenProperty: query builders are thenables
    ['thenable', { then() {} }],
  ])('a lookup whose %s hangs is a 503 after 5 s', async (_, hanging) => {
    vi.useFakeTimers();
    const { receiver, lines } = listening({ secret: () => hanging });
    const reply = deliver(receiver, anEvent());
    await pass(5000);
    expect(await reply).toEqual(UNAVAILABLE);
    expect(lines[0]).toContain('the secret function did not answer');
  });

  test('a lookup that answers just within 5 s is used', async () => {
    vi.useFakeTimers();
    const secret = () => new Promise((resolve) => setTimeout(resolve, 4999, { tenant: 'a', secret: SECRET }));
    const reply = deliver(listening({ secret }).receiver, anEvent());
    await pass(4999);
    await pass(1);
    expect(await reply).toEqual(OK);
  });
});
