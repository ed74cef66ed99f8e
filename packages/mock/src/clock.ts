import { MockError } from './error.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Leaves room for the longest expiry before dates need more than four digits. */
export const END_OF_TIME = Date.UTC(9000, 0);

export const iso = (time: number): string => new Date(time).toISOString();

/** Virtual time in Unix milliseconds. It runs at `speed`, and jumps when told to. */
export class Clock {
  readonly speed: number;
  readonly #startedAt = performance.now();
  #origin: number;

  constructor(startTime: number, speed: number) {
    this.#origin = startTime;
    this.speed = speed;
  }

  now(): number {
    return this.speed ? this.#origin + Math.floor((performance.now() - this.#startedAt) * this.speed) : this.#origin;
  }

  jump(milliseconds: number): void {
    if (this.now() + milliseconds > END_OF_TIME)
      throw new MockError('limit_reached', 'The clock stops at the year 9000');
    this.#origin += milliseconds;
  }
}

/** Makes times that follow the one given, yet each at least a millisecond after the last. */
export function risingTimes(): (now: number) => number {
  let last = Number.NEGATIVE_INFINITY;
  return (now) => {
    last = Math.max(now, last + 1);
    return last;
  };
}
