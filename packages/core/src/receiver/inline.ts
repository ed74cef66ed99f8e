import { WebhookError } from '../errors.js';
import type { AnyEvent } from '../events/types.js';
import { HANDED_BACK, HeldClaim } from '../run/held-claim.js';
import { Run, type RunSettings, type Verdict } from '../run/run-claim.js';
import type { NewEvent } from '../store/contract.js';
import { withDeadline } from '../store/deadline.js';
import type { Lifecycle } from './lifecycle.js';
import type { Reply } from './port.js';
import type { Intake } from './receive.js';
import { ACCEPTED, problem } from './reply.js';
import { type Place, WaitingRoom } from './waiting-room.js';

/** Short of the sender's 10 s, so that it hears the 409. */
const BUSY_WAIT = 8000;
/** For an envelope that another process holds. One held here calls the next in line itself. */
const POLL_INTERVAL = 100;

/** Inline mode: store the event, claim it, run it, and only then reply. */
export function inlineIntake(settings: RunSettings, lifecycle: Lifecycle): Intake {
  const { store, writer, router, report } = settings;
  const room = new WaitingRoom();

  async function take(record: NewEvent, event: AnyEvent): Promise<Reply> {
    const giveUpAt = performance.now() + BUSY_WAIT;
    let place: Place | undefined;
    try {
      for (;;) {
        // Added on every try: while it waited, the event may have been evicted, or have died in a worker.
        const added = writer.add(record);
        // In memory the claim follows at once, or the next delivery could evict this one in between.
        if (added instanceof Promise) await added;
        const askedAt = Date.now();
        const claim = await writer.claim(record);
        if (claim === 'handled') return ACCEPTED;
        if (lifecycle.closing && claim !== 'busy') await new HeldClaim(claim, askedAt, settings).write(HANDED_BACK);
        if (lifecycle.closing) return problem('unavailable');
        if (claim !== 'busy') {
          // Not awaited, so that the place in line is given up while the handlers run.
          return new Promise((resolve) => {
            const onVerdict = (verdict: Verdict) => resolve(verdict === 'handled' ? ACCEPTED : problem(verdict));
            void new Run(
              { claim, askedAt, event, onVerdict, onRelease: () => room.callNext(record) },
              settings,
            ).start();
          });
        }

        const left = giveUpAt - performance.now();
        if (left <= 0) return stillBusy(record);
        place ??= room.join(record);
        const called = await place.wait(room.isFirst(place) ? Math.min(POLL_INTERVAL, left) : left);
        // The holder may have crashed, and in inline mode there may be no worker to notice.
        if (!called) await withDeadline(store.reap());
      }
    } finally {
      if (place) room.leave(place);
    }
  }

  function stillBusy(record: NewEvent): Reply {
    const message = `this event or its envelope was still being handled after ${BUSY_WAIT / 1000} s`;
    report(new WebhookError('in_progress', message), 'rejected', record);
    return problem('in_progress');
  }

  return {
    take,
    checkReady() {
      if (router.isEmpty) {
        throw new WebhookError(
          'unavailable',
          'the receiver has no handlers, so a 204 would lose the event: call on() first',
        );
      }
      router.seal();
    },
    close: () => room.callAll(),
  };
}
