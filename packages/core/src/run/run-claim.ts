import { describeError } from '../describe-error.js';
import { WebhookError } from '../errors.js';
import { parseEvent } from '../events/parse.js';
import type { AnyEvent } from '../events/types.js';
import type { Roster, Seat } from '../roster.js';
import type { Router } from '../router/router.js';
import type { Claim } from '../store/contract.js';
import { Context } from './context.js';
import { DONE, HANDED_BACK, HeldClaim, IGNORED, type Outcome, type StoreAccess } from './held-claim.js';
import type { RetryPolicy } from './retry-policy.js';

/** How long past `handlerTimeout` a handler that ignores its signal keeps its lease and its slot. */
const OVERTIME = 5 * 60_000;
const RENEWALS_PER_LEASE = 3;
/** With the store's deadline on top, this tells a waiting sender of a hung store before its 10 s are up. */
const INLINE_RENEWAL = 4000;

export interface RunSettings extends StoreAccess {
  router: Router<Context>;
  handlerTimeout: number;
  /** Every run that still holds its claim. */
  active: Roster<Run>;
  /** Upkeep that rides on finished work. It never rejects. */
  afterFinish(): Promise<void> | undefined;
}

export type Verdict = 'handled' | 'handler_failed' | 'unavailable';

export interface RunRequest {
  claim: Claim;
  /** When the claim was asked for. */
  askedAt: number;
  /** The parsed body, if the caller has it. */
  event?: AnyEvent;
  /** Without one, retrying is left to the sender. */
  retry?: RetryPolicy;
  /** Its last attempt never ended. */
  suspect?: boolean;
  /** Called as soon as there is something to tell the sender. Only the first call counts. */
  onVerdict?(verdict: Verdict): void;
  /** The claim is given up. */
  onRelease(outcome: Outcome): void;
}

/** One attempt at one event, inline or in a worker: its handlers, its time limit and its outcome. */
export class Run {
  readonly #request: RunRequest;
  readonly #settings: RunSettings;
  readonly #held: HeldClaim;
  readonly #timeoutAt: number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #seat: Seat | undefined;
  #overdue = false;
  #reported: WebhookError | undefined;
  #interrupted = false;
  #ended = false;

  constructor(request: RunRequest, settings: RunSettings) {
    this.#request = request;
    this.#settings = settings;
    this.#held = new HeldClaim(request.claim, request.askedAt, settings, () => request.onVerdict?.('unavailable'));
    this.#timeoutAt = performance.now() + settings.handlerTimeout;
  }

  /** Never rejects. */
  async start(): Promise<void> {
    const { claim, retry, suspect } = this.#request;
    const held = this.#held;
    this.#seat = this.#settings.active.add(this);
    try {
      const event = this.#request.event ?? parseEvent(claim.body);
      const handlers = this.#settings.router.handlersFor(event.type);
      if (handlers.length === 0) return void this.#end(IGNORED);
      // A crash may be a neighbour's doing, so even an event on its last attempt gets one run alone.
      if (suspect && retry && claim.attempt > retry.maxAttempts + 1) {
        throw new WebhookError('lease_lost', 'its last attempts never ended: the event may be killing its process');
      }
      const context = new Context(claim, event, held);
      this.#watch(this.#settings.handlerTimeout);
      for (const handler of handlers) {
        if (!held.isFresh) await held.confirm();
        held.signalTaken = false;
        try {
          await handler(event, context);
        } finally {
          if (held.steps) await held.steps.settle();
        }
        held.steps?.throwUnobserved();
        held.throwIfCutShort();
      }
      void this.#end(DONE);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Renews a lease that may have run out. Writes keep their order, so this also waits for an outcome on its way. */
  catchUp(): Promise<void> | undefined {
    return this.#held.isRenewalLate ? this.#held.renew() : undefined;
  }

  /** Aborts the handler for a shutdown. If it then fails, the attempt is not held against the event. */
  interrupt(): void {
    this.#interrupted = !this.#held.stopReason;
    this.#held.stop(new WebhookError('unavailable', 'the receiver is closing'));
  }

  /** Stops renewing. The handler may still be running, so the lease is left to run out rather than handed back. */
  abandon(): void {
    clearTimeout(this.#timer);
    this.#ended = true;
    this.#held.abandon();
    this.#request.onVerdict?.('unavailable');
  }

  /** One timer serves the renewals, the timeout and the hard limit. */
  #watch(untilLimit: number): void {
    const { lease, durable } = this.#settings.store;
    let wait = Math.min(untilLimit, lease / RENEWALS_PER_LEASE);
    if (durable && this.#request.onVerdict) wait = Math.min(wait, INLINE_RENEWAL);
    this.#timer = setTimeout(() => this.#tick(), Math.ceil(wait));
  }

  #tick(): void {
    const late = performance.now() - this.#timeoutAt;
    if (late >= 0 && !this.#overdue) {
      this.#overdue = true;
      this.#timeOut();
    }
    if (late >= OVERTIME) {
      this.#fail(this.#held.stopReason);
    } else {
      this.#watch(this.#overdue ? OVERTIME - late : -late);
      void this.#held.renew();
    }
  }

  #timeOut(): void {
    const { claim, onVerdict } = this.#request;
    const error = new WebhookError('handler_timeout', `the handlers took over ${this.#settings.handlerTimeout} ms`);
    this.#held.stop(error);
    if (!onVerdict) return;
    // The sender hears of a failure now, even if the handler goes on to succeed.
    this.#reported = error;
    this.#settings.report(error, 'retrying', claim);
    onVerdict('handler_failed');
  }

  #fail(error: unknown): void {
    if (this.#ended) return;
    if (this.#interrupted) {
      void this.#end(HANDED_BACK);
      return;
    }
    const { claim, retry } = this.#request;
    const delay = retry ? retry.delayAfter(claim.attempt, error) : 0;
    const state = delay === undefined ? 'dead' : 'pending';
    if (!error || error !== this.#reported) this.#settings.report(error, state === 'dead' ? 'dead' : 'retrying', claim);
    void this.#end({ state, delay: delay ?? 0, error: describeError(error), refund: false });
  }

  async #end(outcome: Outcome): Promise<void> {
    if (this.#ended) return;
    this.#ended = true;
    clearTimeout(this.#timer);
    const held = this.#held;
    held.ended = true;
    const handled = outcome === DONE || outcome === IGNORED;
    const verdict = handled ? 'handled' : this.#interrupted ? 'unavailable' : 'handler_failed';
    let recorded: boolean;
    try {
      recorded = await held.write(outcome);
      const upkeep = handled && this.#settings.afterFinish();
      if (upkeep) await upkeep;
    } catch (error) {
      held.reportStoreError(error);
      // The sender need not wait for the repeats: told of a failure, it would only have the work done again.
      this.#request.onVerdict?.(verdict);
      recorded = await held.persist(() => held.write(outcome));
    }
    if (!recorded && outcome === DONE) {
      held.reportStoreError(
        new WebhookError('lease_lost', 'the event was handled after its lease was lost, and may run again'),
      );
    }
    this.#seat?.leave();
    this.#request.onVerdict?.(verdict);
    this.#request.onRelease(outcome);
  }
}
