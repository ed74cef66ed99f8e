import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { reportMissed } from '#core/adapter/missed';
import type { AdapterPort } from '#core/receiver/port';
import { Roster, type Seat } from '#core/roster';
import { Capture } from './capture.js';
import type { NodeRequest } from './request.js';

// This channel reaches every HTTP/1 server in the process, so all that listens to it stands in this file.
const CHANNEL = 'http.server.request.start';
const watched = Symbol('bona-fide-webhooks.watched');

interface Watched {
  request: IncomingMessage;
  response: ServerResponse;
  capture: Capture | undefined;
  target: string;
  /** Among the unclaimed. */
  seat: Seat | undefined;
}
type WatchedRequest = NodeRequest & { [watched]?: Watched };

const ports: AdapterPort[] = [];
/** Open requests that have reached no adapter. */
const unclaimed = new Roster<Watched>();
const bySocket = new WeakMap<Socket, Roster<Watched>>();
let maxBodySize = 0;

/** Until the receiver closes, copies the body of each delivery, and logs one that reaches no adapter. */
export function watchDeliveries(port: AdapterPort): void {
  if (ports.includes(port)) return;
  if (ports.push(port) === 1) subscribe(CHANNEL, onRequest);
  maxBodySize = Math.max(maxBodySize, port.maxBodySize);

  port.onClose(() => {
    ports.splice(ports.indexOf(port), 1);
    maxBodySize = ports.reduce((largest, other) => Math.max(largest, other.maxBodySize), 0);
    if (ports.length === 0) unsubscribe(CHANNEL, onRequest);
  });
}

/** Notes that an adapter has the request, and hands over the copy of its body, if there is one. */
export function claimRequest(request: WatchedRequest): Capture | undefined {
  const state = request[watched];
  state?.seat?.leave();
  return state?.capture;
}

/** The same, for a request that reached an adapter as a web `Request` with no trace of Node's. */
export function claimBySignature(signature: string | null): void {
  for (const { request, seat } of unclaimed.members())
    if (request.headers['webhook-signature'] === signature) seat?.leave();
}

function onRequest(message: unknown): void {
  const { request, response } = message as { request: IncomingMessage & WatchedRequest; response: ServerResponse };
  if (request.method !== 'POST' || request.headers['webhook-signature'] === undefined) return;

  // Compressed bytes are not the signed ones, even if a middleware inflates them and removes the header.
  const encoding = request.headers['content-encoding'];
  const plain = !encoding || encoding.toLowerCase() === 'identity';
  const capture = plain ? new Capture(request, maxBodySize) : undefined;
  // Routers rewrite the URL.
  const state: Watched = { request, response, capture, target: request.url ?? '/', seat: undefined };
  request[watched] = state;
  state.seat = unclaimed.add(state);

  const open = openOn(request.socket).add(state);
  response.on('close', () => open.leave() && end(state));
}

/** On Node 20, a pipelined response that is still queued when its socket closes never emits `close`. */
function openOn(socket: Socket): Roster<Watched> {
  const known = bySocket.get(socket);
  if (known) return known;
  const open = new Roster<Watched>();
  bySocket.set(socket, open);
  socket.once('close', () => open.members().forEach(end));
  return open;
}

/** Only its first call for a request does anything. */
function end({ request, response, capture, target, seat }: Watched): void {
  capture?.release();
  // Nothing tells which receiver it was meant for, and one line is enough.
  const port = seat?.leave() && ports.at(-1);
  if (port) reportMissed(port, request.headers, target, response.headersSent ? response.statusCode : undefined);
}
