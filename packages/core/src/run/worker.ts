import { setImmediate } from 'node:timers';
import type { Claim, ClaimQuery } from '../store/contract.js';
import { withDeadline } from '../store/deadline.js';
import { HANDED_BACK, HeldClaim, type Outcome } from './held-claim.js';
import type { RetryPolicy } from './retry-policy.js';
import { Run, type RunSettings } from './run-claim.js';

const DEFAULT_CONCURRENCY = 16;
/** Finds what no wake-up announces: retries that fall due, lapsed leases, and work added behind a pooler. */
const SWEEP_INTERVAL = 1000;
const REVIVE_BATCH = 1000;

interface Drain {
  includeScheduled: boolean;
  resolve(): void;
  reject(error: unknown): void;
}

/** Claims due events and runs them, from `start` until `stop`, and during a `drain`. */
export class Worker {
  concurrency = DEFAULT_CONCURRENCY;
  readonly #settings: RunSettings;
  readonly #retry: RetryPolicy;
  #drains: Drain[] = [];
  #running = 0;
  /** Suspects are waiting, or one is running. Nothing else starts meanwhile, so that it cannot die with them. */
  #isolation: 'none' | 'waiting' | 'running' = 'none';
  #woken = false;
  #stopped = false;
  #filling: Promise<void> | undefined;
  #sweeping: Promise<boolean> | undefined;
  #sweepTimer: ReturnType<typeof setInterval> | undefined;
  #unwatch: (() => void) | undefined;

  constructor(settings: RunSettings, retry: RetryPolicy) {
    this.#settings = settings;
    this.#retry = retry;
  }

  /** `keepAlive` holds the process open, as one with no server needs. */
  start(keepAlive: boolean): void {
    if (this.#stopped) return;
    if (!this.#sweepTimer) {
      this.#sweepTimer = setInterval(() => this.#sweepAndWake(), SWEEP_INTERVAL).unref();
      this.#unwatch = this.#settings.store.watch?.(this.wake);
      this.#sweepAndWake();
    }
    if (keepAlive) this.#sweepTimer.ref();
  }

  readonly wake = (): void => {
    this.#woken = true;
    if (this.#filling || this.#stopped || (!this.#sweepTimer && this.#drains.length === 0)) return;
    // Waiting for the end of the turn lets slots that free up together share one claim.
    this.#filling = new Promise((resolve) => setImmediate(resolve)).then(() => this.#fill());
  };

  async drain(includeScheduled: boolean): Promise<void> {
    while (await this.sweep());
    if (this.#stopped) return;
    await new Promise<void>((resolve, reject) => {
      this.#drains.push({ includeScheduled, resolve, reject });
      this.wake();
    });
  }

  /** Resolves once no more runs can start. */
  async stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#sweepTimer);
    this.#unwatch?.();
    await Promise.allSettled([this.#filling, this.#sweeping]);
    for (const drain of this.#drains.splice(0)) drain.resolve();
  }

  /** Takes back lapsed leases, and events that an older deploy ignored. Says whether more of those may be left. */
  async sweep(): Promise<boolean> {
    // One at a time, so that `stop` can wait for it: a store that is used after its `close` opens again.
    while (this.#sweeping) await this.#sweeping.catch(() => {});
    if (this.#stopped) return false;
    this.#sweeping = this.#reapAndRevive().finally(() => {
      this.#sweeping = undefined;
    });
    return this.#sweeping;
  }

  async #reapAndRevive(): Promise<boolean> {
    const { store, router, active } = this.#settings;
    // After a blocked event loop, this process's own leases have run out too, and are no sign of a crash.
    await Promise.all(active.members().map((run) => run.catchUp()));
    const suspects = await withDeadline(store.reap());
    if (this.#isolation !== 'running') this.#isolation = suspects ? 'waiting' : 'none';
    const ignored = { state: 'ignored', types: router.patterns } as const;
    return (await withDeadline(store.replay(ignored, { fresh: false, limit: REVIVE_BATCH }))) === REVIVE_BATCH;
  }

  #sweepAndWake(): void {
    if (!this.#sweeping) this.sweep().then(this.wake, (error) => this.#settings.report(error, 'store'));
  }

  async #fill(): Promise<void> {
    try {
      while (this.#woken && !this.#stopped) {
        this.#woken = false;
        await this.#claimAndRun();
      }
    } catch (error) {
      this.#settings.report(error, 'store');
      for (const drain of this.#drains.splice(0)) drain.reject(error);
    }
    this.#filling = undefined;
  }

  async #claimAndRun(): Promise<void> {
    const wasIdle = this.#running === 0;
    const suspects = this.#isolation !== 'none';
    const limit = suspects ? Number(wasIdle) : this.concurrency - this.#running;
    if (limit <= 0 || (!this.#sweepTimer && this.#drains.length === 0)) return;

    const drains = [...this.#drains];
    const includeScheduled = drains.some((drain) => drain.includeScheduled);
    const askedAt = Date.now();
    const claims = await this.#claim({ limit, suspects, includeScheduled });
    if (this.#stopped) return this.#handBack(claims);

    if (suspects) this.#isolation = claims.length > 0 ? 'running' : 'none';
    for (const claim of claims) this.#run(claim, askedAt, suspects);
    if (suspects || claims.length > 0) {
      this.#woken = true;
    } else if (wasIdle) {
      this.#drains = this.#drains.filter((drain) => !drains.includes(drain));
      for (const drain of drains) drain.resolve();
    }
  }

  async #claim(query: ClaimQuery): Promise<Claim[]> {
    const claiming = this.#settings.store.claim(query);
    try {
      return await withDeadline(claiming);
    } catch (error) {
      // A claim that lands after its deadline would otherwise sit out its lease, and then count as a crash.
      Promise.resolve(claiming)
        .then((claims) => (this.#stopped ? undefined : this.#handBack(claims)))
        .catch(() => {});
      throw error;
    }
  }

  async #handBack(claims: Claim[]): Promise<void> {
    await Promise.all(claims.map((claim) => new HeldClaim(claim, Date.now(), this.#settings).write(HANDED_BACK)));
  }

  #run(claim: Claim, askedAt: number, suspect: boolean): void {
    this.#running++;
    void new Run({ claim, askedAt, suspect, retry: this.#retry, onRelease: this.#release }, this.#settings).start();
  }

  readonly #release = ({ delay }: Outcome): void => {
    this.#running--;
    if (this.#isolation === 'running') this.#isolation = 'waiting';
    if (delay > 0 && delay < SWEEP_INTERVAL) setTimeout(this.wake, delay + 1).unref();
    this.wake();
  };
}
