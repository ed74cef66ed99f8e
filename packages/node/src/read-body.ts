import type { Readable } from 'node:stream';
import { BodyCollector } from '#core/body/collector';
import { bytesGone, cutOff, tooLarge } from '#core/body/failures';
import type { Capture } from './capture.js';
import { keepFlowing } from './flow.js';
import { readKept } from './kept.js';
import { declaredSize, type NodeRequest, type RequestDetails } from './request.js';

/** Finds the body's exact bytes: in the stream, else in our own copy, else in what a parser kept. */
export function readBody(
  request: NodeRequest,
  details: RequestDetails,
  capture: Capture | undefined,
  maxSize: number,
): Promise<Uint8Array> {
  if (declaredSize(request) > maxSize) return Promise.reject(tooLarge(maxSize));

  // `request.body` tells nothing: Express 4 sets it without reading.
  const stream = details.stream ?? request;
  const mayBeText = stream.readableEncoding || (stream !== request && stream.readableObjectMode && capture?.usable);
  if (!stream.readableDidRead && !stream.readableEnded && !mayBeText) {
    capture?.release();
    return readStream(stream, request, maxSize, details.fix);
  }

  const found = capture?.usable ? capture.read() : readKept(request, details, maxSize);
  return found.then((body) => (body.length > maxSize ? Promise.reject(tooLarge(maxSize)) : body));
}

function readStream(stream: Readable, request: NodeRequest, maxSize: number, fix: string): Promise<Uint8Array> {
  // Listeners added after an abort never fire.
  if (stream.destroyed || request.aborted) return Promise.reject(cutOff());

  return new Promise((resolve, reject) => {
    const body = new BodyCollector(maxSize, reject, declaredSize(request));
    const onClose = () => {
      if (body.open) body.fail(cutOff());
    };
    // A stream that a hook has put in the request's place may yield text, which need not be what was signed.
    stream.on('data', (chunk: unknown) =>
      ArrayBuffer.isView(chunk) ? body.add(chunk as Uint8Array) : body.fail(bytesGone(fix)),
    );
    // HTTP/2 ends an aborted stream as if it were whole.
    stream.on('end', () => (request.aborted ? onClose() : resolve(body.take())));
    stream.on('error', onClose);
    stream.on('close', onClose);
    keepFlowing(stream, () => body.open);
  });
}
