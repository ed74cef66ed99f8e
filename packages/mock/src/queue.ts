/** First in, first out. Two stacks make it, because an array's `shift` copies a long array. */
export class Queue<Item> {
  #arrived: Item[] = [];
  #next: Item[] = [];

  get size(): number {
    return this.#arrived.length + this.#next.length;
  }

  push(item: Item): void {
    this.#arrived.push(item);
  }

  shift(): Item | undefined {
    if (this.#next.length === 0) [this.#next, this.#arrived] = [this.#arrived.reverse(), this.#next];
    return this.#next.pop();
  }

  /** Oldest first. */
  toArray(): Item[] {
    return this.#next.toReversed().concat(this.#arrived);
  }
}
