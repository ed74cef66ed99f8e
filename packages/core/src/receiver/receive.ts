import { WebhookError } from '../errors.js';
import { orderOf } from '../events/order.js';
import { envelopeOf, parseEvent } from '../events/parse.js';
import { snapshotOf } from '../events/snapshot.js';
import type { AnyEvent } from '../events/types.js';
import { printable } from '../printable.js';
import type { Report } from '../report.js';
import type { NewEvent } from '../store/contract.js';
import { storable } from '../store/text.js';
import { readHeader } from '../verify/headers.js';
import { checkHeaders, checkSignature } from '../verify/verifier.js';
import { gather } from './gather.js';
import type { Lifecycle } from './lifecycle.js';
import type { Settings } from './options.js';
import type { Incoming, Reply } from './port.js';
import { problem, replyTo } from './reply.js';

/** What a mode does with a genuine delivery. */
export interface Intake {
  /** Throws when no delivery can be taken. */
  checkReady(): void;
  /** Rejects only when the store fails. */
  take(record: NewEvent, event: AnyEvent): Promise<Reply>;
  /** Ends the waits of deliveries that have not started. */
  close?(): void;
}

/** The path of every request: headers, secret, bytes, signature, parse, and only then the store. */
export function createReceive(
  { secrets, window, maxBodySize }: Settings,
  intake: Intake,
  lifecycle: Lifecycle,
  report: Report,
): (incoming: Incoming) => Promise<Reply> {
  return async (incoming) => {
    let id: string | undefined;
    let tenant: string | undefined;
    let event: AnyEvent;
    let record: NewEvent;
    try {
      checkTransport(incoming);
      lifecycle.checkOpen();
      const signed = checkHeaders(incoming.headers, window);
      id = signed.id;
      // The secret comes first, so that a whole unverified body never waits outside the byte budget.
      const found = secrets(incoming);
      const signer = found instanceof Promise ? await found : found;
      tenant = signer?.tenant;
      // Read for an unknown tenant too, so that the reply does not tell which tenants exist.
      const body = await incoming.readBody(maxBodySize);
      if (!signer) throw unknownTenant(incoming.path);
      // Each `await` here lets the others that were gathered finish the same stage first.
      await gather(body.length);
      checkSignature(signer.keys, signed, body);
      await undefined;
      event = parseEvent(body);
      await undefined;
      record = toRecord(signer.tenant, id, event, body, window.now());
      intake.checkReady();
      lifecycle.enter();
    } catch (error) {
      report(error, 'rejected', { id, tenant });
      return replyTo(error);
    }

    try {
      return await intake.take(record, event);
    } catch (error) {
      report(error, 'store', { id, tenant });
      return problem('unavailable');
    } finally {
      lifecycle.leave();
    }
  };
}

function checkTransport({ method, headers }: Incoming): void {
  if (method !== 'POST') throw new WebhookError('method_not_allowed', `the method is ${printable(method)}, not POST`);
  const encoding = readHeader(headers, 'content-encoding');
  if (encoding && encoding.trim().toLowerCase() !== 'identity') {
    throw new WebhookError('unsupported_encoding', `the content-encoding is ${printable(encoding, 40)}`);
  }
}

function unknownTenant(path: string): WebhookError {
  return new WebhookError('invalid_signature', 'the tenant is unknown', {
    hint: () => `the secret function returned nothing for ${printable(path)}`,
  });
}

function toRecord(tenant: string, id: string, event: AnyEvent, body: Uint8Array, arrivedAt: number): NewEvent {
  const envelope = envelopeOf(event);
  const externalId: unknown = envelope?.externalId;
  return {
    tenant,
    id,
    type: storable(event.type),
    envelopeId: envelope ? storable(envelope.id) : null,
    externalId: typeof externalId === 'string' || typeof externalId === 'number' ? storable(String(externalId)) : null,
    order: orderOf(event, arrivedAt),
    body,
    snapshot: () => snapshotOf(event, body),
  };
}
