/** The few words in which the two databases differ. */
export interface Dialect {
  /** Text that compares byte by byte. */
  text: string;
  bytes: string;
  /** A primary key that counts up. */
  rowNumber: string;
  /** A primary key that repeats another table's `rowNumber`. */
  reference: string;
  /** Joins a `SELECT` or an `UPDATE` to the items of the call. */
  fromItems: string;
  /** In the step after an insert of events: the `seq` of an item's event, and the end of an insert for the new ones. */
  added: { seq: string; from: string };
  /** Ends a `SELECT` whose rows are about to change. */
  lock: string;
  skipLocked: string;
  /** A condition that takes a lock on a text until the transaction ends, and is false if another holds it. */
  tryLock(text: string): string;
  /** Like `IN`, for a few keys that must be looked up one by one, whatever the planner believes. */
  among(select: string): string;
  /** The same, for a `SELECT` that yields at most one key for each item of the call. */
  amongItems(select: string): string;
  /** Runs `action` for each row that `on` describes. */
  trigger(name: string, on: string, action: string): string;
}

export type Value = string | number | Uint8Array | null;
export type Values = Record<string, Value>;

/**
 * Statements that run as one transaction. In them `:name` is a value of the call, `@name` a field of one of its items,
 * and `:now` the database's clock in Unix milliseconds.
 */
export interface Routine {
  name: string;
  /** Without `each`, every step runs for all items before the next one starts. */
  steps: readonly string[];
  /** The columns that the last step returns. */
  returns?: readonly string[];
  readOnly?: true;
  /** The steps run for one item after another, so that each sees what the one before it did. */
  each?: true;
  /**
   * Selects up to `:limit` places after `:place`, as items with the field `stop`. The steps run for one such stretch
   * after another, with `:place` at its end, until they have returned `:limit` rows.
   */
  next?: string;
}

/** How the store reaches a database. It connects and migrates on first use. */
export interface Driver {
  run<Row>(routine: Routine, values: Values, items?: readonly Values[]): Promise<Row[]>;
  select<Row>(sql: string, values: Values): Promise<Row[]>;
  /** Counts the rows that the statement changed. */
  change(sql: string, values: Values): Promise<number>;
}

export const PLACEHOLDER = /([:@])([a-z]\w*)/g;

const INTEGERS = new Set(
  'now lease limit offset delay horizon age cutoff position refund suspect seq attempts received_at due_at finished_at'.split(
    ' ',
  ),
);

/** A value, a field or a column has the same type wherever its name appears. */
export function typeOf(name: string): 'integer' | 'bytes' | 'text' {
  if (INTEGERS.has(name)) return 'integer';
  return name.endsWith('body') ? 'bytes' : 'text';
}
