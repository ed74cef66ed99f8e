import { Buffer } from 'node:buffer';
import { envelopeOf, isNested, parseJson } from './parse.js';
import type { AnyEvent, Envelope } from './types.js';

const QUOTE = 0x22;
const PLAIN_NAME = /^\w+$/;
/** The only other way to spell a plain name in JSON. */
const ESCAPE = Buffer.from('\\u00');
/** The name `envelope` from its rarest letter on, which is several times quicker to search for. */
const ENVELOPE = Buffer.from('velope"');
/** An envelope that is a smaller part of its body is quicker to write anew than the body is to search. */
const SMALLEST_SHARE = 1 / 16;
/** Ends the name that a body was cut in, then `data`, then the event. */
const ENDING = Buffer.from('":0}}');

/**
 * A body with nothing in `data` but the envelope, for {@link envelopeIn} to read. Writing an envelope as JSON takes
 * about as long as parsing it, so the body's own bytes serve wherever it is certain where they end.
 */
export function snapshotOf(event: AnyEvent, body: Uint8Array): Uint8Array {
  const end = endOfEnvelope(event, Buffer.from(body.buffer, body.byteOffset, body.length));
  return end ? body.subarray(0, end) : Buffer.from(JSON.stringify({ data: { envelope: envelopeOf(event) } }));
}

/** Reads a whole body, or a snapshot. */
export function envelopeIn(bytes: Uint8Array): Envelope | undefined {
  return envelopeOf(parseJson(bytes.at(-1) === QUOTE ? Buffer.concat([bytes, ENDING]) : bytes) as AnyEvent);
}

/** Where the name after the envelope starts. If the body has that name once only, it can be no other. */
function endOfEnvelope(event: AnyEvent, body: Buffer): number | undefined {
  // The event's other fields stay in, so they must be plain ones like its id.
  if (Object.values(event).some((field) => field !== event.data && isNested(field))) return undefined;
  const [first, next] = Object.keys(event.data);
  if (next === undefined) return body.length;
  if (first !== 'envelope' || !PLAIN_NAME.test(next)) return undefined;
  const name = `${next}"`;
  const at = body.indexOf(name);
  if (at < body.length * SMALLEST_SHARE) return undefined;
  return body.includes(name, at + 1) || body.includes(ENVELOPE, at) || body.includes(ESCAPE) ? undefined : at;
}
