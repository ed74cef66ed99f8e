import type { Bound } from './limits.js';
import { Queue } from './queue.js';

export interface Sized {
  /** About how much memory it holds, where that can be much. */
  bytes?: number;
}

/** A list that forgets its oldest items to stay within a count and a size. The last one always stays. */
export class BoundedList<Item extends Sized> {
  readonly #items = new Queue<Item>();
  readonly #bound: Bound;
  readonly #onForget: ((item: Item) => void) | undefined;
  #bytes = 0;

  constructor(bound: Bound, onForget?: (item: Item) => void) {
    this.#bound = bound;
    this.#onForget = onForget;
  }

  get size(): number {
    return this.#items.size;
  }

  add(item: Item): void {
    this.#items.push(item);
    this.#grow(item.bytes ?? 0);
  }

  /** For an item that is in the list. */
  resize(item: Item, bytes: number): void {
    const growth = bytes - (item.bytes ?? 0);
    item.bytes = bytes;
    this.#grow(growth);
  }

  /** Oldest first. */
  filter(keep: (item: Item) => boolean): Item[] {
    return this.#items.toArray().filter(keep);
  }

  #grow(bytes: number): void {
    this.#bytes += bytes;
    while (this.size > 1 && (this.size > this.#bound.count || this.#bytes > this.#bound.bytes)) {
      const oldest = this.#items.shift() as Item;
      this.#bytes -= oldest.bytes ?? 0;
      this.#onForget?.(oldest);
    }
  }
}
