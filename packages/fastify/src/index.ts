import type { Readable } from 'node:stream';
import type { Receiver } from 'bona-fide-webhooks';
import type { FastifyPluginAsync } from 'fastify';
import fastifyPlugin from 'fastify-plugin';
import { pathnameOf, pathOption } from '#core/adapter/path';
import { type Incoming, portOf } from '#core/receiver/port';
import { receiveNode } from '#node/receive';
import { watchDeliveries } from '#node/watch';

export interface WebhooksOptions {
  /**
   * The route, below the plugin's `prefix`. It may have parameters. Default: `'/hooks/bona-fide'`.
   *
   * @example
   * webhooks(receiver, { path: '/hooks/:tenant' });
   */
  path?: string | undefined;
}

const fix = 'Keep the hook or middleware that reads request.raw, or turns it into text, away from the webhook route.';

/**
 * A Fastify 5 plugin that answers deliveries, and closes the receiver with the app. Other routes keep their parsers.
 *
 * @example
 * await app.register(webhooks(receiver));
 */
export function webhooks(receiver: Receiver, options: WebhooksOptions = {}): FastifyPluginAsync {
  const port = portOf(receiver);
  const route = pathOption(options) ?? '/hooks/bona-fide';
  watchDeliveries(port);

  const plugin: FastifyPluginAsync = async (app) => {
    // A preParsing hook may have put its own stream in the request's place.
    const replaced = new WeakMap<object, Readable>();
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', (request, payload, done) => {
      if (payload !== request.raw) replaced.set(request, payload);
      done(null);
    });

    let closing = false;
    app.addHook('preClose', async () => {
      closing = true;
    });

    app.all(route, async (request, response) => {
      const reply = await receiveNode(port, request.raw, {
        path: pathnameOf(request.originalUrl),
        params: request.params as Incoming['params'],
        fix,
        stream: replaced.get(request),
        kept: () => [(request as { rawBody?: unknown }).rawBody],
      });
      // The server closes only the connections that are idle at first, and would wait out this one's keep-alive.
      if (closing && request.raw.httpVersionMajor === 1) response.header('connection', 'close');
      return response
        .code(reply.status)
        .headers(reply.headers)
        .send(reply.body ?? undefined);
    });

    // Not preClose: deliveries still in flight then would be refused.
    app.addHook('onClose', () => receiver.close());
  };

  // Without `encapsulate`, the parser would reach sibling routes and `prefix` would be ignored.
  return fastifyPlugin(plugin, { name: 'bona-fide-webhooks', fastify: '5.x', encapsulate: true });
}
