/** A slow chore's interval is this many times its slowest step, up to this many times the usual one. */
const INTERVAL_PER_STEP = 50;
const LONGEST_INTERVAL = 10;

/** Work that comes round at an interval. Where it is slow, as in a queue that awaits a vacuum, it comes less often. */
export class Chore {
  readonly #usual: number;
  #interval = 0;
  #begunAt = 0;

  /** The usual interval, in milliseconds. */
  constructor(usual: number) {
    this.#usual = usual;
  }

  get isDue(): boolean {
    return performance.now() >= this.#begunAt + this.#interval;
  }

  begin(): void {
    this.#begunAt = performance.now();
    this.#interval = this.#usual;
  }

  /** For work that is not finished. */
  leaveDue(): void {
    this.#interval = 0;
  }

  async step<Result>(work: () => Promise<Result>): Promise<Result> {
    const startedAt = performance.now();
    const result = await work();
    const earned = Math.min((performance.now() - startedAt) * INTERVAL_PER_STEP, this.#usual * LONGEST_INTERVAL);
    this.#interval = Math.max(this.#interval, earned);
    return result;
  }
}
