import type { Inbox } from 'bona-fide-webhooks';
import type { Context } from '../context.js';
import { Failure, usage } from '../failure.js';
import { type InboxOptions, toFilter, withInbox } from '../inbox/open.js';
import { count } from '../output/output.js';

export async function replay(
  context: Context,
  options: InboxOptions & { fresh?: boolean },
  id?: string,
): Promise<boolean> {
  const replayed = await withInbox(context, options, chooseReplay(options, id));
  if (replayed === 0) context.out.line('Nothing to replay. "inbox stats", on the same --db, counts each state.');
  else context.out.line(`Made ${count(replayed, 'event')} due again, for the app's worker to run.`);
  context.out.data({ replayed });
  return true;
}

function chooseReplay(options: InboxOptions & { fresh?: boolean }, id?: string): (inbox: Inbox) => Promise<number> {
  const { state, type, envelope, externalId, tenant, fresh } = options;
  if (id !== undefined) {
    if (state ?? type ?? envelope ?? externalId) throw usage("give an event's id or filters, not both");
    return (inbox) => inbox.replay(id, { tenant, fresh });
  }
  if (!state || state === 'running' || state === 'erased') {
    throw usage("give an event's id, or --state with dead, ignored, pending or done");
  }
  return (inbox) => inbox.replay({ ...toFilter(options), state, fresh });
}

export async function prune(context: Context, options: InboxOptions & { olderThan: number }): Promise<boolean> {
  const pruned = await withInbox(context, options, (inbox) => inbox.prune({ olderThan: options.olderThan }));
  context.out.line(`Deleted ${count(pruned, 'finished event')}.`);
  context.out.data({ pruned });
  return true;
}

export async function erase(context: Context, options: InboxOptions): Promise<boolean> {
  const { envelope: envelopeId, externalId, tenant } = options;
  const target = envelopeId ? !externalId && { envelopeId } : externalId && { externalId };
  if (!target) throw usage('give either --envelope or --external-id');
  const erased = await withInbox(context, options, (inbox) => inbox.erase({ ...target, tenant }));
  // A mistyped id must not pass for an erasure that was carried out.
  if (erased === 0)
    throw new Failure(
      'not_found',
      'nothing was erased',
      'The id is wrong, or its events are erased or pruned already.',
    );
  context.out.line(`Erased ${count(erased, 'event')}. Their ids stay, so that a retry cannot bring them back.`);
  context.out.data({ erased });
  return true;
}
