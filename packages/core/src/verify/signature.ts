import { Buffer } from 'node:buffer';
import { createHash, hash, timingSafeEqual } from 'node:crypto';

const BLOCK = 64;
const DIGEST = 32;
const ENCODED_DIGEST = 44;
const MAX_UTF8_BYTES_PER_UNIT = 3;

// Signing and comparing are synchronous, so every call can use the same memory.
const innerInput = Buffer.alloc(32 * 1024);
const outerInput = Buffer.alloc(BLOCK + DIGEST);
const expectedText = Buffer.alloc(ENCODED_DIGEST);
const offeredText = Buffer.alloc(ENCODED_DIGEST);

/** An HMAC-SHA256 key. Its bytes are private fields, which neither `JSON.stringify` nor `util.inspect` shows. */
export class SigningKey {
  readonly #bytes: Buffer;
  readonly #innerPad = new Uint8Array(BLOCK);
  readonly #outerPad = new Uint8Array(BLOCK);

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
    const block = bytes.length > BLOCK ? hash('sha256', bytes, 'buffer') : bytes;
    for (let index = 0; index < BLOCK; index++) {
      this.#innerPad[index] = (block[index] ?? 0) ^ 0x36;
      this.#outerPad[index] = (block[index] ?? 0) ^ 0x5c;
    }
  }

  /** The base64 HMAC of `prefix` and then `body`. RFC 2104 on plain hashes, as an Hmac is slow to set up. */
  sign(prefix: string, body: Uint8Array): string {
    outerInput.set(this.#outerPad);
    outerInput.write(this.#innerHash(prefix, body), BLOCK, 'binary');
    return hash('sha256', outerInput, 'base64');
  }

  /** The key that a signer ends up with when it takes the secret's text for the key. */
  undecoded(prefix: string): SigningKey {
    return new SigningKey(Buffer.from(prefix + this.#bytes.toString('base64')));
  }

  #innerHash(prefix: string, body: Uint8Array): string {
    if (BLOCK + prefix.length * MAX_UTF8_BYTES_PER_UNIT + body.length > innerInput.length) {
      return createHash('sha256').update(this.#innerPad).update(prefix).update(body).digest('binary');
    }
    // A usual body is quicker to copy than a Hash object is to make.
    innerInput.set(this.#innerPad);
    const bodyStart = BLOCK + innerInput.write(prefix, BLOCK);
    innerInput.set(body, bodyStart);
    return hash('sha256', innerInput.subarray(0, bodyStart + body.length), 'binary');
  }
}

/** Whether any key gives any of the digests, each of which is 44 characters of base64. */
export function isSigned(
  keys: readonly SigningKey[],
  digests: readonly string[],
  prefix: string,
  body: Uint8Array,
): boolean {
  if (digests.length === 0) return false;
  for (const key of keys) {
    expectedText.write(key.sign(prefix, body), 'latin1');
    for (const digest of digests) {
      offeredText.write(digest, 'latin1');
      if (timingSafeEqual(expectedText, offeredText)) return true;
    }
  }
  return false;
}
