import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Http2ServerRequest, Http2ServerResponse } from 'node:http2';
import type { Readable } from 'node:stream';
import type { Incoming } from '#core/receiver/port';

export type NodeRequest = IncomingMessage | Http2ServerRequest;
export type NodeResponse = ServerResponse | Http2ServerResponse;

/** What a framework knows about a request, beyond what Node does. */
export interface RequestDetails extends Pick<Incoming, 'path' | 'params'> {
  /** What the log advises when the bytes are gone. */
  fix: string;
  /** A stream that the framework has put in the request's place. */
  stream?: Readable | undefined;
  /** What the framework's parsers may have kept of the body, best first. Called only as a last resort. */
  kept?(maxSize: number): unknown[] | Promise<unknown[]>;
}

/** `NaN` for a request that declares none. */
export function declaredSize(request: NodeRequest): number {
  return Number(request.headers['content-length']);
}
