import { Buffer } from 'node:buffer';
import type { WebhookError } from '../errors.js';
import { Roster, type Seat } from '../roster.js';
import { overBudget, timedOut, tooLarge } from './failures.js';
import { BODY_TIMEOUT, BYTE_BUDGET } from './limits.js';

export const EMPTY_BODY: Uint8Array = new Uint8Array(0);

/** The collectors that hold bytes, oldest first. */
const holders = new Roster<BodyCollector>();
let heldBytes = 0;

/** How much of the process's byte budget is in use. */
export function budgetInUse(): number {
  return heldBytes;
}

/** Gathers one unverified body, within the size cap, the time limit and the process's byte budget. */
export class BodyCollector {
  readonly #maxSize: number;
  readonly #declaredSize: number;
  readonly #onFailure: (error: WebhookError) => void;
  readonly #timer: ReturnType<typeof setTimeout>;
  #seat: Seat | undefined;
  #buffer = EMPTY_BODY;
  #size = 0;
  #open = true;

  /** `onFailure` is called at most once, after the bytes have been let go. */
  constructor(maxSize: number, onFailure: (error: WebhookError) => void, declaredSize = 0) {
    this.#maxSize = maxSize;
    this.#declaredSize = declaredSize;
    this.#onFailure = onFailure;
    this.#timer = setTimeout(BodyCollector.#timeOut, BODY_TIMEOUT, this);
  }

  /** False once the body was taken or has failed. Further chunks are then ignored. */
  get open(): boolean {
    return this.#open;
  }

  add(chunk: Uint8Array): void {
    if (!this.#open || chunk.length === 0) return;
    const size = this.#size + chunk.length;
    if (size > this.#maxSize) {
      this.fail(tooLarge(this.#maxSize));
      return;
    }

    if (this.#size === 0) {
      // Most bodies are one chunk, which needs no copy.
      this.#buffer = chunk;
      this.#seat = holders.add(this);
    } else {
      // One buffer, because a list of tiny chunks takes some 200 bytes of heap for each.
      if (size > this.#buffer.length) this.#grow(size);
      this.#buffer.set(chunk, this.#size);
    }
    this.#size = size;
    heldBytes += chunk.length;
    if (heldBytes > BYTE_BUDGET) dropOldest();
  }

  /** For a body that is complete but not yet wanted. Its bytes still count against the budget. */
  stopClock(): void {
    clearTimeout(this.#timer);
  }

  /** Hands the bytes over, and ends the collector. */
  take(): Uint8Array {
    const body = this.#size === this.#buffer.length ? this.#buffer : this.#buffer.subarray(0, this.#size);
    this.stopClock();
    this.#seat?.leave();
    heldBytes -= this.#size;
    this.#buffer = EMPTY_BODY;
    this.#size = 0;
    this.#open = false;
    return body;
  }

  fail(error: WebhookError): void {
    if (!this.#open) return;
    this.take();
    this.#onFailure(error);
  }

  // Never past twice what has arrived, since a declared length costs a stranger nothing to send.
  #grow(size: number): void {
    const room = size <= this.#declaredSize ? Math.min(size * 2, this.#declaredSize) : Math.max(size, this.#size * 2);
    const grown = Buffer.alloc(Math.min(room, this.#maxSize));
    grown.set(this.#buffer.subarray(0, this.#size));
    this.#buffer = grown;
  }

  static #timeOut(collector: BodyCollector): void {
    collector.fail(timedOut());
  }
}

// A real delivery is quick, so it is never the oldest for long: slow strangers cannot lock the sender out.
function dropOldest(): void {
  while (heldBytes > BYTE_BUDGET && holders.oldest) holders.oldest.fail(overBudget());
}
