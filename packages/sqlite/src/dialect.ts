import type { Dialect } from '#sql/driver';

/** SQLite has one writer at a time, so nothing needs a lock of its own. */
export const dialect: Dialect = {
  text: 'text',
  bytes: 'blob',
  rowNumber: 'integer PRIMARY KEY',
  reference: 'integer PRIMARY KEY',
  fromItems: '',
  added: { seq: '(SELECT seq FROM bona_fide_events WHERE key = @key)', from: 'WHERE true ON CONFLICT DO NOTHING' },
  lock: '',
  skipLocked: '',
  tryLock: () => 'true',
  among: (select) => `IN (${select})`,
  // A statement runs for one item at a time, and `IN` would build a table for its one key.
  amongItems: (select) => `= (${select})`,
  trigger: (name, on, action) => `CREATE TRIGGER ${name} ${on} BEGIN ${action}; END;`,
};
