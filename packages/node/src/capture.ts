import type { IncomingMessage } from 'node:http';
import { BodyCollector } from '#core/body/collector';
import { cutOff } from '#core/body/failures';
import type { WebhookError } from '#core/errors';
import { keepFlowing } from './flow.js';
import { declaredSize } from './request.js';

/**
 * A copy of one request's body, made as Node feeds the stream, in case a parser reads it before we do.
 * It wraps `push` because that alone changes nothing for the reader: a `data` listener would start the flow early.
 */
export class Capture {
  readonly #request: IncomingMessage;
  readonly #maxSize: number;
  // Made on the first chunk. With no parser in front, the capture is released before that.
  #body: BodyCollector | undefined;
  #state: 'copying' | 'complete' | 'released' = 'copying';
  #failure: WebhookError | undefined;
  #onSettled: (() => void) | undefined;

  constructor(request: IncomingMessage, maxSize: number) {
    this.#request = request;
    this.#maxSize = maxSize;
    const push = request.push;
    // Named first: V8 puts a function that is assigned straight to a property in old space, and the request follows it.
    const copyAndPush = (chunk: unknown, encoding?: BufferEncoding) => {
      if (this.#state === 'copying') this.#copy(chunk);
      return push.call(request, chunk, encoding);
    };
    request.push = copyAndPush;
  }

  /** False when the stream ended unseen, as on a runtime that does not feed it through `push`. */
  get usable(): boolean {
    return this.#state !== 'copying' || !this.#request.readableEnded;
  }

  /** Waits for the rest of the body, if whoever began to read it passed the request on early. */
  async read(): Promise<Uint8Array> {
    if (this.#state === 'copying') {
      this.#collector();
      keepFlowing(this.#request, () => this.#state === 'copying');
      await new Promise<void>((resolve) => {
        this.#onSettled = resolve;
      });
    }
    if (this.#state === 'released') throw this.#failure ?? cutOff();
    return this.#collector().take();
  }

  /** Stops copying, and frees the copy. */
  release(): void {
    this.#state = 'released';
    this.#body?.take();
    this.#onSettled?.();
  }

  #copy(chunk: unknown): void {
    if (chunk instanceof Uint8Array) {
      this.#collector().add(chunk);
    } else if (chunk === null) {
      this.#state = 'complete';
      this.#collector().stopClock();
      this.#onSettled?.();
    }
  }

  #collector(): BodyCollector {
    this.#body ??= new BodyCollector(this.#maxSize, (error) => this.#fail(error), declaredSize(this.#request));
    return this.#body;
  }

  #fail(error: WebhookError): void {
    this.#failure = error;
    this.release();
  }
}
