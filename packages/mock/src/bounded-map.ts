import { BoundedList } from './bounded-list.js';
import type { Bound } from './limits.js';

interface Entry<Value> {
  key: string;
  value: Value;
  bytes: number;
}

/** A bounded list whose values are found by key. A key that is set again keeps its place. */
export class BoundedMap<Value> {
  readonly #byKey = new Map<string, Entry<Value>>();
  readonly #entries: BoundedList<Entry<Value>>;

  constructor(bound: Bound) {
    this.#entries = new BoundedList(bound, ({ key }) => this.#byKey.delete(key));
  }

  get(key: string): Value | undefined {
    return this.#byKey.get(key)?.value;
  }

  set(key: string, value: Value, bytes: number): void {
    const known = this.#byKey.get(key);
    if (known) {
      known.value = value;
      this.#entries.resize(known, bytes);
    } else {
      const entry = { key, value, bytes };
      this.#byKey.set(key, entry);
      this.#entries.add(entry);
    }
  }

  /** Oldest first. */
  filter(keep: (value: Value) => boolean): Value[] {
    return this.#entries.filter(({ value }) => keep(value)).map(({ value }) => value);
  }
}
