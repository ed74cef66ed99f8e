import type { RunSettings } from '../run/run-claim.js';
import type { Worker } from '../run/worker.js';
import type { Intake } from './receive.js';
import { ACCEPTED } from './reply.js';

/** Background mode: reply once the event is on disk. A receiver with no handlers only stores. */
export function backgroundIntake({ writer, router }: RunSettings, worker: Worker): Intake {
  return {
    checkReady: () => router.seal(),
    async take(record) {
      if (!router.isEmpty) worker.start(false);
      // A durable store keeps the body, and the parsed copy would only burden the collector during the write.
      record.snapshot = undefined;
      await writer.add(record);
      worker.wake();
      return ACCEPTED;
    },
  };
}
