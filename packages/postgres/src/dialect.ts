import type { Dialect } from '#sql/driver';

const among = (select: string) => `= ANY (ARRAY(${select}))`;

export const dialect: Dialect = {
  text: 'text COLLATE "C"',
  bytes: 'bytea',
  rowNumber: 'bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY',
  reference: 'bigint PRIMARY KEY',
  fromItems: 'FROM item',
  added: { seq: 'added.seq', from: 'FROM added' },
  lock: 'FOR UPDATE',
  skipLocked: 'FOR UPDATE SKIP LOCKED',
  tryLock: (text) => `pg_try_advisory_xact_lock(hashtextextended(${text}, 0))`,
  among,
  amongItems: among,
  trigger: (name, on, action) => `
CREATE FUNCTION ${name}() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT SET enable_seqscan = off
  AS $$ BEGIN ${action}; RETURN NULL; END $$;
CREATE TRIGGER ${name} ${on} EXECUTE FUNCTION ${name}();`,
};
