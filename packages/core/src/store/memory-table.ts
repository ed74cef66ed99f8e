import { Roster, type Seat } from '../roster.js';
import { Arena, type Kept } from './arena.js';
import type { EventKey, EventState, NewEvent, StoredEvent } from './contract.js';
import { compareOrder, scoped } from './text.js';

// Heap that an entry takes apart from its text, with the map slot that holds it.
const ROW_BYTES = 320;
const ENVELOPE_BYTES = 160;
const LATEST_BYTES = 240;
const BYTES_PER_CHARACTER = 2;
/** Evicting a little extra spreads the cost of an eviction over many deliveries. */
const FILL_AFTER_EVICTION = 0.95;
/** Ids fill any cap in time. Without a share of their own, snapshots would then be evicted as they arrive. */
const SNAPSHOT_SHARE = 0.25;
/** How much of the cap the snapshots' arena may hold unused. */
const SLACK_SHARE = 0.1;

interface Latest {
  id: string;
  order: string;
  kept: Kept;
  seat: Seat;
}

export interface EnvelopeEntry {
  key: string;
  rows: number;
  running: boolean;
  latest: Latest | null;
}

export interface Row extends StoredEvent {
  envelope: EnvelopeEntry | null;
  /** Dropped when the event finishes. */
  work: {
    order: string;
    body: Uint8Array;
    steps: Map<string, string> | null;
    token: string | null;
    suspect: boolean;
    seat: Seat | null;
  } | null;
  bytes: number;
}

export type Work = NonNullable<Row['work']>;

/** The memory store's rows, and the accounting that keeps them under a cap. */
export class MemoryTable {
  /** In order of arrival. */
  readonly rows = new Map<string, Row>();
  /** The rows that are pending, running or dead. */
  readonly unfinished = new Roster<Row>();
  readonly #envelopes = new Map<string, EnvelopeEntry>();
  readonly #withSnapshot = new Roster<EnvelopeEntry>();
  readonly #maxBytes: number;
  readonly #snapshots = new Arena();
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  find({ tenant, id }: EventKey): Row | undefined {
    return this.rows.get(scoped(tenant, id));
  }

  insert({ tenant, id, type, envelopeId, externalId }: NewEvent, receivedAt: number): Row {
    const envelope = envelopeId === null ? null : this.#joinEnvelope(scoped(tenant, envelopeId));
    const row: Row = {
      tenant,
      id,
      type,
      state: 'pending',
      envelopeId,
      externalId,
      attempts: 0,
      error: null,
      receivedAt,
      dueAt: null,
      finishedAt: null,
      envelope,
      work: null,
      bytes: 0,
    };
    this.rows.set(scoped(tenant, id), row);
    return row;
  }

  /** The one way that a row changes state. `at` is when it is due, when its lease ends, or when it finished. */
  move(row: Row, state: EventState, at: number): void {
    if (row.envelope && (row.state === 'running' || state === 'running')) row.envelope.running = state === 'running';
    const waiting = state === 'pending' || state === 'running';
    row.state = state;
    row.dueAt = waiting ? at : null;
    row.finishedAt = waiting ? null : at;
    if (!waiting && state !== 'dead') {
      row.work?.seat?.leave();
      row.work = null;
    }
    if (row.work) row.work.seat ??= this.unfinished.add(row);
    if (row.work && state !== 'running') row.work.token = null;
    this.measure(row);
  }

  measure(row: Row): void {
    let characters = row.tenant.length + row.id.length + row.type.length;
    characters += (row.envelopeId?.length ?? 0) + (row.externalId?.length ?? 0) + (row.error?.length ?? 0);
    if (row.work?.steps) for (const [name, result] of row.work.steps) characters += name.length + result.length;
    const bytes = ROW_BYTES + characters * BYTES_PER_CHARACTER + (row.work ? ROW_BYTES + row.work.body.length : 0);
    this.#bytes += bytes - row.bytes;
    row.bytes = bytes;
  }

  /** Keeps the event's snapshot if it is the envelope's greatest. As bytes, it is safe from a handler's changes. */
  offerSnapshot(envelope: EnvelopeEntry, event: NewEvent): void {
    if (envelope.latest && compareOrder(envelope.latest, event) >= 0) return;
    this.dropSnapshot(envelope);
    const kept = this.#snapshots.keep(event.snapshot?.() ?? event.body);
    envelope.latest = { id: event.id, order: event.order, kept, seat: this.#withSnapshot.add(envelope) };
    this.#bytes += LATEST_BYTES;
  }

  readSnapshot({ kept }: Latest): Uint8Array {
    return this.#snapshots.read(kept);
  }

  dropSnapshot(envelope: EnvelopeEntry): void {
    if (!envelope.latest) return;
    this.#bytes -= LATEST_BYTES;
    this.#snapshots.drop(envelope.latest.kept);
    envelope.latest.seat.leave();
    envelope.latest = null;
  }

  remove(row: Row): void {
    this.rows.delete(scoped(row.tenant, row.id));
    row.work?.seat?.leave();
    this.#bytes -= row.bytes;
    if (row.envelope && --row.envelope.rows === 0) {
      this.dropSnapshot(row.envelope);
      this.#envelopes.delete(row.envelope.key);
      this.#bytes -= ENVELOPE_BYTES;
    }
  }

  /** Evicts snapshots beyond their share, then events that the sender still has, then the oldest ids. Running events stay. */
  makeRoom(bytes: number): void {
    if (this.#usedBytes + bytes <= this.#maxBytes) return;
    this.#evictTo(this.#maxBytes * FILL_AFTER_EVICTION - bytes);
    // Ids take over the snapshots' room as the store ages.
    if (this.#snapshots.freeBytes > this.#maxBytes * SLACK_SHARE) {
      this.#snapshots.shrink(this.#withSnapshot.members().map(({ latest }) => (latest as Latest).kept));
    }
  }

  #evictTo(target: number): void {
    while (this.#usedBytes > target && this.#snapshots.usedBytes > this.#maxBytes * SNAPSHOT_SHARE) {
      this.dropSnapshot(this.#withSnapshot.oldest as EnvelopeEntry);
    }
    for (const rows of [this.unfinished.members(), this.rows]) {
      for (const row of rows.values()) {
        if (this.#usedBytes <= target) return;
        if (row.state !== 'running') this.remove(row);
      }
    }
  }

  get #usedBytes(): number {
    return this.#bytes + this.#snapshots.usedBytes;
  }

  #joinEnvelope(key: string): EnvelopeEntry {
    let envelope = this.#envelopes.get(key);
    if (!envelope) {
      envelope = { key, rows: 0, running: false, latest: null };
      this.#envelopes.set(key, envelope);
      this.#bytes += ENVELOPE_BYTES;
    }
    envelope.rows++;
    return envelope;
  }
}
