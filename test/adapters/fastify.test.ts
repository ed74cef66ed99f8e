import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { webhooks } from 'bona-fide-webhooks/fastify';
import Fastify, { type FastifyInstance } from 'fastify';
import { expect, onTestFinished, test, vi } from 'vitest';
import { aGate, anEvent, aReceiver, SECRET } from '../support/deliveries.js';
import { aDelivery, aRecorder, post, postHttp2, textOfSize } from './client.js';
import { listen, path } from './servers.js';

async function inject(app: FastifyInstance, url: string, { body, headers } = aDelivery()) {
  return (await app.inject({ method: 'POST', url, headers, payload: body })).statusCode;
}

test("answers inject(), under its own size limit and not the app's", async () => {
  const app = Fastify({ bodyLimit: 100 }).register(webhooks(aRecorder({ maxBodySize: 2_000 }).receiver));
  expect(await inject(app, path, aDelivery(textOfSize(2_000)))).toBe(204);
  expect(await inject(app, path, aDelivery(textOfSize(2_001)))).toBe(413);
  expect(await inject(app, path, aDelivery(anEvent(), { at: 0 }))).toBe(400);
});

test('honours prefix and route parameters', async () => {
  const secret = vi.fn(() => ({ tenant: 'a', secret: SECRET }));
  const app = Fastify().register(webhooks(aRecorder({ secret }).receiver, { path: '/:tenant' }), { prefix: '/hooks' });
  expect([await inject(app, '/hooks/acme?a=b'), await inject(app, '/acme')]).toEqual([204, 404]);
  expect(secret).toHaveBeenCalledWith(expect.objectContaining({ path: '/hooks/acme', params: { tenant: 'acme' } }));
});

test('registers twice, with one receiver or two', async () => {
  const [live, other] = [aRecorder(), aRecorder()];
  const plugin = webhooks(live.receiver);
  const app = Fastify().register(plugin).register(plugin, { prefix: '/v2' });
  app.register(webhooks(other.receiver, { path: '/other' }));
  for (const url of [path, `/v2${path}`, '/other']) expect(await inject(app, url)).toBe(204);
  expect([live.events.length, other.events.length]).toEqual([2, 1]);
  await app.close();
});

test("works beside the app's own catch-all parser, and leaves it in place", async () => {
  const app = Fastify();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, `own: ${body}`));
  app.register(webhooks(aRecorder().receiver)).post('/echo', async (request) => request.body);
  const headers = { 'content-type': 'text/csv' };
  expect(await inject(app, path, aDelivery(anEvent(), { headers }))).toBe(204);
  expect((await app.inject({ method: 'POST', url: '/echo', headers, payload: 'a' })).body).toBe('own: a');
});

test('reads the stream that a preParsing hook returns', async () => {
  const app = Fastify().addHook('preParsing', async (_request, _reply, payload) => payload.pipe(new PassThrough()));
  app.register(webhooks(aRecorder().receiver)).addHook('preHandler', () => new Promise(setImmediate));
  expect(await inject(app, path, aDelivery(textOfSize(200_000)))).toBe(204);
});

test('verifies behind a hook that reads the request, or under inject() logs the fix', async () => {
  const { receiver, lines } = aRecorder();
  const app = Fastify().addHook('onRequest', async (request) => void (await buffer(request.raw)));
  await app.register(webhooks(receiver)).ready();
  expect((await post((await listen(app.routing)) + path)).status).toBe(204);
  expect(await inject(app, path)).toBe(500);
  expect(lines).toEqual([expect.stringContaining('request.raw')]);
});

test('logs a delivery that an auth hook refused', async () => {
  const { receiver, lines } = aRecorder();
  const app = Fastify().addHook('onRequest', async (_request, reply) => reply.code(401).send());
  await app.register(webhooks(receiver)).ready();
  expect((await post((await listen(app.routing)) + path)).status).toBe(401);
  await vi.waitFor(() => expect(lines).toEqual([expect.stringContaining('answered with 401')]), 10_000);
});

test('closes the receiver with the app: after its deliveries, and before an earlier plugin', async () => {
  const [started, gate] = [aGate(), aGate()];
  const steps: string[] = [];
  const receiver = aReceiver().receiver.on('*', async () => {
    started.open();
    await gate.opened;
    steps.push('handled');
  });
  const app = Fastify().register(async (database) => {
    database.addHook('onClose', () => receiver.drain().catch((error) => void steps.push(error.code)));
  });
  const origin = await app.register(webhooks(receiver)).listen({ port: 0, host: '127.0.0.1' });

  const answer = post(origin + path, aDelivery(anEvent(), { headers: { connection: 'close' } }));
  await started.opened;
  const closed = app.close();
  gate.open();
  expect((await answer).status).toBe(204);
  await closed;
  expect(steps).toEqual(['handled', 'unavailable']);
});

test.each([
  ['HTTP/1', {}, post, ['keep-alive', 'close']],
  ['HTTP/2', { http2: true }, postHttp2, [undefined, undefined]],
])('on %s, a delivery in flight at close leaves no connection to wait for', async (_, options, send, expected) => {
  const [started, closing] = [aGate(), aGate()];
  const receiver = aReceiver().receiver.on('envelope.sealed', () => {
    started.open();
    return closing.opened;
  });
  const warn = vi.spyOn(process, 'emitWarning');
  onTestFinished(() => warn.mockRestore());
  const app = Fastify(options).register(webhooks(receiver));
  app.addHook('preClose', async () => void setImmediate(closing.open));
  const url = (await app.listen({ port: 0, host: '127.0.0.1' })) + path;

  const before = await send(url);
  const during = send(url, aDelivery(anEvent('envelope.sealed')));
  await started.opened;
  const closed = app.close();
  expect([before, await during].map(({ status, headers }) => [status, headers.connection])).toEqual(
    expected.map((connection) => [204, connection]),
  );
  expect(warn).not.toHaveBeenCalled();
  await closed;
});

test('verifies behind a preParsing hook that yields text, or under inject() logs the fix', async () => {
  const { receiver, lines } = aRecorder();
  const app = Fastify().addHook('preParsing', async (_request, _reply, payload) => payload.map(String));
  await app.register(webhooks(receiver)).ready();
  expect((await post((await listen(app.routing)) + path, aDelivery(textOfSize(3_000_000)))).status).toBe(204);
  expect(await inject(app, path)).toBe(500);
  expect(lines).toEqual([expect.stringContaining('turns it into text')]);
});
