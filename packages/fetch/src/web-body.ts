import { BodyCollector, EMPTY_BODY } from '#core/body/collector';
import { bytesGone, cutOff, tooLarge } from '#core/body/failures';
import { MAX_DISCARD_SIZE, MAX_DISCARD_TIME } from '#core/body/limits';

/** The body of a web `Request`, to be read or thrown away. */
export class WebBody {
  readonly #request: Request;
  #reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  #ended = false;

  constructor(request: Request) {
    this.#request = request;
  }

  /** `fix` is what the log advises when the bytes are gone. */
  async read(maxSize: number, fix: string): Promise<Uint8Array> {
    const declaredSize = Number(this.#request.headers.get('content-length'));
    if (declaredSize > maxSize) throw tooLarge(maxSize);
    if (this.#taken()) throw bytesGone(fix);
    if (!this.#request.body) return EMPTY_BODY;

    return new Promise((resolve, reject) => {
      const body = new BodyCollector(maxSize, reject, declaredSize);
      const add = (chunk: Uint8Array) => {
        body.add(chunk);
        return body.open;
      };
      this.#pump(add).then(
        () => resolve(body.take()),
        () => body.fail(cutOff()),
      );
    });
  }

  /** Throws away the rest of a refused body, so that the client gets the status and not a broken pipe. */
  async discard(maxTime = MAX_DISCARD_TIME): Promise<void> {
    if (this.#ended || (!this.#reader && (this.#taken() || !this.#request.body))) return;

    let size = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise((resolve) => {
      timer = setTimeout(resolve, maxTime);
      this.#pump((chunk) => {
        size += chunk.length;
        return size <= MAX_DISCARD_SIZE;
      }).then(resolve, resolve);
    });
    clearTimeout(timer);
    // Not cancelled: on Node that destroys the socket, and the reply with it. The host ends what is left.
    this.#reader?.releaseLock();
  }

  #taken(): boolean {
    return this.#request.bodyUsed || this.#request.body?.locked === true;
  }

  /** Reads until the stream ends, or `onChunk` wants no more. */
  async #pump(onChunk: (chunk: Uint8Array) => boolean): Promise<void> {
    this.#reader ??= (this.#request.body as ReadableStream<Uint8Array>).getReader();
    for (;;) {
      const { done, value } = await this.#reader.read();
      this.#ended = done;
      if (done || !onChunk(value)) return;
    }
  }
}
