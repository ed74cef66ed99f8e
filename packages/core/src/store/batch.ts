import { setImmediate } from 'node:timers';
import { WebhookError } from '../errors.js';
import { Roster, type Seat } from '../roster.js';
import type { Awaitable, EventKey } from './contract.js';
import { deadlineError, STORE_DEADLINE } from './deadline.js';
import { compareKeys } from './text.js';

const MAX_GROUP_ROWS = 256;
const MAX_GROUP_BYTES = 8 * 2 ** 20;
const MAX_WAITING_GROUPS = 32;
const MAX_WRITING_GROUPS = 2;
const MAX_WRITING_BYTES = MAX_WRITING_GROUPS * MAX_GROUP_BYTES;

export interface BatchRules<Item, Result> {
  /** Gets the items sorted by key, so that two processes never lock the same rows in opposite orders. */
  write(items: Item[]): Awaitable<readonly Result[]>;
  /** A group that has waited this many milliseconds is written beside the slow one. Without it, writes keep their order. */
  patience?: number;
  bytesOf?(item: Item): number;
  /** A group of this many bytes is written at once, beside others, so that the disk works while the turn goes on. */
  enoughBytes?: number | undefined;
  /** What a repeat of an item gets, given the first one's result. Without it, repeats are written too. */
  repeat?(result: Result): Result;
}

type Timer = ReturnType<typeof setTimeout>;

interface Entry<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

interface Group<Item, Result> {
  entries: Entry<Item, Result>[];
  bytes: number;
  deadline: Timer;
  patience?: Timer;
  impatient: boolean;
  ended: boolean;
  /** Among those being written. */
  seat?: Seat;
}

/** Group commit. What arrives in one turn of the event loop, or during the write before, is written together. */
export class Batch<Item extends EventKey, Result> {
  readonly #rules: BatchRules<Item, Result>;
  readonly #waiting: Group<Item, Result>[] = [];
  readonly #writing = new Roster<Group<Item, Result>>();

  constructor(rules: BatchRules<Item, Result>) {
    this.#rules = rules;
  }

  push(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      const last = this.#waiting.at(-1);
      const group = last && last.entries.length < MAX_GROUP_ROWS && last.bytes < MAX_GROUP_BYTES ? last : this.#open();
      group.entries.push({ item, resolve, reject });
      group.bytes += this.#rules.bytesOf?.(item) ?? 0;
      if (this.#canWriteEarly) void this.#writeNext();
    });
  }

  get #canWrite(): boolean {
    return this.#canWriteEarly || this.#writing.size < (this.#waiting[0]?.impatient ? MAX_WRITING_GROUPS : 1);
  }

  get #canWriteEarly(): boolean {
    const { enoughBytes = Number.POSITIVE_INFINITY } = this.#rules;
    const bytes = this.#waiting[0]?.bytes ?? 0;
    return bytes >= enoughBytes && this.#writingBytes + bytes <= MAX_WRITING_BYTES;
  }

  get #writingBytes(): number {
    return this.#writing.members().reduce((total, { bytes }) => total + bytes, 0);
  }

  #open(): Group<Item, Result> {
    if (this.#waiting.length >= MAX_WAITING_GROUPS) {
      throw new WebhookError('unavailable', 'deliveries arrive faster than the store can write them');
    }
    // The deadline runs from the first arrival, so it covers the wait as well as the write.
    const deadline = setTimeout(() => this.#expire(group), STORE_DEADLINE);
    const group: Group<Item, Result> = { entries: [], bytes: 0, deadline, impatient: false, ended: false };
    if (this.#rules.patience) group.patience = setTimeout(() => this.#hurry(group), this.#rules.patience);
    this.#waiting.push(group);
    if (this.#canWrite) setImmediate(this.#writeNext);
    return group;
  }

  #hurry(group: Group<Item, Result>): void {
    group.impatient = true;
    // After the poll, which may yet bring the end of the slow write.
    setImmediate(this.#writeNext);
  }

  readonly #writeNext = async (): Promise<void> => {
    const group = this.#canWrite ? this.#waiting.shift() : undefined;
    if (!group) return;
    clearTimeout(group.patience);
    group.seat = this.#writing.add(group);
    let loopTurned = false;
    setImmediate(() => {
      loopTurned = true;
    });
    try {
      await this.#write(group.entries.sort((a, b) => compareKeys(a.item, b.item)));
    } catch (error) {
      if (group.entries.length === 1) group.entries[0]?.reject(error);
      else await this.#writeOneByOne(group);
    }
    this.#end(group);
    // Just after this group's replies, so that the database is at work while new requests are read. Writes that never
    // wait would starve the event loop that way.
    if (loopTurned) process.nextTick(this.#writeNext);
    else setImmediate(this.#writeNext);
  };

  async #write(entries: Entry<Item, Result>[]): Promise<void> {
    const { write, repeat } = this.#rules;
    const items: Item[] = [];
    const isRepeat = entries.map(({ item }) => {
      const previous = items.at(-1);
      if (repeat && previous && compareKeys(previous, item) === 0) return true;
      items.push(item);
      return false;
    });
    const results = await write(items);
    let written = -1;
    entries.forEach(({ resolve }, index) => {
      resolve(repeat && isRepeat[index] ? repeat(results[written] as Result) : (results[++written] as Result));
    });
  }

  /** One row that cannot be stored must not fail its neighbours. */
  async #writeOneByOne(group: Group<Item, Result>): Promise<void> {
    for (const entry of group.entries) {
      if (!group.ended) await this.#write([entry]).catch(entry.reject);
    }
  }

  #expire(group: Group<Item, Result>): void {
    const error = deadlineError();
    for (const { reject } of group.entries) reject(error);
    if (this.#waiting[0] === group) this.#waiting.shift();
    this.#end(group);
    setImmediate(this.#writeNext);
  }

  #end(group: Group<Item, Result>): void {
    group.ended = true;
    clearTimeout(group.deadline);
    group.seat?.leave();
  }
}
