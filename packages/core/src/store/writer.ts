import { Batch, type BatchRules } from './batch.js';
import type { Awaitable, ClaimResult, EventKey, NewEvent, Store, Update } from './contract.js';
import { withDeadline } from './deadline.js';
import { scoped } from './text.js';

/** A store's writes, one event at a time, each with a deadline. */
export interface Writer {
  add(event: NewEvent): Awaitable<unknown>;
  claim(key: EventKey): Awaitable<ClaimResult>;
  update(update: Update): Awaitable<boolean>;
}

export function createWriter(store: Store): Writer {
  // Grouping saves trips to the disk. A store without one would only be kept waiting.
  const writerOf: typeof direct = store.durable ? grouped : direct;
  return {
    add: writerOf<NewEvent, unknown>({
      write: (events) => whenDone(store.add(events), () => events),
      // One large group costs less than two small ones, but a hung connection or a locked row must not hold up the rest.
      patience: 10,
      bytesOf: (event) => event.body.length,
      enoughBytes: store.enoughBytes,
      repeat: (result) => result,
    }),
    claim: writerOf<EventKey, ClaimResult>({
      write: (keys) => store.claimEach(keys),
      repeat: (result) => (result === 'handled' ? result : 'busy'),
    }),
    update: writerOf<Update, boolean>({ write: (updates) => updateEachLeaseOnce(store, updates) }),
  };
}

/** A renewal can share a group with its own attempt's outcome. One statement cannot apply both, so the outcome wins. */
function updateEachLeaseOnce(store: Store, updates: Update[]): Awaitable<boolean[]> {
  if (updates.length === 1) return store.update(updates);
  const leases = updates.map(({ tenant, id, token }) => `${token}\0${scoped(tenant, id)}`);
  const byLease = new Map<string, Update>();
  updates.forEach((update, index) => {
    const lease = leases[index] as string;
    if (update.state !== 'running' || !byLease.has(lease)) byLease.set(lease, update);
  });
  return whenDone(store.update([...byLease.values()]), (applied) => {
    const held = new Set([...byLease.keys()].filter((_, index) => applied[index]));
    return leases.map((lease) => held.has(lease));
  });
}

function grouped<Item extends EventKey, Result>(rules: BatchRules<Item, Result>): (item: Item) => Promise<Result> {
  const batch = new Batch(rules);
  return (item) => batch.push(item);
}

function direct<Item extends EventKey, Result>({ write }: BatchRules<Item, Result>): (item: Item) => Awaitable<Result> {
  return (item) => withDeadline(whenDone(write([item]), (results) => results[0] as Result));
}

function whenDone<Value, Result>(value: Awaitable<Value>, next: (value: Value) => Result): Awaitable<Result> {
  return value instanceof Promise ? value.then(next) : next(value);
}
