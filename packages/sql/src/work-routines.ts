import type { Dialect, Routine } from './driver.js';
import { GATHERED, laneIn, NOT_GATHERED, placeAt, QUEUES } from './keys.js';
import { greatestOf, openIn } from './lanes.js';

/** How far into the queue `gather` looks, and how many of those events make a lane crowded. */
const GATHER_WINDOW = 500;
const CROWD = 16;

const CLAIM_COLUMNS = ['tenant', 'id', 'type', 'ord', 'attempts', 'steps', 'body', 'latest_ord', 'latest_body'];

const isFree = (lane: string) => `(SELECT 1 FROM bona_fide_events WHERE holds = ${lane}) IS NULL`;

/** An erased event's `ord` is empty, so it is never the greatest. */
const latest = (column: string) => greatestOf('bona_fide_events.lane', column, 'bona_fide_events');

/** The statements that take an event from its arrival to its outcome. */
export function workRoutines({ fromItems, added, lock, skipLocked, tryLock, among, amongItems }: Dialect) {
  /**
   * The unique index on `holds` is what keeps a lane to one running event. The lock on the lane spares a rival claim
   * from waiting on that index, and then from failing on it.
   */
  const take = (condition: string, locking: string, label: string) => `
  UPDATE bona_fide_events
  SET state = 'running', place = NULL, holds = lane, token = :token, attempts = attempts + 1, due_at = :now + :lease
  WHERE seq ${amongItems(`
    SELECT seq FROM bona_fide_events AS wanted
    WHERE ${condition} AND state = 'pending' AND ${isFree('wanted.lane')}
    ${locking}`)} AND ${tryLock('lane')}
  RETURNING tenant, id, type, ord, attempts, steps,
    (SELECT body FROM bona_fide_bodies AS own WHERE own.seq = bona_fide_events.seq) AS body,
    ${latest('ord')} AS latest_ord,
    (SELECT body FROM bona_fide_bodies AS newest WHERE newest.seq = ${latest('seq')}) AS latest_body,
    ${label}`;

  const isDue = 'due_at <= :now + :horizon';
  const leastDueOfLane = `
      SELECT seq FROM bona_fide_events
      WHERE lane = ${laneIn('@stop')} AND ${openIn('')} = 1 AND state = 'pending' AND ${isDue}
      ORDER BY ord, id LIMIT 1`;
  /** It passes over the events of busy lanes, but stops at a gathered place, which is quicker to step over. */
  const placeAfter = (place: string) => `(
      SELECT place FROM bona_fide_events AS queued
      WHERE app = :app AND place > ${place} AND place < :queue || (:now + :horizon + 1)
        AND (place < '${NOT_GATHERED}' OR ${isFree(laneIn('queued.place'))})
      ORDER BY place LIMIT 1)`;
  const keepsMark = "@refund = 1 OR @state = 'running'";

  return {
    add: {
      name: 'add',
      steps: [
        `
  INSERT INTO bona_fide_events
    (key, app, tenant, id, type, envelope_id, external_id, lane, ord, state, place, received_at, due_at)
  SELECT @key, :app, @tenant, @id, @type, @envelope_id, @external_id, @lane, @ord, 'pending',
    '${QUEUES.normal}' || :now || @lane, :now, :now
  ${fromItems} WHERE true
  ON CONFLICT (key) DO UPDATE
  SET state = 'pending', attempts = 0, suspect = 0, due_at = :now, finished_at = NULL,
    place = '${QUEUES.normal}' || :now || bona_fide_events.lane
  WHERE bona_fide_events.state IN ('ignored', 'dead')`,
        `
  INSERT INTO bona_fide_bodies (seq, body) SELECT ${added.seq}, @body ${added.from}`,
      ],
    },

    /** Places of one lane all lead to the same event, so a statement that takes many still takes one of each lane. */
    claim: {
      name: 'claim',
      next: `
  WITH RECURSIVE walk (stop) AS (
    SELECT ${placeAfter(':place')}
    UNION ALL
    SELECT ${placeAfter('walk.stop')} FROM walk WHERE walk.stop IS NOT NULL
  )
  SELECT stop FROM walk WHERE stop IS NOT NULL LIMIT :limit`,
      steps: [
        take(
          `seq ${amongItems(`SELECT (${leastDueOfLane}) ${fromItems}`)} AND suspect = :suspect AND ${isDue}`,
          skipLocked,
          ':place AS reached',
        ),
      ],
      returns: [...CLAIM_COLUMNS, 'reached'],
    },

    /** Moves the events of crowded lanes to one place a lane, so that a claim passes a busy lane in one step. */
    gather: {
      name: 'gather',
      steps: [
        `
  UPDATE bona_fide_events SET place = '${GATHERED}' || lane
  WHERE seq ${among(`
    SELECT seq FROM bona_fide_events
    WHERE state = 'pending' AND suspect = 0 AND due_at <= :now AND seq ${among(`
      SELECT seq FROM (
        SELECT seq, count(*) OVER (PARTITION BY lane) AS crowd FROM (
          SELECT seq, lane FROM bona_fide_events
          WHERE app = :app AND place > '${NOT_GATHERED}' AND place < '${QUEUES.normal}' || (:now + 1)
          ORDER BY place LIMIT ${GATHER_WINDOW}
        ) AS front
      ) AS counted WHERE crowd >= ${CROWD}`)}
    ${skipLocked}`)}
  RETURNING seq`,
      ],
      returns: ['seq'],
    },

    claimEach: {
      name: 'claim_each',
      each: true,
      steps: [take('key = @key', lock, '@position AS position')],
      returns: [...CLAIM_COLUMNS, 'position'],
    },

    handled: {
      name: 'handled',
      each: true,
      readOnly: true,
      steps: ["SELECT @position AS position FROM bona_fide_events WHERE key = @key AND state IN ('done', 'erased')"],
      returns: ['position'],
    },

    /** Given a plain join on `key`, a plan that was made for a nearly empty table would read all of that index. */
    update: {
      name: 'update',
      steps: [
        `
  UPDATE bona_fide_events
  SET state = @state,
    due_at = :now + @delay,
    place = CASE @state WHEN 'pending' THEN ${placeAt(':now + @delay', 'suspect * @refund')} END,
    holds = CASE @state WHEN 'running' THEN holds END,
    token = CASE @state WHEN 'running' THEN token END,
    finished_at = CASE WHEN @state NOT IN ('pending', 'running') THEN :now END,
    attempts = attempts - @refund,
    suspect = CASE WHEN ${keepsMark} THEN suspect ELSE 0 END,
    error = CASE WHEN ${keepsMark} THEN error ELSE @error END
  ${fromItems}
  WHERE key ${amongItems('SELECT @key')} AND token = @token
  RETURNING @position AS position`,
      ],
      returns: ['position'],
    },

    reap: {
      name: 'reap',
      steps: [
        `
  UPDATE bona_fide_events
  SET state = 'pending', holds = NULL, token = NULL, suspect = 1, due_at = :now,
    place = '${QUEUES.suspects}' || :now || lane
  WHERE seq ${among(`
    SELECT seq FROM bona_fide_events
    WHERE app = :app AND place IS NULL AND state = 'running' AND due_at <= :now ${skipLocked}`)}`,
        `
  SELECT seq FROM bona_fide_events WHERE app = :app AND place > '${QUEUES.suspects}' ORDER BY place LIMIT 1`,
      ],
      returns: ['seq'],
    },

    saveStep: {
      name: 'save_step',
      steps: ['UPDATE bona_fide_events SET steps = steps || :step WHERE key = :key AND token = :token RETURNING steps'],
      returns: ['steps'],
    },
  } as const satisfies Record<string, Routine>;
}
