import { usageError } from '#core/errors';
import type { Dialect } from './driver.js';
import { openIn } from './lanes.js';

/** It also covers the routines, which PostgreSQL keeps as functions. Each version has a fixture in test/stores. */
export const SCHEMA_VERSION = 1;

export const CREATE_VERSION_TABLE = 'CREATE TABLE IF NOT EXISTS bona_fide_schema (version integer PRIMARY KEY)';
export const SELECT_VERSION = 'SELECT coalesce(max(version), 0) AS version FROM bona_fide_schema';
export const SAVE_VERSION = `INSERT INTO bona_fide_schema (version) VALUES (${SCHEMA_VERSION})`;

export const NEWER_SCHEMA = 'the store was made by a newer bona-fide-webhooks, and is left untouched: upgrade this app';

export function needsMigration(version: number): boolean {
  if (version <= SCHEMA_VERSION) return version < SCHEMA_VERSION;
  throw usageError(`${NEWER_SCHEMA} (its schema is version ${version}, and this release knows ${SCHEMA_VERSION})`);
}

/**
 * What takes a database to version 1, 2 and so on. A released migration never changes.
 *
 * Bodies have their own table, so that a claim or a renewal rewrites a narrow row. Each index has a first column or a
 * condition that only its own queries mention, so that a planner with stale statistics has no wrong one to choose.
 */
export function migrations({ text, bytes, rowNumber, reference, trigger }: Dialect): string[] {
  return [
    `
CREATE TABLE bona_fide_events (
  seq ${rowNumber},
  key ${text} NOT NULL UNIQUE,
  app ${text} NOT NULL,
  tenant ${text} NOT NULL,
  id ${text} NOT NULL,
  type ${text} NOT NULL,
  envelope_id ${text},
  external_id ${text},
  lane ${text} NOT NULL,
  ord ${text} NOT NULL,
  state ${text} NOT NULL,
  place ${text},
  holds ${text},
  token ${text},
  suspect bigint NOT NULL DEFAULT 0,
  attempts bigint NOT NULL DEFAULT 0,
  received_at bigint NOT NULL,
  due_at bigint NOT NULL,
  finished_at bigint,
  error ${text},
  steps ${text} NOT NULL DEFAULT ''
);
CREATE INDEX bona_fide_lanes ON bona_fide_events (lane, (${openIn('')}), ord, id);
CREATE INDEX bona_fide_queue ON bona_fide_events (app, place) WHERE place IS NOT NULL;
CREATE UNIQUE INDEX bona_fide_running ON bona_fide_events (holds) WHERE holds IS NOT NULL;
CREATE INDEX bona_fide_states ON bona_fide_events (app, state, due_at, tenant, place) WHERE place IS NULL;
CREATE INDEX bona_fide_ignored ON bona_fide_events (app, type) WHERE state = 'ignored';
CREATE TABLE bona_fide_bodies (seq ${reference}, body ${bytes});
${trigger('bona_fide_deleted', 'AFTER DELETE ON bona_fide_events FOR EACH ROW', 'DELETE FROM bona_fide_bodies WHERE seq = OLD.seq')}
${trigger(
  'bona_fide_erased',
  "AFTER UPDATE OF ord ON bona_fide_events FOR EACH ROW WHEN (NEW.state = 'erased')",
  'UPDATE bona_fide_bodies SET body = NULL WHERE seq = OLD.seq',
)}`,
  ];
}
