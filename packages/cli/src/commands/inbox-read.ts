import type { InboxEntry } from 'bona-fide-webhooks';
import ms from 'ms';
import type { Context } from '../context.js';
import { Failure } from '../failure.js';
import { type InboxOptions, toFilter, withInbox } from '../inbox/open.js';
import { bold, dim, red, shown, type Text, whole, yellow } from '../output/output.js';

const ERROR_WIDTH = 60;

export async function list(
  context: Context,
  options: InboxOptions & { limit: number; offset: number },
): Promise<boolean> {
  const { out } = context;
  const { limit, offset } = options;
  const entries = await withInbox(context, options, (inbox) => inbox.list({ ...toFilter(options), limit, offset }));
  const hasTenants = entries.some(({ tenant }) => tenant);
  const rows = entries.map((entry) => [
    ...(hasTenants ? [shown(entry.tenant)] : []),
    ...[entry.id, entry.receivedAt, entry.type].map(shown),
    stateOf(entry),
    shown(entry.attempts),
    entry.error && entry.error.length > ERROR_WIDTH ? `${entry.error.slice(0, ERROR_WIDTH)}…` : shown(entry.error),
  ]);
  if (rows.length === 0) out.line('No event matches.');
  else out.table(rows, [...(hasTenants ? ['TENANT'] : []), 'ID', 'RECEIVED', 'TYPE', 'STATE', 'ATTEMPTS', 'ERROR']);
  if (rows.length === limit) out.line(dim(`There may be more: pass --offset ${offset + limit}.`));
  out.data(entries);
  return true;
}

export async function show(context: Context, options: InboxOptions, id: string): Promise<boolean> {
  const { out } = context;
  const detail = await withInbox(context, options, (inbox) => inbox.get(id, { tenant: options.tenant }));
  if (!detail) {
    throw new Failure('not_found', `the inbox has no event ${id}`, "If it is a tenant's, pass --tenant.");
  }
  const { body, event, steps, ...entry } = detail;
  const fields = Object.entries(entry).map(([name, value]) => [
    dim(name),
    name === 'state' ? stateOf(entry) : shown(value),
  ]);
  const finished = Object.entries(steps).map(([name, result]) => [dim(`step ${name}`), shown(result ?? 'done')]);
  out.table([...fields, ...finished]);
  out.line();
  if (!event) out.line(dim('Its body is no longer kept.'));
  else for (const line of JSON.stringify(event, null, 2).split('\n')) out.line(whole(line));
  out.data({ ...detail, body: body && Buffer.from(body).toString() });
  return true;
}

export async function stats(context: Context, options: InboxOptions): Promise<boolean> {
  const { out } = context;
  const result = await withInbox(context, options, (inbox) => inbox.stats({ tenant: options.tenant }));
  const { counts, oldestDueAt, lastReceivedAt } = result;
  const ago = (time: Date | null) =>
    time ? `${shown(time)} (${ms(Math.max(0, Date.now() - time.getTime()))} ago)` : '-';
  out.table([
    ...Object.entries(counts).map(([state, total]) => [state, bold(String(total))]),
    ['oldest due', ago(oldestDueAt)],
    ['last received', ago(lastReceivedAt)],
  ]);
  if (counts.dead > 0)
    out.line(yellow('Dead events wait for a replay: "inbox list --state dead", on the same --db, shows them.'));
  out.data(result);
  return true;
}

function stateOf({ state }: InboxEntry): Text {
  return state === 'dead' ? red(state) : state;
}
