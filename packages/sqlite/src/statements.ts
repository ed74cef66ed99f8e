import { PLACEHOLDER, type Routine, typeOf, type Value, type Values } from '#sql/driver';
import type { Script } from './commit-thread.js';
import { type SqliteDatabase, scalar } from './database.js';

interface Prepared {
  text: string;
  statement: { all(...values: Value[]): Values[]; run(...values: Value[]): unknown };
  placeholders: { isField: boolean; name: string }[];
}

/** Filters make statements of many shapes. */
const MAX_PREPARED = 200;
const ONCE: readonly Values[] = [{}];

/** Runs the shared SQL on one database, inside whatever transaction is open. */
export class Statements {
  readonly database: SqliteDatabase;
  readonly #prepared = new Map<string, Prepared>();

  constructor(database: SqliteDatabase) {
    this.database = database;
  }

  run<Row>({ steps, returns, next }: Routine, given: Values, items = ONCE): Row[] {
    const values: Values = { ...given, now: Date.now() };
    const rows: Row[] = [];
    const runSteps = (item?: Values) => {
      for (const sql of steps) {
        if (returns && sql === steps.at(-1)) for (const row of this.select<Row>(sql, values, item)) rows.push(row);
        else this.#execute(sql, values, item);
      }
    };

    if (!next) items.forEach(runSteps);
    while (next && (values.limit as number) > 0) {
      const stretch = this.select<{ stop: string }>(next, values);
      const last = stretch.at(-1);
      if (!last) break;
      values.place = last.stop;
      stretch.forEach(runSteps);
      values.limit = (given.limit as number) - rows.length;
    }
    return rows;
  }

  /** What {@link run} would execute for a routine with no `next`, for another connection to execute. */
  script({ steps }: Routine, given: Values, items: readonly Values[]): Script {
    const values: Values = { ...given, now: Date.now() };
    const prepared = steps.map((sql) => this.#prepare(sql));
    return {
      statements: prepared.map(({ text }) => text),
      items: items.map((item) => prepared.map((statement) => bind(statement, values, item))),
    };
  }

  select<Row>(sql: string, values: Values, item?: Values): Row[] {
    const prepared = this.#prepare(sql);
    const rows = prepared.statement.all(...bind(prepared, values, item));
    // A handle can be set to return every integer as a BigInt.
    for (const row of rows) for (const name in row) if (typeof row[name] === 'bigint') row[name] = Number(row[name]);
    return rows as Row[];
  }

  change(sql: string, values: Values): number {
    this.#execute(sql, values);
    // Some drivers' own count includes the rows that triggers changed.
    return Number(scalar(this.database, 'SELECT changes()'));
  }

  #execute(sql: string, values: Values, item?: Values): void {
    const prepared = this.#prepare(sql);
    prepared.statement.run(...bind(prepared, values, item));
  }

  #prepare(sql: string): Prepared {
    let prepared = this.#prepared.get(sql);
    if (prepared) return prepared;
    const placeholders: Prepared['placeholders'] = [];
    // Plain question marks are the one kind of parameter that all the drivers bind alike.
    const text = sql.replace(PLACEHOLDER, (_, sigil: string, name: string) => {
      placeholders.push({ isField: sigil === '@', name });
      return typeOf(name) === 'integer' ? 'CAST(? AS integer)' : '?';
    });
    prepared = { text, statement: this.database.prepare(text) as Prepared['statement'], placeholders };
    if (this.#prepared.size >= MAX_PREPARED) this.#prepared.clear();
    this.#prepared.set(sql, prepared);
    return prepared;
  }
}

function bind({ placeholders }: Prepared, values: Values, item: Values | undefined): Value[] {
  return placeholders.map(({ isField, name }) => (isField ? item : values)?.[name] as Value);
}
