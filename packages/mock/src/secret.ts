import { randomBytes } from 'node:crypto';
import { unquote } from '#core/unquote';
import { invalid } from './error.js';
import { MAX_SECRET_LENGTH } from './limits.js';

const PREFIX = 'whsec_';
const MIN_BYTES = 16;

/**
 * A new signing secret of 32 random bytes.
 *
 * @example
 * const secret = createSecret(); // whsec_…
 */
export function createSecret(): string {
  return PREFIX + randomBytes(32).toString('base64');
}

/** Turns a secret as it was pasted into its plain form, or names the mistake without showing the value. */
export function readSecret(given: unknown): string {
  if (typeof given !== 'string')
    throw invalid('secret is missing: pass the whsec_… text, or make one with createSecret()');
  if (given.length > MAX_SECRET_LENGTH) throw invalid(`secret must be at most ${MAX_SECRET_LENGTH} characters`);
  const text = unquote(given);
  const encoded = text.startsWith(PREFIX) ? text.slice(PREFIX.length) : text;
  const key = Buffer.from(encoded, 'base64');

  if (!encoded) throw invalid('secret is empty');
  if (encoded.includes(PREFIX)) throw invalid('secret has other text before whsec_: pass one secret and nothing else');
  if (/\s/.test(encoded)) throw invalid('secret has a space or a line break inside it');
  if (!/^[A-Za-z0-9+/]+={0,2}$/.test(encoded)) {
    throw invalid(
      text === encoded
        ? 'secret is neither whsec_… nor base64: is it an API key?'
        : 'secret is not base64 after whsec_',
    );
  }
  if (key.length < MIN_BYTES)
    throw invalid(`secret holds ${key.length} bytes and needs ${MIN_BYTES}: was it cut short?`);
  if (encoded.endsWith('=') ? encoded.length % 4 !== 0 : encoded.length % 4 === 1) {
    throw invalid('secret has a length that base64 cannot have: was it cut short?');
  }
  return PREFIX + key.toString('base64');
}
