import { usageError } from '../errors.js';
import { timeOf } from '../events/order.js';
import { envelopeOf } from '../events/parse.js';
import { envelopeIn } from '../events/snapshot.js';
import type { AnyEvent, Envelope, EnvelopeData } from '../events/types.js';
import { printable } from '../printable.js';
import type { AsyncTransaction, Awaitable, Claim, Saved } from '../store/contract.js';
import { storable } from '../store/text.js';
import { OpenSteps } from './open-steps.js';
import { decodeResult, encodeResult, requireSaved } from './step-result.js';

type IfEnvelope<Event, Value> = Event extends { data: EnvelopeData } ? Value : Value | undefined;

/** A handler's second argument. */
export interface HandlerContext<Event = AnyEvent, Transaction = unknown> {
  /** The `webhook-id`. */
  readonly id: string;
  /** Whose event it is, when the secret is a function. */
  readonly tenant: string | undefined;
  /** Which try this is, from 1. */
  readonly attempt: number;
  /** Aborts at `handlerTimeout`, when the grace of a shutdown ends, or when the lease is lost. */
  readonly signal: AbortSignal;
  /** The newest snapshot received of this envelope, which may be from a later event than this one. */
  readonly latest: IfEnvelope<Event, Envelope>;
  /** The time of the event that `latest` came with. */
  readonly latestAt: IfEnvelope<Event, Date>;
  /**
   * Runs `step` and saves its result as JSON. A later attempt gets that result instead. A crash between the two repeats it.
   *
   * @example
   * const invoiceId = await once('invoice', () => createInvoice(data.envelope.id));
   */
  readonly once: <Result>(name: string, step: () => Awaitable<Result>) => Promise<Saved<Result>>;
  /**
   * Like `once`, but the step gets a connection, and its writes commit with the mark: exactly once. SQL stores only.
   *
   * @example
   * await transaction('credit', (db) => db.query('UPDATE accounts SET signed = signed + 1'));
   */
  readonly transaction: Transaction;
}

/** What a context needs from whoever runs the event. */
export interface StepKeeper {
  readonly signal: AbortSignal;
  /** Set by the first step. Whoever runs the event settles them after each handler. */
  steps?: OpenSteps | undefined;
  /** Rejects unless this attempt may go on. */
  confirm(): Promise<void>;
  saveStep(name: string, result: string): Promise<void>;
  transaction(
    name: string,
    write: (connection: never) => unknown,
    encode: (result: unknown) => string,
  ): Promise<string>;
}

type Attempt = Pick<Claim, 'id' | 'tenant' | 'attempt' | 'order' | 'latest' | 'steps'>;

/** Its members are getters because most handlers use few of them, and an `AbortSignal` alone takes microseconds. */
export class Context implements HandlerContext {
  readonly id: string;
  readonly tenant: string | undefined;
  readonly attempt: number;
  readonly #claim: Attempt;
  readonly #keeper: StepKeeper;
  readonly #own: Envelope | undefined;
  #newer: Envelope | undefined;
  #usedNames: Set<string> | undefined;

  constructor(claim: Attempt, event: AnyEvent, keeper: StepKeeper) {
    this.id = claim.id;
    this.tenant = claim.tenant || undefined;
    this.attempt = claim.attempt;
    this.#claim = claim;
    this.#keeper = keeper;
    this.#own = envelopeOf(event);
  }

  get signal(): AbortSignal {
    return this.#keeper.signal;
  }

  get latest(): Envelope | undefined {
    const { latest } = this.#claim;
    if (!latest) return this.#own;
    this.#newer ??= envelopeIn(latest.body);
    return this.#newer;
  }

  get latestAt(): Date | undefined {
    return this.#own && new Date(timeOf((this.#claim.latest ?? this.#claim).order));
  }

  get once(): HandlerContext['once'] {
    return (name, step) =>
      this.#step(name, step, async (key) => {
        const encoded = encodeResult(await step());
        await this.#keeper.saveStep(key, encoded);
        return encoded;
      });
  }

  get transaction(): AsyncTransaction<never> {
    return (name, write) =>
      this.#step(name, write, (key) =>
        this.#keeper.transaction(key, write, (result) => requireSaved(name, encodeResult(result))),
      );
  }

  #step<Result>(name: string, step: unknown, run: (key: string) => Promise<string>): Promise<Result> {
    this.#keeper.steps ??= new OpenSteps();
    return this.#keeper.steps.watch(this.#runOrRecall<Result>(name, step, run));
  }

  async #runOrRecall<Result>(name: string, step: unknown, run: (key: string) => Promise<string>): Promise<Result> {
    if (typeof name !== 'string' || !name || typeof step !== 'function')
      throw usageError('a step takes a name and a function');
    this.#usedNames ??= new Set();
    if (this.#usedNames.has(name)) {
      throw usageError(`the step name "${printable(name)}" is used twice for one event: give each step its own`);
    }
    this.#usedNames.add(name);

    const key = storable(name);
    let encoded = this.#claim.steps.get(key);
    if (encoded === undefined) {
      await this.#keeper.confirm();
      encoded = await run(key);
    }
    // Decoded on the first attempt too, so that a retry sees exactly what the first one saw.
    return decodeResult(requireSaved(name, encoded)) as Result;
  }
}
