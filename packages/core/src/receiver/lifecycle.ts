import { WebhookError } from '../errors.js';
import { Roster } from '../roster.js';
import type { Run } from '../run/run-claim.js';

const IDLE_CHECK_INTERVAL = 10;
/** How long an interrupted handler has to return, so that its event can be handed back. */
const WIND_DOWN = 1000;

/** Counts the work under way, so that closing can wait for it. */
export class Lifecycle {
  readonly runs = new Roster<Run>();
  closing = false;
  #deliveries = 0;

  checkOpen(): void {
    if (this.closing) throw new WebhookError('unavailable', 'the receiver is closed');
  }

  enter(): void {
    this.checkOpen();
    this.#deliveries++;
  }

  leave(): void {
    this.#deliveries--;
  }

  /** Waits for the work to end, then interrupts what is left, then gives up on it. */
  async finish(grace: number): Promise<void> {
    await this.#idle(grace);
    for (const run of this.runs.members()) run.interrupt();
    await this.#idle(WIND_DOWN);
    for (const run of this.runs.members()) run.abandon();
  }

  async #idle(limit: number): Promise<void> {
    const giveUpAt = performance.now() + limit;
    while (this.#deliveries + this.runs.size > 0 && performance.now() < giveUpAt) {
      await new Promise((resolve) => setTimeout(resolve, IDLE_CHECK_INTERVAL));
    }
  }
}
