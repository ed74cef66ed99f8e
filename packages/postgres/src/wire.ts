import { Buffer } from 'node:buffer';
import type { CustomTypesConfig, PoolClient, QueryResult } from 'pg';
import { WebhookError } from '#core/errors';
import { PLACEHOLDER, type Routine, typeOf, type Values } from '#sql/driver';
import { callOf, NOW, type Parameter, TYPES } from './functions.js';

export interface Query {
  text: string;
  values?: unknown[];
}

const TABLE = /\bbona_fide_\w+/g;
const BYTEA = 17;
const TEXT = 25;
const NULL_LENGTH = -1;
const INTEGERS = new Set([20, 21, 23]);

/** Our own parsers, since the app may have changed those of `pg`. */
const types = {
  getTypeParser(oid: number) {
    if (oid === BYTEA) return (hex: string) => Buffer.from(hex.slice(2), 'hex');
    return INTEGERS.has(oid) ? Number : String;
  },
} as CustomTypesConfig;

/** With the promise that `pg` makes, V8 keeps each query and its bodies until a full collection. */
export function send(client: PoolClient, query: Query): Promise<QueryResult> {
  return new Promise((resolve, reject) => {
    client.query({ ...query, types }, (error, result) => (error ? reject(error) : resolve(result)));
  });
}

const calls = new WeakMap<Routine, { text: string; parameters: Parameter[] }>();

export function routineQuery(schema: string, routine: Routine, values: Values, items: readonly Values[] = []): Query {
  const call = calls.get(routine) ?? callOf(routine);
  calls.set(routine, call);
  return {
    // A call with no rows is quicker to plan without FROM.
    text: `SELECT ${routine.returns ? '* FROM ' : ''}${schema}.${call.text}`,
    values: call.parameters.map(({ name, isField }) => {
      if (!isField) return values[name];
      const column = items.map((item) => item[name]);
      const type = typeOf(name);
      return type === 'integer' ? column : binaryArray(type === 'bytes' ? BYTEA : TEXT, column as Uint8Array[]);
    }),
  };
}

export function plainQuery(schema: string, sql: string, given: Values): Query {
  const values: unknown[] = [];
  const text = sql.replace(PLACEHOLDER, (_, _sigil, name: string) =>
    name === 'now' ? NOW : `$${values.push(given[name])}::${TYPES[typeOf(name)]}`,
  );
  return { text: text.replace(TABLE, (table) => `${schema}.${table}`), values };
}

/** PostgreSQL's binary form of an array. `pg` would send bytes as hex, at twice the size, and escape each text. */
function binaryArray(type: number, elements: (Uint8Array | string | null | undefined)[]): Buffer {
  const header = [1, 1, type, elements.length, 1]; // Dimensions, may have nulls, element type, length, first index.
  let size = 4 * (header.length + elements.length);
  for (const element of elements) if (element) size += Buffer.byteLength(element);
  const buffer = Buffer.allocUnsafe(size);
  let offset = 0;
  for (const word of header) offset = buffer.writeInt32BE(word, offset);
  for (const element of elements) {
    if (element && typeof element !== 'string') buffer.set(element, offset + 4);
    const length = typeof element === 'string' ? buffer.write(element, offset + 4) : (element?.length ?? NULL_LENGTH);
    offset = buffer.writeInt32BE(length, offset) + Math.max(length, 0);
  }
  return buffer;
}

export function codeOf(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code;
}

/** Keeps only the message and the code. The `detail` and `where` of an error from `pg` can quote a whole row. */
export function storeError(error: unknown, hint?: string): WebhookError {
  if (error instanceof WebhookError) return error;
  const code = codeOf(error);
  const cause = Object.assign(new Error((error as Error).message || code), { code });
  return new WebhookError('unavailable', `PostgreSQL failed: ${cause.message}`, { cause, ...(hint && { hint }) });
}
