import { scheduler } from 'node:timers/promises';
import type { Outcome } from '#client/mock-types';
import { Roster } from '#core/roster';
import { replyTimeout } from '../input/options.js';
import { read } from '../input/read.js';
import type { FetchHandler, SendRequestOptions } from '../types.js';
import { readUrl } from '../url.js';
import { failed } from './outcome.js';
import { createAgents, type Exchange, type Outgoing, overSocket, toFunction } from './transports.js';

export interface Destination {
  url: URL;
  fetch?: FetchHandler | undefined;
  /** A public URL that was accepted under `strict`. */
  neverContact?: boolean;
}

/** Makes single attempts, over connections that it keeps open until `close`. */
export class Courier {
  readonly #agents = createAgents();
  readonly #inFlight = new Roster<() => void>();
  readonly #timeout: number;
  #endOfTurn: Promise<void> | undefined;

  constructor(timeout: number) {
    this.#timeout = timeout;
  }

  async post(destination: Destination, request: Outgoing): Promise<Outcome> {
    if (destination.neverContact)
      return failed('not_contacted', 'not sent: a strict mock never contacts a public URL', 0);
    const outcome = await this.#exchange(destination, request);
    if (!destination.fetch) await this.#otherReplies();
    return outcome;
  }

  close(): void {
    for (const giveUp of this.#inFlight.members()) giveUp();
    this.#agents.http.destroy();
    this.#agents.https.destroy();
  }

  #exchange({ url, fetch }: Destination, request: Outgoing): Promise<Outcome> {
    return new Promise((resolve) => {
      const started = performance.now();
      const finish = (failure?: 'timeout' | 'connection', reason = '') => {
        if (!seat.leave()) return;
        clearTimeout(timer);
        const durationMs = Math.round((performance.now() - started) * 10) / 10;
        resolve(exchange.reply?.outcome(!!failure, durationMs) ?? failed(failure ?? 'connection', reason, durationMs));
      };
      const giveUp = () => {
        finish('timeout', `no reply within ${this.#timeout / 1000} s`);
        abort();
      };
      const exchange: Exchange = { end: () => finish(), fail: (reason) => finish('connection', reason) };
      const abort = fetch
        ? toFunction(fetch, url, request, exchange)
        : overSocket(url, request, this.#agents, exchange);
      const timer = setTimeout(giveUp, this.#timeout);
      const seat = this.#inFlight.add(giveUp);
    });
  }

  /**
   * Lets the event loop read every reply that has arrived before any is acted on. Recording, building, signing and
   * writing then each run many times in a row, which takes far less CPU than a round of all four between two reads.
   */
  #otherReplies(): Promise<void> {
    // Not `setImmediate`, which a test's fake timers replace, even in `node:timers/promises`.
    this.#endOfTurn ??= scheduler.yield().then(() => {
      this.#endOfTurn = undefined;
    });
    return this.#endOfTurn;
  }
}

/**
 * Makes one POST as the mock would, with no retry and no redirect. A failure is an outcome, not a rejection.
 *
 * @example
 * const { ok, status, error } = await sendRequest(url, signRequest(event, { secret }));
 */
export async function sendRequest(
  url: string | URL,
  request: Pick<Outgoing, 'headers' | 'body'>,
  options?: SendRequestOptions,
): Promise<Outcome> {
  const courier = new Courier(read(replyTimeout, options?.timeout, 'timeout'));
  try {
    return await courier.post({ url: readUrl(url) }, request);
  } finally {
    courier.close();
  }
}
