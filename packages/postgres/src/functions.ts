import { PLACEHOLDER, type Routine, typeOf } from '#sql/driver';
import { dialect } from './dialect.js';

// Each routine is kept as a function. That makes it one round trip, with cached plans and settings of its own, and
// needs no prepared statement or other session state, which a transaction-mode pooler would lose.

export const NOW = "floor(date_part('epoch', statement_timestamp()) * 1000)::bigint";
export const TYPES = { integer: 'bigint', bytes: 'bytea', text: 'text' } as const;

/**
 * A queue's statistics are always stale, and a plan made while it was empty must still serve when it is full, so the
 * planner is left with index scans only. The lock timeout is under the core's deadline.
 */
const SETTINGS = [
  ...['enable_seqscan', 'enable_bitmapscan', 'enable_sort', 'enable_hashjoin', 'enable_mergejoin', 'jit'].map(
    (name) => `${name} = off`,
  ),
  'plan_cache_mode = force_generic_plan',
  "lock_timeout = '4s'",
];

/** An acknowledged event must be on disk, even where the database lets other commits return early. */
const COMMIT_TO_DISK = `IF current_setting('synchronous_commit') = 'off' THEN SET LOCAL synchronous_commit = on; END IF;`;

/** Rows are written out after the function's own settings have ended, so this one lasts for the transaction. */
const BYTES_AS_HEX = `IF current_setting('bytea_output') <> 'hex' THEN SET LOCAL bytea_output = hex; END IF;`;

export interface Parameter {
  name: string;
  /** An array, with this field of every item. */
  isField: boolean;
}

export function parametersOf({ next = '', steps }: Routine): Parameter[] {
  const found = new Set([next, ...steps].join().match(PLACEHOLDER));
  if (next) found.delete('@stop');
  found.delete(':now');
  return [...found].sort().map((text) => ({ name: text.slice(1), isField: text.startsWith('@') }));
}

/** Bodies are sent last, because `pg` copies its whole message again for a value that follows a large one. */
export function callOf(routine: Routine): { text: string; parameters: Parameter[] } {
  const declared = parametersOf(routine);
  const isBody = ({ name }: Parameter) => Number(typeOf(name) === 'bytes');
  const parameters = declared.toSorted((a, b) => isBody(a) - isBody(b));
  const placeholders = declared.map((parameter) => `$${parameters.indexOf(parameter) + 1}`);
  return { text: `bona_fide_${routine.name}(${placeholders.join(', ')})`, parameters };
}

export function definitionOf(routine: Routine): string {
  const parameters = parametersOf(routine).map(
    ({ name, isField }) => `_${name} ${TYPES[typeOf(name)]}${isField ? '[]' : ''}`,
  );
  const columns = routine.returns?.map((name) => `"${name}" ${TYPES[typeOf(name)]}`);
  const body = bodyOf(routine).replace(PLACEHOLDER, (_, sigil, name) =>
    sigil === '@' ? `item.item_${name}` : `_${name}`,
  );
  return `
CREATE OR REPLACE FUNCTION bona_fide_${routine.name}(${parameters.join(', ')})
RETURNS ${columns ? `TABLE (${columns.join(', ')})` : 'void'} LANGUAGE plpgsql SET search_path FROM CURRENT
${SETTINGS.map((setting) => `SET ${setting}`).join(' ')}
AS $$
#variable_conflict use_column
DECLARE _now bigint := ${NOW};${routine.each ? ' item record;' : ''}${routine.next ? ' _stop text[]; _rows bigint;' : ''}
BEGIN
${routine.readOnly ? '' : COMMIT_TO_DISK}
${routine.returns?.includes('body') ? BYTES_AS_HEX : ''}
${body};
END $$;`;
}

/** Without `each`, a step takes all the items in one statement, which is what makes a group of deliveries cheap. */
function bodyOf(routine: Routine): string {
  const { steps, returns, each, next } = routine;
  const itemsFor = (sql: string) => selectFields(sql, (array) => `unnest(${array})`);
  const statements = steps
    .map((sql) => sql.replace(dialect.fromItems, () => `FROM (${itemsFor(sql)}) AS item`))
    .map((sql, index) => (returns && index === steps.length - 1 ? `RETURN QUERY ${sql}` : sql))
    .reduce((before, sql) => (sql.includes(dialect.added.from) ? chained(before, sql) : `${before};${sql}`));

  if (each) return `FOR item IN ${itemsFor(statements)} LOOP\n${statements};\nEND LOOP`;
  if (!next) return statements;
  return `WHILE _limit > 0 LOOP
  _stop := ARRAY(${next});
  EXIT WHEN cardinality(_stop) = 0;
  _place := _stop[cardinality(_stop)];
  ${statements};
  GET DIAGNOSTICS _rows = ROW_COUNT;
  _limit := _limit - _rows;
END LOOP`;
}

/** As one statement, the second insert needs no lookup and no check for conflicts. Only a new row has an `xmax` of 0. */
function chained(insert: string, next: string): string {
  const item = selectFields(next, (array) => `${array}[array_position(_key, added.key)]`);
  const from = `${dialect.added.from}, LATERAL (${item}) AS item WHERE added.is_new`;
  return `WITH added AS (${insert} RETURNING seq, key, xmax = 0 AS is_new)${next.replace(dialect.added.from, from)}`;
}

/** Selects the fields that `sql` uses. `pick` takes one out of its parameter. */
function selectFields(sql: string, pick: (array: string) => string): string {
  const fields = parametersOf({ name: '', steps: [sql] }).filter(({ isField }) => isField);
  return `SELECT ${fields.map(({ name }) => `${pick(`_${name}`)} AS item_${name}`).join(', ')}`;
}
