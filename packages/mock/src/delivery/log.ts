import type { AttemptDetail, AttemptSummary, Delivery, DeliveryDetail, Outcome, Reply } from '#client/mock-types';
import { BoundedList, type Sized } from '../bounded-list.js';
import { iso } from '../clock.js';
import { notFound } from '../error.js';
import type { Bound } from '../limits.js';
import type { Revisions } from '../revisions.js';
import type { Attempt } from '../types.js';
import type { Message } from './message.js';
import { remainingTimes } from './schedule.js';

/** A delivery as it is kept: it changes in place, and its times are numbers. */
export interface DeliveryRecord extends Omit<Delivery, 'createdAt' | 'deadline' | 'nextRetryAt'>, Sized {
  createdAt: number;
  deadline: number;
  nextRetryAt: number | undefined;
  revision: number;
  /** Whether the log holds it. One that was forgotten comes back when it changes. */
  listed: boolean;
}

/** One POST that has ended. */
export interface Post {
  url: string;
  headers: Record<string, string>;
  copy: number;
  outcome: Outcome;
}

export interface AttemptRecord {
  sequence: number;
  revision: number;
  delivery: DeliveryRecord;
  message: Message;
  post: Post;
  attempt: number;
  time: number;
  nextRetryAt: number | undefined;
  bytes: number;
}

/** The recent attempts and deliveries. Reading searches them and builds their public shapes, which keeps sending cheap. */
export class Log {
  readonly #attempts: BoundedList<AttemptRecord>;
  readonly #deliveries: BoundedList<DeliveryRecord>;
  readonly #revisions: Revisions;
  #sequence = 0;

  constructor(bound: Bound, revisions: Revisions) {
    this.#attempts = new BoundedList(bound);
    this.#deliveries = new BoundedList(bound, (delivery) => {
      delivery.listed = false;
    });
    this.#revisions = revisions;
  }

  /** Notes a delivery that is new or has changed. */
  touch(delivery: DeliveryRecord): void {
    delivery.revision = this.#revisions.next();
    if (delivery.listed) return;
    delivery.listed = true;
    this.#deliveries.add(delivery);
  }

  add(delivery: DeliveryRecord, message: Message, time: number, post: Post): AttemptRecord {
    const sequence = ++this.#sequence;
    const { attempts: attempt, nextRetryAt } = delivery;
    const revision = this.#revisions.next();
    const bytes = message.bytes + sizeOf(post.outcome.reply);
    const record = { sequence, revision, delivery, message, post, attempt, time, nextRetryAt, bytes };
    this.#attempts.add(record);
    return record;
  }

  /** Oldest first. */
  attempts(keep: (record: AttemptRecord) => boolean): AttemptRecord[] {
    return this.#attempts.filter(keep);
  }

  attemptsAfter(revision: number, testMode: boolean): AttemptSummary[] {
    return this.attempts((record) => record.revision > revision && record.message.testMode === testMode).map(toSummary);
  }

  deliveriesAfter(revision: number, testMode: boolean): Delivery[] {
    return this.#deliveries
      .filter((record) => record.revision > revision && record.testMode === testMode)
      .map(toDelivery);
  }

  get oldestSequence(): number {
    return this.#sequence - this.#attempts.size + 1;
  }

  attempt(id: string, testMode: boolean): AttemptDetail {
    const [record] = this.attempts(({ sequence }) => attemptId(sequence) === id);
    if (record?.message.testMode !== testMode) throw notFound('attempt', testMode);
    return toDetail(record);
  }

  delivery(id: string, testMode: boolean): DeliveryDetail {
    // A delivery can outlive its place in the list through an attempt that the log still shows.
    const attempts = this.attempts(({ delivery }) => delivery.id === id);
    const record = attempts[0]?.delivery ?? this.#deliveries.filter((delivery) => delivery.id === id)[0];
    if (record?.testMode !== testMode) throw notFound('delivery', testMode);
    return {
      delivery: toDelivery(record),
      attempts: attempts.map(toSummary),
      upcoming: remainingTimes(record.attempts + 1, record.nextRetryAt, record.deadline).map(iso),
    };
  }
}

function sizeOf(reply: Reply | null): number {
  if (!reply) return 0;
  let size = reply.body.length;
  for (const name in reply.headers) size += name.length + (reply.headers[name]?.length ?? 0);
  return size;
}

const attemptId = (sequence: number) => `att_${sequence}`;
const isoOrNull = (time: number | undefined) => (time === undefined ? null : iso(time));

function toDelivery({ revision: _, listed: __, createdAt, deadline, nextRetryAt, ...rest }: DeliveryRecord): Delivery {
  return { ...rest, createdAt: iso(createdAt), deadline: iso(deadline), nextRetryAt: isoOrNull(nextRetryAt) };
}

export function toSummary({
  sequence,
  delivery,
  message,
  post,
  attempt,
  time,
  nextRetryAt,
}: AttemptRecord): AttemptSummary {
  const { ok, status, failure, error, code, durationMs } = post.outcome;
  return {
    id: attemptId(sequence),
    sequence,
    deliveryId: delivery.id,
    eventId: message.id,
    eventType: message.type,
    envelopeId: message.envelopeId,
    endpointId: delivery.endpointId,
    url: post.url,
    testMode: message.testMode,
    attempt,
    copy: post.copy,
    ok,
    status,
    failure,
    error,
    code,
    durationMs,
    createdAt: iso(time),
    nextRetryAt: isoOrNull(nextRetryAt),
  };
}

function toDetail(record: AttemptRecord): AttemptDetail {
  const { headers, outcome } = record.post;
  const { reply } = outcome;
  const detail = toSummary(record) as AttemptDetail;
  detail.request = { headers: { ...headers }, body: record.message.body };
  detail.reply = reply && { ...reply, headers: { ...reply.headers } };
  return detail;
}

export function toAttempt(record: AttemptRecord): Attempt {
  const attempt = toDetail(record) as Attempt;
  attempt.event = record.message.parse();
  return attempt;
}
