import type { Envelope, EnvelopeStatus, Json, Recipient, RecipientStatus, SealStatus } from '#core/events/types';
import { DAY, iso } from '../clock.js';
import { createId, type Random } from '../random.js';

export const DEFAULT_ROLE = 'client';
export const DEFAULT_EXPIRY = 30 * DAY;

// Characters of two, three and four bytes, so that a receiver which mangles an encoding fails here first.
const NAMES = ['Sämple Signér 見本 ✍️😊', 'Exämple Signér उदाहरण', 'Tëst Signér مثال'];

export function sampleRecipient(index: number, status: RecipientStatus, random: Random): Recipient {
  return {
    id: createId('rcp', random),
    role: index === 0 ? DEFAULT_ROLE : `signer_${index + 1}`,
    status,
    name: NAMES[index % NAMES.length],
    email: `signer${index + 1}@example.com`,
  };
}

export function sampleEnvelope(
  status: EnvelopeStatus,
  seal: SealStatus,
  recipients: Recipient[],
  expiresAt: number,
  random: Random,
): Envelope {
  return {
    id: createId('env', random),
    status,
    seal,
    recipients,
    title: 'Sämple agreement (見本)',
    externalId: 'sample_1',
    metadata: {},
    expiresAt: iso(expiresAt),
  };
}

export const sampleVariables = (): Record<string, Json> => ({
  client: { name: 'Exämple Café, Inc.' },
  effective_date: '2026-10-13',
});

export const sampleAnswers = (): Record<string, Json> => ({ client_title: 'Sämple title', start_date: '2026-11-01' });
