import type { Json } from '../events/types.js';

export type Awaitable<T> = T | Promise<T>;

export const eventStates = ['pending', 'running', 'done', 'ignored', 'dead', 'erased'] as const;

/** `ignored` means that no handler matched. `done`, `ignored` and `erased` are the finished states. */
export type EventState = (typeof eventStates)[number];

/** Every key and label that reaches a store is well-formed text, without NUL, of at most 256 UTF-16 units. */
export interface EventKey {
  /** Empty when the receiver has no tenants. */
  tenant: string;
  id: string;
}

export interface NewEvent extends EventKey {
  type: string;
  /** Events of one tenant that share it never run at the same time. */
  envelopeId: string | null;
  externalId: string | null;
  /** ASCII of a fixed width. By `order` and then `id`, an envelope's least event runs first and its greatest is `latest`. */
  order: string;
  body: Uint8Array;
  /** The part of the body that `latest` needs, for a store that keeps no finished bodies. Call it before `add` returns. */
  snapshot?: (() => Uint8Array) | undefined;
}

/** The right to run an event and write its outcome. It holds until the event's token changes. */
export interface Lease extends EventKey {
  token: string;
}

/** An envelope's greatest event: its whole body, or its `snapshot`. */
export interface Latest {
  order: string;
  body: Uint8Array;
}

export interface Claim extends Lease {
  type: string;
  order: string;
  /** Which try this is, from 1. It is counted by the claim, so that a crash counts too. */
  attempt: number;
  body: Uint8Array;
  /** `null` when the claimed event is itself the greatest, or has no envelope. */
  latest: Latest | null;
  /** The saved result of each step, by name. */
  steps: ReadonlyMap<string, string>;
}

export const NO_STEPS: Claim['steps'] = new Map();

/** What {@link Store.claimEach} answers for one event. */
export type ClaimResult = Claim | 'handled' | 'busy';

export interface ClaimQuery {
  limit: number;
  /** Takes only suspects (see {@link Store.reap}) when true, and none when false. */
  suspects: boolean;
  /** Treats events that wait for a retry as due. */
  includeScheduled: boolean;
}

export interface Update extends Lease {
  /** `running` renews the lease and changes nothing else. Any other state ends the lease. */
  state: Exclude<EventState, 'erased'>;
  /** For `pending`: milliseconds until the event is due. */
  delay: number;
  /** Replaces the event's last error, unless `refund` is set. */
  error: string | null;
  /** No try was used up: take the attempt back, and keep the error and the suspect mark. Otherwise the mark is cleared. */
  refund: boolean;
}

/** Fields that are left out match everything. */
export interface EventFilter {
  tenant?: string;
  id?: string;
  state?: EventState;
  /** Any of these types. One that ends in `*` is a prefix. */
  types?: readonly string[];
  envelopeId?: string;
  externalId?: string;
}

/** Times are Unix milliseconds, by the store's clock. */
export interface StoredEvent extends EventKey {
  type: string;
  state: EventState;
  envelopeId: string | null;
  externalId: string | null;
  attempts: number;
  error: string | null;
  receivedAt: number;
  /** Only when `pending`. */
  dueAt: number | null;
  /** Only when finished or `dead`. */
  finishedAt: number | null;
}

export interface StoredDetail extends StoredEvent {
  body: Uint8Array | null;
  steps: ReadonlyMap<string, string>;
}

export interface StoreStats {
  counts: Record<EventState, number>;
  /** When the pending event that has been due the longest fell due. `null` if none is due yet. */
  oldestDueAt: number | null;
  lastReceivedAt: number | null;
}

/** A step's result after its trip through JSON, on which a `Date`, for one, becomes a string. */
export type Saved<Result> = Result extends Json
  ? Result
  : Result extends { toJSON(): infer Encoded }
    ? Encoded
    : Result extends object
      ? { [Key in keyof Result]: Saved<Result[Key]> }
      : Result;

/** A handler's `transaction`, on a store whose connection is asynchronous. */
export type AsyncTransaction<Connection> = <Result>(
  name: string,
  write: (connection: Connection) => Awaitable<Result>,
) => Promise<Saved<Result>>;

/** A handler's `transaction`, on a store that cannot leave a transaction open across an `await`. */
export type SyncTransaction<Connection> = <Result>(
  name: string,
  write: (connection: Connection) => Result extends PromiseLike<unknown> ? never : Result,
) => Promise<Saved<Result>>;

/**
 * Where a receiver keeps events. Making one does no I/O: it connects on first use, and again on a use after `close`.
 * The core owns ordering keys, backoff, renewal, deadlines and grouping. A list that it passes to `add` or `claimEach`
 * is sorted by key and has no key twice; one passed to `update` is sorted by key and has no lease twice.
 */
export interface Store<Transaction = unknown> {
  /** Whether events outlive the process. Background mode needs it. */
  readonly durable: boolean;
  /** How many milliseconds a claim or a renewal holds for. */
  readonly lease: number;
  /**
   * For a store whose writes queue off the event loop and hold nothing meanwhile: `add` is called as soon as the bodies
   * that wait come to this many bytes, even during other calls.
   */
  readonly enoughBytes?: number | undefined;
  /** Carries the type of a handler's `transaction`. It has no value. */
  readonly '~transaction'?: Transaction;

  /**
   * Commits new events as `pending` and due. A copy of an `ignored` or `dead` event makes it `pending` and due again,
   * with no attempts and its steps kept. A copy of any other event changes nothing.
   */
  add(events: readonly NewEvent[]): Awaitable<void>;
  /**
   * Claims due `pending` events, roughly longest due first. Of an envelope it takes only the least due event, suspect
   * or not, and none while another is `running`. It returns an empty list only when it found nothing to take.
   */
  claim(query: ClaimQuery): Awaitable<Claim[]>;
  /**
   * Claims each of these events if it is `pending`, due or not, and nothing of its envelope is `running`. Otherwise it
   * answers `'handled'` for one that is `done` or `erased`, and `'busy'` for any other, or one that it does not have.
   */
  claimEach(keys: readonly EventKey[]): Awaitable<ClaimResult[]>;
  /** Applies each update whose token still holds, and says for each whether it did. */
  update(updates: readonly Update[]): Awaitable<boolean[]>;
  /**
   * Ends the leases that have run out. Their events become `pending`, due, and suspects: one of them may have killed its
   * process. Says whether any suspect is `pending`.
   */
  reap(): Awaitable<boolean>;

  /** Saves a step's result if the token still holds, and says whether it did. It is safe to repeat. */
  saveStep(lease: Lease, name: string, result: string): Awaitable<boolean>;
  /**
   * Commits what `write` does together with the step's mark, and returns the encoded result. If the token no longer
   * holds it rolls back and returns `null`. When `signal` aborts it waits no longer, and rejects with the reason.
   */
  transaction?(
    lease: Lease,
    name: string,
    write: (connection: never) => unknown,
    encode: (result: unknown) => string,
    signal?: AbortSignal,
  ): Promise<string | null>;

  /** The most recently received first. */
  list(filter: EventFilter, page: { limit: number; offset: number }): Awaitable<StoredEvent[]>;
  get(key: EventKey): Awaitable<StoredDetail | null>;
  stats(filter: { tenant?: string }): Awaitable<StoreStats>;
  /**
   * Makes matching events `pending` and due, with no attempts, and counts them. It skips those that are `running` or
   * have no body. `fresh` drops their steps.
   */
  replay(filter: EventFilter, options: { fresh: boolean; limit?: number }): Awaitable<number>;
  /**
   * Deletes up to `limit` events that finished more than `olderThan` milliseconds ago, and counts them. An envelope's
   * `latest` stays for as long as any of its events does.
   */
  prune(options: { olderThan: number; limit: number }): Awaitable<number>;
  /**
   * Makes every event of the matching envelopes `erased`, and counts those that were not. It drops their bodies,
   * snapshots, external ids, errors, steps and leases.
   */
  erase(filter: Pick<EventFilter, 'tenant' | 'envelopeId' | 'externalId'>): Awaitable<number>;

  /** Calls `wake` when another process may have added work, until the returned function is called. */
  watch?(wake: () => void): () => void;
  /** Closes what the store itself opened. */
  close(): Awaitable<void>;
}

export type InboxQueries = Pick<Store, 'list' | 'get' | 'stats' | 'replay' | 'prune' | 'erase'>;
