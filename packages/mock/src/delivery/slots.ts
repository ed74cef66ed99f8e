import { Queue } from '../queue.js';

/** Lets a fixed number in at a time, in the order that they came. */
export class Slots {
  readonly #waiting = new Queue<() => void>();
  #free: number;

  constructor(count: number) {
    this.#free = count;
  }

  take(): Promise<void> | undefined {
    if (this.#free === 0) return new Promise((resolve) => this.#waiting.push(resolve));
    this.#free--;
    return undefined;
  }

  release(): void {
    const admit = this.#waiting.shift();
    if (admit) admit();
    else this.#free++;
  }
}
