import { type Duration, toMilliseconds } from '../duration.js';
import { checkOptions, wholeNumber } from '../options.js';
import { type Claim, type Lease, type NewEvent, NO_STEPS, type Store, type Update } from './contract.js';
import { memoryInbox } from './memory-inbox.js';
import { MemoryTable, type Row, type Work } from './memory-table.js';
import { compareOrder } from './text.js';

export interface MemoryStoreOptions {
  /** The most that it keeps, in bytes. Default 64 MiB, which is some 100,000 ids. */
  maxBytes?: number | undefined;
  /** For tests of lost leases. By default a claim holds until its handler ends, since that runs in this very process. */
  lease?: Duration | undefined;
  /** The clock, in Unix milliseconds. Default `Date.now`. */
  now?: (() => number) | undefined;
}

/**
 * The default store. It remembers events in this process, until it restarts or the store fills up.
 *
 * @example
 * createReceiver({ store: memoryStore({ maxBytes: 256 * 2 ** 20 }) });
 */
export function memoryStore(options: MemoryStoreOptions = {}): Store<never> {
  checkOptions('memoryStore', options, ['maxBytes', 'lease', 'now']);
  const { maxBytes = 64 * 2 ** 20, now = () => Date.now() } = options;
  const table = new MemoryTable(wholeNumber(maxBytes, 'maxBytes', 1, 2 ** 32));
  const lease = options.lease === undefined ? Number.POSITIVE_INFINITY : toMilliseconds(options.lease, 'lease');
  let tokens = 0;

  function add(event: NewEvent): void {
    const known = table.find(event);
    if (known && known.state !== 'ignored' && known.state !== 'dead') return;
    table.makeRoom(event.body.length);
    const time = now();
    const row = (known && table.find(event)) ?? table.insert(event, time);
    row.attempts = 0;
    row.work ??= { order: event.order, body: event.body, steps: null, token: null, suspect: false, seat: null };
    table.move(row, 'pending', time);
    if (row.envelope) table.offerSnapshot(row.envelope, event);
  }

  function take(row: Row): Claim {
    const { tenant, id, type, envelope } = row;
    const work = row.work as Work;
    const token = String(++tokens);
    work.token = token;
    table.move(row, 'running', now() + lease);
    const { order, body } = work;
    const newer = envelope?.latest && compareOrder(envelope.latest, { order, id }) > 0 ? envelope.latest : null;
    const latest = newer && { order: newer.order, body: table.readSnapshot(newer) };
    const steps = work.steps ? new Map(work.steps) : NO_STEPS;
    return { tenant, id, token, type, order, attempt: ++row.attempts, body, latest, steps };
  }

  function held(claim: Lease): Row | undefined {
    const row = table.find(claim);
    return row?.work?.token === claim.token ? row : undefined;
  }

  function update(change: Update): boolean {
    const row = held(change);
    if (!row) return false;
    const { state, refund } = change;
    if (state !== 'running' && refund) row.attempts--;
    if (state !== 'running' && !refund) {
      row.error = change.error;
      (row.work as Work).suspect = false;
    }
    table.move(row, state, now() + (state === 'running' ? lease : state === 'pending' ? change.delay : 0));
    return true;
  }

  return {
    durable: false,
    lease,
    ...memoryInbox(table, now),

    add: (events) => events.forEach(add),
    update: (updates) => updates.map(update),

    claim: ({ limit, suspects, includeScheduled }) =>
      nextOfEachEnvelope(table, includeScheduled ? Number.POSITIVE_INFINITY : now())
        .filter((row) => row.work?.suspect === suspects)
        .slice(0, limit)
        .map(take),

    claimEach: (keys) =>
      keys.map((key) => {
        const row = table.find(key);
        if (row?.state === 'pending' && !row.envelope?.running) return take(row);
        return row?.state === 'done' || row?.state === 'erased' ? 'handled' : 'busy';
      }),

    reap() {
      const time = now();
      let suspects = false;
      for (const row of table.unfinished.members()) {
        const work = row.work as Work;
        if (row.state === 'running' && (row.dueAt as number) <= time) {
          work.suspect = true;
          table.move(row, 'pending', time);
        }
        suspects ||= work.suspect && row.state === 'pending';
      }
      return suspects;
    },

    saveStep(claim, name, result) {
      const row = held(claim);
      if (!row?.work) return false;
      row.work.steps = (row.work.steps ?? new Map()).set(name, result);
      table.measure(row);
      return true;
    },

    close() {},
  };
}

/** The least due event of each envelope that has none running, longest due first. */
function nextOfEachEnvelope(table: MemoryTable, dueBy: number): Row[] {
  const place = ({ id, work }: Row) => ({ id, order: (work as Work).order });
  const next = new Map<object, Row>();
  for (const row of table.unfinished.members()) {
    if (row.state !== 'pending' || (row.dueAt as number) > dueBy || row.envelope?.running) continue;
    const rival = next.get(row.envelope ?? row);
    if (!rival || compareOrder(place(row), place(rival)) < 0) next.set(row.envelope ?? row, row);
  }
  return [...next.values()].sort((a, b) => (a.dueAt as number) - (b.dueAt as number));
}
