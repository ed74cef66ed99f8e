import { randomUUID } from 'node:crypto';
import { type Claim, type ClaimResult, NO_STEPS, type Store } from '#core/store/contract';
import { Chore } from './chore.js';
import type { Driver } from './driver.js';
import { decodeSteps, keyOf, QUEUES } from './keys.js';
import type { Routines } from './routines.js';

/** How long claims usually go on from where the last one stopped, before one starts at the front of the queue again. */
const PASS_DURATION = 100;
/** Looking for crowded lanes reads hundreds of rows, and a second is too short for a crowd to slow claims much. */
const GATHER_INTERVAL = 1000;
const GATHER_ROUNDS = 16;
/** Further ahead than any retry, and near enough that a time still has 13 digits. */
const ANY_TIME = 4e12;

interface ClaimRow extends Pick<Claim, 'tenant' | 'id' | 'type' | 'body'> {
  ord: string;
  attempts: number;
  steps: string;
  latest_ord: string | null;
  latest_body: Uint8Array | null;
}

export function sqlClaims(
  driver: Driver,
  routines: Routines,
  { app, lease }: { app: string; lease: number },
): Pick<Store, 'claim' | 'claimEach'> {
  const [pass, gathering] = [new Chore(PASS_DURATION), new Chore(GATHER_INTERVAL)];
  /** Under a backlog, the front of the queue is mostly busy lanes and, in PostgreSQL, dead index entries. */
  let resumeAt: string | undefined;

  async function gather(): Promise<void> {
    gathering.begin();
    for (let round = 0; round < GATHER_ROUNDS; round++) {
      if ((await gathering.step(() => driver.run(routines.gather, { app }))).length === 0) return;
      // Gathered events are now at the very front.
      resumeAt = undefined;
    }
    gathering.leaveDue();
  }

  return {
    async claim({ limit, suspects, includeScheduled }) {
      if (gathering.isDue) await gather();
      const token = randomUUID();
      const queue = suspects ? QUEUES.suspects : QUEUES.normal;
      const values = { app, lease, token, queue, suspect: Number(suspects), horizon: includeScheduled ? ANY_TIME : 0 };
      const walk = (place: string, limit: number) =>
        pass.step(() => driver.run<ClaimRow & { reached: string }>(routines.claim, { ...values, place, limit }));

      const from = resumeAt?.startsWith(queue) && !pass.isDue ? resumeAt : queue;
      if (from === queue) pass.begin();
      const rows = await walk(from, limit);
      resumeAt = rows[limit - 1]?.reached;
      if (!resumeAt && from !== queue) {
        // What is already claimed must reach the worker, even if the rest cannot be had.
        const rest = walk(queue, limit - rows.length);
        rows.push(...(await (rows.length > 0 ? rest.catch(() => []) : rest)));
      }
      return rows.map((row) => toClaim(row, token));
    },

    async claimEach(keys) {
      const token = randomUUID();
      const items = keys.map((key, position) => ({ key: keyOf(app, key), position }));
      const results: ClaimResult[] = keys.map(() => 'busy');
      const rows = await driver.run<ClaimRow & { position: number }>(routines.claimEach, { lease, token }, items);
      for (const row of rows) results[row.position] = toClaim(row, token);

      const missed = items.filter(({ position }) => results[position] === 'busy');
      if (missed.length === 0) return results;
      const handled = driver.run<{ position: number }>(routines.handled, {}, missed);
      for (const { position } of await (rows.length > 0 ? handled.catch(() => []) : handled)) {
        results[position] = 'handled';
      }
      return results;
    },
  };
}

function toClaim(row: ClaimRow, token: string): Claim {
  const { tenant, id, type, body, latest_ord: order, latest_body: latestBody } = row;
  const latest = order && latestBody ? { order, body: latestBody } : null;
  const steps = row.steps ? new Map(decodeSteps(row.steps)) : NO_STEPS;
  return { tenant, id, token, type, order: row.ord, attempt: row.attempts, body, latest, steps };
}
