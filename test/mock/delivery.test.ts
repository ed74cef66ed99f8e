import { execFile } from 'node:child_process';
import { createHmac, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { createSecret } from 'bona-fide-webhooks/mock';
import { Webhook } from 'standardwebhooks';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { answering, gate, type Received, serve, setUp } from './support.js';

function signature(secret: string, { headers, body }: Received) {
  const key = Buffer.from(secret.slice('whsec_'.length), 'base64');
  const hmac = createHmac('sha256', key).update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.`);
  return `v1,${hmac.update(body).digest('base64')}`;
}

const verifiers = {
  standardwebhooks(secret: string, { headers, body }: Received) {
    try {
      return Boolean(new Webhook(secret).verify(body, headers as Record<string, string>));
    } catch {
      return false;
    }
  },
  'node:crypto'(secret: string, request: Received) {
    const expected = Buffer.from(signature(secret, request));
    const entries = String(request.headers['webhook-signature']).split(' ');
    const fresh = Math.abs(Date.now() / 1000 - Number(request.headers['webhook-timestamp'])) <= 300;
    return fresh && entries.some((entry) => timingSafeEqual(Buffer.from(entry), expected));
  },
};

test('a delivery is a POST of JSON with the four documented headers', async () => {
  const [{ mock }, app] = await Promise.all([setUp(), serve()]);
  const { secret } = await mock.addEndpoint({ url: app.url });
  const before = Math.floor(Date.now() / 1000);
  const event = await mock.trigger('envelope.completed');

  const request = app.requests[0] as Received;
  expect(request).toMatchObject({ method: 'POST', path: '/hooks/bona-fide' });
  expect(request.headers).toMatchObject({
    'content-type': 'application/json',
    'content-length': String(request.body.length),
    'user-agent': 'BonaFide-Webhooks/1',
    'webhook-id': event.id,
    'webhook-signature': signature(secret, request),
  });
  expect(Number(request.headers['webhook-timestamp'])).toSatisfy((time) => time >= before && time <= Date.now() / 1000);
  expect(JSON.parse(request.body.toString())).toEqual(event);
  expect(mock.deliveries()).toMatchObject([{ event, ok: true, status: 204, request: { body: String(request.body) } }]);
});

test.each(Object.entries(verifiers))('a receiver on %s alone accepts retries and a rotation', async (_, verifies) => {
  const { mock, client } = await setUp();
  let secret = createSecret();
  let down = true;
  const app = await serve((request) => (verifies(secret, request) ? (down ? 503 : 204) : 400));
  const endpoint = await mock.addEndpoint({ url: app.url, secret });
  const statusOfNext = async () => {
    const { id } = await mock.trigger('envelope.sealed');
    return mock.deliveries({ eventId: id })[0]?.status;
  };

  await mock.trigger('envelope.completed');
  await mock.advance('71h');
  const rotated = await client.endpoints.rotateSecret(endpoint.id);
  down = false;
  await mock.advance('1h');
  expect(mock.deliveries().map(({ status }) => status)).toEqual([...Array(9).fill(503), 204]);

  secret = rotated.secret;
  expect(await statusOfNext()).toBe(204);
  await mock.advance('23h');
  expect(await statusOfNext()).toBe(204);
  secret = endpoint.secret;
  expect(await statusOfNext()).toBe(400);
});

test('for 24 h after a rotation there are two entries, new and old; a second rotation drops the oldest', async () => {
  const [{ mock, client }, app] = await Promise.all([setUp(), serve()]);
  const { id, secret: first } = await mock.addEndpoint({ url: app.url });
  const expectSigners = async (...secrets: string[]) => {
    await mock.trigger('envelope.ready');
    const request = app.requests.at(-1) as Received;
    expect(request.headers['webhook-signature']).toBe(secrets.map((secret) => signature(secret, request)).join(' '));
  };

  const { secret: second } = await client.endpoints.rotateSecret(id);
  await expectSigners(second, first);
  const { secret: third } = await client.endpoints.rotateSecret(id);
  await mock.advance(24 * 3_600_000 - 1);
  await expectSigners(third, second);
  await mock.advance(1);
  await expectSigners(third);
});

test('connections are kept alive', async () => {
  const [{ mock }, app] = await Promise.all([setUp(), serve()]);
  await mock.addEndpoint({ url: app.url });
  await mock.play('signed');
  expect(app.connections()).toBeLessThan(app.requests.length);
});

describe('only a 2xx in time is a success', () => {
  test.each([200, 202, 204, 299, 300, 304, 400, 404, 410, 429, 500])('%i', async (status) => {
    const [{ mock }, app] = await Promise.all([setUp(), serve(() => status)]);
    await mock.addEndpoint({ url: app.url });
    await mock.trigger('envelope.ready');
    await mock.advance('5s');
    expect(mock.deliveries().map(({ ok }) => ok)).toEqual(status < 300 ? [true] : [false, false]);
  });

  test.each([301, 302, 307, 308])('a %i is not followed', async (status) => {
    const { mock } = await setUp();
    const app = await serve((_, response) => response.writeHead(status, { location: '/login' }).end());
    await mock.addEndpoint({ url: app.url });
    await mock.trigger('envelope.ready');
    expect(app.requests).toHaveLength(1);
    expect(mock.deliveries()).toMatchObject([
      { status, failure: 'redirect', error: expect.stringContaining('/login') },
    ]);
  });

  test.each([
    [9_999, { ok: true }],
    [10_000, { ok: false, status: null, failure: 'timeout', error: 'no reply within 10 s' }],
  ])('an answer after %i ms', async (wait, outcome) => {
    const { mock } = await setUp();
    const [entered, release] = [gate(), gate()];
    await mock.addEndpoint({
      fetch() {
        entered.open();
        return release.opened.then(answering(204));
      },
    });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const triggered = mock.trigger('envelope.ready');
    await entered.opened;
    vi.advanceTimersByTime(wait);
    release.open();
    await triggered;
    expect(mock.deliveries()).toMatchObject([outcome]);
  });

  test('a reply over a socket is acted on while every timer is fake', async () => {
    const [{ mock }, app] = await Promise.all([setUp(), serve()]);
    await mock.addEndpoint({ url: app.url });
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    await mock.trigger('envelope.ready');
    expect(mock.deliveries()).toMatchObject([{ ok: true }]);
  });

  test('a reply over a socket is acted on when the timers were faked before the import', async () => {
    const script = `
      (await import('node:test')).mock.timers.enable();
      const mock = await (await import('bona-fide-webhooks/mock')).startMock();
      await mock.addEndpoint({ url: '${(await serve()).url}' });
      await mock.trigger('envelope.ready');
      await mock.close();
      process.stdout.write(String(mock.deliveries()[0].ok));`;
    const run = promisify(execFile)(process.execPath, ['--input-type=module', '-e', script]);
    onTestFinished(() => void run.child.kill());
    expect((await run).stdout).toBe('true');
  });

  test('a server that never answers times out', async () => {
    const [{ mock }, app] = await Promise.all([setUp({ timeout: 50 }), serve(() => {})]);
    await mock.addEndpoint({ url: app.url });
    await mock.trigger('envelope.ready');
    expect(mock.deliveries()).toMatchObject([{ failure: 'timeout', nextRetryAt: expect.any(String) }]);
  });

  test('a 2xx whose body is cut off still counts', async () => {
    const { mock } = await setUp();
    const app = await serve((_, response) => response.writeHead(200).write('half', () => response.socket?.end()));
    await mock.addEndpoint({ url: app.url });
    await mock.trigger('envelope.ready');
    expect(mock.deliveries()).toMatchObject([{ ok: true, reply: { body: 'half', truncated: true } }]);
  });

  test('a failure with no reply says why', async () => {
    const { mock } = await setUp();
    const [plain, rude, stopped] = await Promise.all([serve(), serve((_, response) => response.destroy()), serve()]);
    await stopped.close();
    const cases = [
      [{ url: stopped.url }, 'nothing is listening'],
      [{ url: rude.url }, 'closed with no reply'],
      [{ url: plain.url.replace('http', 'https') }, 'TLS failed'],
      [{ fetch: () => Promise.reject(new Error('line\nbreak')) }, 'threw: line\\u000abreak'],
      [{ fetch: () => undefined as never }, 'did not return a Response'],
    ] as const;
    for (const [endpoint, reason] of cases) {
      const to = await mock.addEndpoint(endpoint);
      await mock.trigger('envelope.ready', { to });
      expect(mock.deliveries({ to })).toMatchObject([
        { failure: 'connection', error: expect.stringContaining(reason) },
      ]);
    }
  });
});

test("a problem reply's code is picked out", async () => {
  const { mock } = await setUp();
  const headers = { 'content-type': 'application/problem+json' };
  await mock.addEndpoint({ fetch: () => new Response('{"code":"invalid_signature"}', { status: 400, headers }) });
  await mock.trigger('envelope.ready');
  expect(mock.deliveries()).toMatchObject([{ code: 'invalid_signature', error: 'HTTP 400: invalid_signature' }]);
});
