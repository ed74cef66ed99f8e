import http from 'node:http';
import https from 'node:https';
import { urlToHttpOptions } from 'node:url';
import type { FetchHandler } from '../types.js';
import { ReplyReader } from './outcome.js';

export interface Outgoing {
  headers: Record<string, string>;
  body: string | Uint8Array;
  /** The headers are the mock's own: no name comes twice, and none is `host` or `content-length`. */
  ownHeaders?: boolean;
}

/** What a transport reports. Only the first of `end` and `fail` counts. */
export interface Exchange {
  reply?: ReplyReader;
  end(): void;
  fail(reason: string): void;
}

/** Gives up on an exchange. */
export type Abort = () => void;

export interface Agents {
  http: http.Agent;
  https: https.Agent;
}

export function createAgents(): Agents {
  // An idle socket closes before the 5 s after which a Node server would close it under a request.
  const options = { keepAlive: true, timeout: 4000 };
  return { http: new http.Agent(options), https: new https.Agent(options) };
}

/** Given a URL, Node makes a large options object of it for each request, and then copies that several times. */
const addresses = new WeakMap<URL, http.RequestOptions>();

export function overSocket(url: URL, outgoing: Outgoing, agents: Agents, exchange: Exchange): Abort {
  const [client, agent] = url.protocol === 'https:' ? [https, agents.https] : [http, agents.http];
  const address = addresses.get(url) ?? urlToHttpOptions(url);
  addresses.set(url, address);
  const { hostname, port, path } = address;
  const headers = outgoing.ownHeaders ? headerList(url, outgoing) : outgoing.headers;
  const request = client.request({ host: hostname, port, path, method: 'POST', headers, agent }, (response) => {
    const reply = new ReplyReader(response.statusCode ?? 0, flatten(response.headers));
    exchange.reply = reply;
    response.on('data', (chunk: Buffer) => {
      if (!reply.add(chunk)) response.destroy();
    });
    response.on('end', exchange.end);
    response.on('close', () => exchange.fail('the reply was cut off'));
  });
  request.on('error', (error: NodeJS.ErrnoException) => exchange.fail(explain(error, url)));
  request.on('close', () => exchange.reply ?? exchange.fail('the connection closed with no reply'));
  request.end(outgoing.body);
  return () => request.destroy();
}

export function toFunction(handler: FetchHandler, url: URL, { headers, body }: Outgoing, exchange: Exchange): Abort {
  const controller = new AbortController();
  const { signal } = controller;

  async function run(): Promise<void> {
    const response = await handler(new Request(url, { method: 'POST', headers, body: Buffer.from(body), signal }));
    if (typeof response?.status !== 'number') return exchange.fail('the fetch function did not return a Response');
    const reply = new ReplyReader(response.status, Object.fromEntries(response.headers));
    exchange.reply = reply;
    for await (const chunk of response.body ?? []) if (signal.aborted || !reply.add(chunk)) break;
    exchange.end();
  }

  run().catch((error) =>
    exchange.fail(`the fetch function threw: ${error instanceof Error ? error.message : typeof error}`),
  );
  return () => controller.abort();
}

/** Node writes a list as it stands, where it would first copy an object into a table and add these two. */
function headerList({ host }: URL, { headers, body }: Outgoing): string[] {
  const list = ['Host', host, 'Content-Length', String(Buffer.byteLength(body))];
  for (const name in headers) list.push(name, headers[name] as string);
  return list;
}

function flatten(headers: http.IncomingHttpHeaders): Record<string, string> {
  const cookies = headers['set-cookie'];
  return (cookies ? { ...headers, 'set-cookie': cookies.join(', ') } : headers) as Record<string, string>;
}

const UNTRUSTED = /SELF_SIGNED|^UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/;

function explain({ code, message }: NodeJS.ErrnoException, { host }: URL): string {
  if (code === 'ECONNREFUSED') return `connection refused: nothing is listening at ${host}`;
  if (code === 'ECONNRESET' || code === 'EPIPE') return 'the connection closed with no reply';
  if (code === 'EPROTO') return `TLS failed: does ${host} speak http:// and not https://?`;
  if (UNTRUSTED.test(code ?? '')) return `${message}: start the mock with NODE_EXTRA_CA_CERTS set to its issuer's file`;
  return message || String(code);
}
