import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Delivery } from '#client/mock-types';
import type { Clock } from '../clock.js';
import { MockError } from '../error.js';
import type { Bound } from '../limits.js';
import { Courier } from './attempt.js';
import type { Timed } from './due-queue.js';
import { type Mishap, NO_MISHAP } from './faults.js';
import { Lane } from './lane.js';
import type { AttemptRecord, DeliveryRecord, Log } from './log.js';
import type { Message } from './message.js';
import { postCopies, type Target } from './post.js';
import { RETRY_WINDOW, retryTime } from './schedule.js';

interface Job extends Timed {
  target: Target;
  lane: Lane<Job>;
  message: Message;
  delivery: DeliveryRecord;
}

export interface DispatcherOptions {
  clock: Clock;
  log: Log;
  timeout: number;
  maxPending: Bound;
  onAttempt(record: AttemptRecord): void;
}

/** Takes each delivery from its first attempt to its end. */
export class Dispatcher {
  readonly #options: DispatcherOptions;
  readonly #courier: Courier;
  readonly #lanes = new Map<Target, Lane<Job>>();
  readonly #removed = new WeakSet<Target>();
  readonly #closing = new AbortController();
  readonly #pending = { count: 0, bytes: 0 };
  #opened = 0;

  constructor(options: DispatcherOptions) {
    this.#options = options;
    this.#courier = new Courier(options.timeout);
    setMaxListeners(0, this.#closing.signal);
  }

  /** The earliest attempt that is waiting for the clock alone. */
  get nextDue(): number | undefined {
    const times = [...this.#lanes].flatMap(([target, lane]) => (target.enabled ? (lane.waiting.nextDue ?? []) : []));
    return times.length > 0 ? Math.min(...times) : undefined;
  }

  assertOpen(): void {
    if (this.#closing.signal.aborted) throw new MockError('closed', 'The mock is closed');
  }

  /** Asked before anything is emitted: a delivery that has been accepted is never dropped for room. */
  assertRoom(): void {
    this.assertOpen();
    const { count, bytes } = this.#options.maxPending;
    if (this.#pending.count < count && this.#pending.bytes < bytes) return;
    throw new MockError(
      'limit_reached',
      'Too many deliveries are pending: advance the clock, or delete the endpoint that fails',
    );
  }

  /** Makes the first attempts now, one after another or all `atOnce`. */
  send(target: Target, plan: [Message, Mishap][], atOnce = false): Promise<AttemptRecord[]> {
    const now = this.#options.clock.now();
    const jobs = plan.map(([message, mishap]) => [this.#open(target, message, now), mishap] as const);
    const run = async () => {
      if (atOnce) return (await Promise.all(jobs.map(([job, mishap]) => this.#attempt(job, mishap)))).flat();
      const records: AttemptRecord[] = [];
      for (const [job, mishap] of jobs) records.push(...(await this.#attempt(job, mishap)));
      return records;
    };
    return this.#laneOf(target).track(run());
  }

  /** Leaves the first attempt to `catchUp` or `tick`, in its place among the retries. */
  schedule(target: Target, message: Message, time: number): void {
    const job = this.#open(target, message, time);
    job.lane.waiting.add(job);
  }

  /** Plays what is due after a jump of the clock: one at a time for each endpoint, so that a run can be repeated. */
  async catchUp(): Promise<void> {
    await Promise.all([...this.#lanes.keys()].map((target) => this.#catchUp(target)));
  }

  /** Starts what a running clock has made due. */
  tick(): void {
    const now = this.#options.clock.now();
    for (const [target, lane] of this.#lanes) {
      if (lane.catchingUp) continue;
      for (let job = this.#takeDue(target, now); job; job = this.#takeDue(target, now))
        void lane.track(this.#attempt(job));
    }
  }

  /** Sends what a pause has held back. */
  resume(target: Target): void {
    const now = this.#options.clock.now();
    const lane = this.#laneOf(target);
    this.#giveUpOnExpired(lane, now);
    for (const job of lane.waiting.takeAll(({ due }) => due < now)) lane.waiting.add({ ...job, due: now });
    void this.#catchUp(target);
  }

  remove(target: Target): void {
    const lane = this.#laneOf(target);
    this.#removed.add(target);
    for (const job of lane.waiting.takeAll(() => true)) this.#end(job, 'cancelled');
    void Promise.allSettled(lane.running).then(() => this.#lanes.delete(target));
  }

  async idle(): Promise<void> {
    const running = [...this.#lanes.values()].flatMap((lane) => [...lane.running]);
    if (running.length === 0) return;
    await Promise.allSettled(running);
    await this.idle();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#courier.close();
    await this.idle();
  }

  #laneOf(target: Target): Lane<Job> {
    const lane = this.#lanes.get(target) ?? new Lane();
    this.#lanes.set(target, lane);
    return lane;
  }

  #open(target: Target, message: Message, time: number): Job {
    const rank = ++this.#opened;
    const delivery: DeliveryRecord = {
      id: `dlv_${rank}`,
      eventId: message.id,
      eventType: message.type,
      endpointId: target.id,
      testMode: message.testMode,
      state: 'pending',
      attempts: 0,
      createdAt: time,
      deadline: time + RETRY_WINDOW,
      nextRetryAt: undefined,
      revision: 0,
      listed: false,
    };
    this.#pending.count++;
    this.#pending.bytes += message.bytes;
    this.#options.log.touch(delivery);
    return { target, lane: this.#laneOf(target), message, delivery, due: time, rank };
  }

  #end({ delivery, message }: Job, state: Delivery['state']): void {
    this.#pending.count--;
    this.#pending.bytes -= message.bytes;
    delivery.state = state;
    delivery.nextRetryAt = undefined;
    this.#options.log.touch(delivery);
  }

  #wait(job: Job, due: number): void {
    if (this.#removed.has(job.target)) {
      this.#end(job, 'cancelled');
      return;
    }
    job.delivery.nextRetryAt = due;
    job.lane.waiting.add({ ...job, due });
    this.#options.log.touch(job.delivery);
  }

  #catchUp(target: Target): Promise<void> {
    const until = this.#options.clock.now();
    return this.#laneOf(target).catchUp(async () => {
      for (let job = this.#takeDue(target, until); job; job = this.#takeDue(target, until)) await this.#attempt(job);
    });
  }

  #takeDue(target: Target, time: number): Job | undefined {
    const lane = this.#lanes.get(target);
    if (lane && !target.enabled) this.#giveUpOnExpired(lane, time);
    return target.enabled ? lane?.waiting.takeDue(time) : undefined;
  }

  #giveUpOnExpired(lane: Lane<Job>, time: number): void {
    for (const job of lane.waiting.takeAll(({ delivery }) => delivery.deadline < time)) this.#end(job, 'failed');
  }

  async #attempt(job: Job, mishap = NO_MISHAP): Promise<AttemptRecord[]> {
    const { signal } = this.#closing;
    const { target, delivery, message, due } = job;
    if (mishap.delay) await sleep(mishap.delay, undefined, { signal }).catch(() => {});
    const wanted = () => target.enabled && !this.#removed.has(target) && !signal.aborted;
    const posts = await job.lane.withSlot(() => postCopies(this.#courier, job, mishap, wanted));
    if (signal.aborted) return [];
    if (posts.length === 0) {
      // Paused or deleted before its turn came.
      this.#wait(job, due);
      return [];
    }

    const ok = posts.some(({ outcome }) => outcome.ok);
    const retryAt = retryTime(++delivery.attempts, due, delivery.deadline);
    if (ok || retryAt === undefined) this.#end(job, ok ? 'succeeded' : 'failed');
    else this.#wait(job, retryAt);

    return posts.map((post) => {
      const record = this.#options.log.add(delivery, message, due, post);
      target.health.record(due, post.outcome.ok);
      this.#options.onAttempt(record);
      return record;
    });
  }
}
