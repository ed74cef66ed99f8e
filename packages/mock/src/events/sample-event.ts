import type { EventOverrides } from '#client/mock-types';
import type {
  EnvelopeStatus,
  EventType,
  Recipient,
  RecipientStatus,
  SealStatus,
  WebhookEvent,
} from '#core/events/types';
import { iso, risingTimes } from '../clock.js';
import { invalid } from '../error.js';
import { read } from '../input/read.js';
import * as schemas from '../input/schemas.js';
import { createId, createRandom, type Random } from '../random.js';
import { DEFAULT_EXPIRY, sampleAnswers, sampleEnvelope, sampleRecipient, sampleVariables } from './fixtures.js';

/** Where an envelope with one recipient stands at each event. A test holds this to the state machine. */
const STAGES: Partial<Record<EventType, [EnvelopeStatus, SealStatus, RecipientStatus]>> = {
  'signing_link.used': ['created', 'none', 'pending'],
  'envelope.created': ['created', 'none', 'pending'],
  'envelope.ready': ['ready', 'none', 'pending'],
  'recipient.sent': ['sent', 'none', 'sent'],
  'recipient.viewed': ['sent', 'none', 'viewed'],
  'recipient.signed': ['sent', 'none', 'completed'],
  'recipient.declined': ['sent', 'none', 'declined'],
  'envelope.completed': ['completed', 'pending', 'completed'],
  'envelope.sealed': ['completed', 'sealed', 'completed'],
  'envelope.declined': ['declined', 'none', 'declined'],
  'envelope.voided': ['voided', 'none', 'viewed'],
  'envelope.expired': ['expired', 'none', 'viewed'],
};

const nextTime = risingTimes();

/**
 * A sample event, with no server. Each is newer than the one before it.
 *
 * @example
 * await receiver.dispatch(createEvent('envelope.completed', { envelope: { externalId: 'user_1' } }));
 */
export function createEvent<Type extends EventType>(type: Type, overrides: EventOverrides = {}): WebhookEvent<Type> {
  const given = read(schemas.overrides, overrides, 'overrides');
  const event = sampleEvent(read(schemas.eventType, type, 'type'), given, nextTime(Date.now()), createRandom());
  return event as WebhookEvent<Type>;
}

export function sampleEvent(type: EventType, given: schemas.Overrides, time: number, random: Random): WebhookEvent {
  if (given.values && type !== 'envelope.completed') throw invalid('values exists on envelope.completed only');
  const { id = createId('evt', random), createdAt = iso(time), testMode = true } = given;
  return { id, type, createdAt, testMode, data: sampleData(type, given, time, random) } as WebhookEvent;
}

function sampleData(type: EventType, given: schemas.Overrides, time: number, random: Random): object {
  const stage = STAGES[type];
  if (!stage) {
    if (given.envelope) throw invalid(`envelope does not exist on ${type}`);
    return {};
  }
  const [status, seal, recipientStatus] = stage;
  const { recipients: partial = [{}], ...fields } = given.envelope ?? {};
  const recipients = (partial as Partial<Recipient>[]).map((recipient, index) => ({
    ...sampleRecipient(index, recipientStatus, random),
    ...recipient,
  }));
  const expiresAt = status === 'expired' ? time : time + DEFAULT_EXPIRY;
  const envelope = { ...sampleEnvelope(status, seal, recipients, expiresAt, random), ...fields };
  if (type !== 'envelope.completed') return { envelope };

  const roles = recipients.map(({ role }) => role).filter((role) => typeof role === 'string');
  const values = {
    variables: given.values?.variables ?? sampleVariables(),
    recipients: given.values?.recipients ?? Object.fromEntries(roles.map((role) => [role, sampleAnswers()])),
  };
  return { envelope, values };
}
