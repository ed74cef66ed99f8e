import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from 'bona-fide-webhooks';
import type { Claim, ClaimQuery, EventFilter, Lease, NewEvent, Update } from '#core/store/contract';

/** The shortest lease there is, and a wait that outlasts it. */
export const SHORT = { lease: 100 };
export const outlastLease = () => sleep(SHORT.lease + 20);
/** Lets the stores' clocks, which count milliseconds, move on. */
export const tick = () => sleep(3);
export const HOUR = 3_600_000;

export const key = (id: string, tenant = '') => ({ tenant, id });

export function event(id: string, fields: Partial<NewEvent> = {}): NewEvent {
  const body = Buffer.from(JSON.stringify({ from: id }));
  const defaults = { tenant: '', type: 'envelope.created', envelopeId: null, externalId: null, order: '00000' };
  return { id, ...defaults, body, ...fields };
}

/** The event at a position of an envelope. */
export const inEnvelope = (envelopeId: string, position: number, fields: Partial<NewEvent> = {}) =>
  event(`${envelopeId}${position}`, { envelopeId, order: String(position).padStart(5, '0'), ...fields });

export const claim = async (store: Store, query: Partial<ClaimQuery> = {}) =>
  store.claim({ limit: 100, suspects: false, includeScheduled: false, ...query });

export const ids = (events: { id: string }[]) => events.map(({ id }) => id).sort();

export async function take(store: Store, id: string, tenant = ''): Promise<Claim> {
  const [result] = await store.claimEach([key(id, tenant)]);
  if (typeof result !== 'object') throw new Error(`${id} is ${result}`);
  return result;
}

export function outcome({ tenant, id, token }: Lease, state: Update['state'], fields: Partial<Update> = {}): Update {
  return { tenant, id, token, state, delay: 0, error: null, refund: false, ...fields };
}

export async function finish(store: Store, lease: Lease, state: Update['state'] = 'done', fields?: Partial<Update>) {
  return (await store.update([outcome(lease, state, fields)]))[0];
}

/** Adds an event and takes it to a state. */
export async function put(store: Store, added: NewEvent, state: Update['state'], fields?: Partial<Update>) {
  await store.add([added]);
  const taken = await take(store, added.id, added.tenant);
  await finish(store, taken, state, fields);
  return taken;
}

export const list = async (store: Store, filter: EventFilter = {}) => store.list(filter, { limit: 10_000, offset: 0 });

/** The id of the event that a claim's `latest` came from. */
export function latestOf({ latest }: Claim): string | null {
  return latest && JSON.parse(Buffer.from(latest.body).toString()).from;
}
