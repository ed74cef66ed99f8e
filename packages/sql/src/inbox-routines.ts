import type { Dialect, Routine } from './driver.js';
import { greatestOf } from './lanes.js';

export const EVENT_COLUMNS = [
  ...['tenant', 'id', 'type', 'state', 'envelope_id', 'external_id'],
  ...['attempts', 'error', 'received_at', 'due_at', 'finished_at'],
];

/** Pruning looks at a finished event once its `due_at` is older than the retention. */
const expired = (cutoff: string) =>
  `app = :app AND place IS NULL AND state IN ('done', 'erased', 'ignored') AND due_at < ${cutoff}`;

const SIBLINGS = 'bona_fide_events AS sibling WHERE sibling.lane = old.lane AND sibling.seq <> old.seq';
const IS_LATEST = `old.state <> 'erased' AND old.seq = ${greatestOf('old.lane', 'seq')}`;
/** When the last of an event's siblings finished, counting one that may run again as finishing now. */
const SIBLINGS_END = `(
      SELECT max(CASE WHEN state IN ('done', 'erased', 'ignored') THEN finished_at ELSE :now END) FROM ${SIBLINGS})`;

/** The inbox's statements that take no filter. */
export function inboxRoutines({ skipLocked, among }: Dialect) {
  const firstIgnoredType = (condition: string) => `(
      SELECT type FROM bona_fide_events WHERE app = :app AND state = 'ignored' AND ${condition} ORDER BY type LIMIT 1)`;

  return {
    get: {
      name: 'get',
      readOnly: true,
      steps: [
        `
  SELECT ${EVENT_COLUMNS.join(', ')}, steps,
    (SELECT body FROM bona_fide_bodies WHERE seq = bona_fide_events.seq) AS body
  FROM bona_fide_events WHERE key = :key`,
      ],
      returns: [...EVENT_COLUMNS, 'steps', 'body'],
    },

    /** One index lookup for each type, however many events have it. */
    ignoredTypes: {
      name: 'ignored_types',
      readOnly: true,
      steps: [
        `
  WITH RECURSIVE found (type) AS (
    SELECT ${firstIgnoredType('true')}
    UNION ALL
    SELECT ${firstIgnoredType('type > found.type')} FROM found WHERE found.type IS NOT NULL
  )
  SELECT type FROM found WHERE type IS NOT NULL`,
      ],
      returns: ['type'],
    },

    /** Returns no row when nothing is old enough to prune. */
    cutoff: {
      name: 'cutoff',
      readOnly: true,
      steps: [`SELECT :now - :age AS cutoff FROM bona_fide_events WHERE ${expired(':now - :age')} LIMIT 1`],
      returns: ['cutoff'],
    },

    /** Moves each `latest` that a sibling still needs out of pruning's way, until that sibling is old enough too. */
    postpone: {
      name: 'postpone',
      steps: [
        `
  UPDATE bona_fide_events AS old SET due_at = coalesce(${SIBLINGS_END}, due_at)
  WHERE seq ${among(`SELECT seq FROM bona_fide_events WHERE ${expired(':cutoff')} LIMIT :limit ${skipLocked}`)}
    AND CASE WHEN ${IS_LATEST} THEN ${SIBLINGS_END} END >= :cutoff
  RETURNING seq`,
      ],
      returns: ['seq'],
    },

    prune: {
      name: 'prune',
      steps: [
        `
  DELETE FROM bona_fide_events
  WHERE seq ${among(`
    SELECT seq FROM bona_fide_events AS old
    WHERE ${expired(':cutoff')} AND NOT (${IS_LATEST} AND (SELECT 1 FROM ${SIBLINGS} LIMIT 1) IS NOT NULL)
    LIMIT :limit ${skipLocked}`)}
  RETURNING seq`,
      ],
      returns: ['seq'],
    },
  } as const satisfies Record<string, Routine>;
}
