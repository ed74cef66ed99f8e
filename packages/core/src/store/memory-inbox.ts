import { matchesType } from '../events/match.js';
import { type EventFilter, type EventState, eventStates, type InboxQueries, type StoredEvent } from './contract.js';
import type { MemoryTable, Row } from './memory-table.js';

const EXACT_FIELDS = ['tenant', 'id', 'state', 'envelopeId', 'externalId'] as const;

/** The operator's queries on the memory store. */
export function memoryInbox(table: MemoryTable, now: () => number): InboxQueries {
  const select = (filter: EventFilter, rows: Iterable<Row> = table.rows.values()) =>
    [...rows].filter((row) => matches(row, filter));

  return {
    list: (filter, { limit, offset }) =>
      select(filter)
        .reverse()
        .slice(offset, offset + limit)
        .map(describe),

    get(key) {
      const row = table.find(key);
      return row ? { ...describe(row), body: row.work?.body ?? null, steps: new Map(row.work?.steps ?? []) } : null;
    },

    stats(filter) {
      const rows = select(filter);
      const counts = Object.fromEntries(eventStates.map((state) => [state, 0])) as Record<EventState, number>;
      let oldestDueAt = Number.POSITIVE_INFINITY;
      for (const { state, dueAt } of rows) {
        counts[state]++;
        if (state === 'pending') oldestDueAt = Math.min(oldestDueAt, dueAt as number);
      }
      return {
        counts,
        oldestDueAt: oldestDueAt <= now() ? oldestDueAt : null,
        lastReceivedAt: rows.at(-1)?.receivedAt ?? null,
      };
    },

    replay(filter, { fresh, limit }) {
      const rows = select(filter, table.unfinished.members())
        .filter((row) => row.state !== 'running')
        .slice(0, limit);
      for (const row of rows) {
        row.attempts = 0;
        if (fresh && row.work) row.work.steps = null;
        table.move(row, 'pending', now());
      }
      return rows.length;
    },

    prune({ olderThan, limit }) {
      const cutoff = now() - olderThan;
      let pruned = 0;
      for (const row of table.rows.values()) {
        if (pruned === limit || row.receivedAt >= cutoff) break;
        if (row.work || (row.finishedAt as number) >= cutoff) continue;
        table.remove(row);
        pruned++;
      }
      return pruned;
    },

    erase(filter) {
      const envelopes = new Set(select(filter).map((row) => row.envelope));
      let erased = 0;
      for (const row of table.rows.values()) {
        if (!row.envelope || !envelopes.has(row.envelope) || row.state === 'erased') continue;
        row.externalId = null;
        row.error = null;
        table.dropSnapshot(row.envelope);
        table.move(row, 'erased', now());
        erased++;
      }
      return erased;
    },
  };
}

function matches(row: Row, filter: EventFilter): boolean {
  return (
    EXACT_FIELDS.every((field) => filter[field] === undefined || filter[field] === row[field]) &&
    (!filter.types || matchesType(filter.types, row.type))
  );
}

function describe({ envelope: _envelope, work: _work, bytes: _bytes, ...event }: Row): StoredEvent {
  return { ...event, dueAt: event.state === 'pending' ? event.dueAt : null };
}
