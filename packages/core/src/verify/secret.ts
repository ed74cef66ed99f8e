import { Buffer } from 'node:buffer';
import { WebhookError } from '../errors.js';
import { unquote } from '../unquote.js';
import { SigningKey } from './signature.js';

/** One signing secret, or several during a rotation. `undefined` entries are skipped. */
export type Secrets = string | undefined | readonly (string | undefined)[];

const MIN_KEY_BYTES = 16;
export const MAX_SECRET_LENGTH = 1024;

const PREFIX = 'whsec_';
const BASE64 = /^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}(?:==)?|[A-Za-z0-9+/]{3}=?)?$/;

/** What is wrong with a secret that is not base64. The first that matches is the one reported. */
const MISTAKES: [RegExp, string][] = [
  [/^v\d\w*,/, 'starts like a signature ("v1,"): give only the part from whsec_ on'],
  [/^(?!whsec_)[\w ]+[=:].*whsec_/, 'includes the name of its variable: give only the part from whsec_ on'],
  [/^whsec_whsec_/, 'has the whsec_ prefix twice'],
  [/whsec_.*whsec_/s, 'holds several secrets: pass them as a list'],
  [/^\$|^%\w+%$/, 'is a variable reference that was never expanded'],
  [/^(?!whsec_)(Bearer |[a-z]+_)/i, 'looks like an API key or an id, not an endpoint signing secret (whsec_…)'],
  [/\.\.\.|[…*•<]/, 'is a placeholder or a masked copy, not the whole secret'],
  [/\s|\\[rn]/, 'has a space or a line break inside it'],
];

/** Checks and decodes each secret. `source` is what an error calls it. */
export function decodeSecrets(secrets: Secrets, source: string): SigningKey[] {
  const list: readonly unknown[] = Array.isArray(secrets) ? secrets : [secrets];
  const keys: SigningKey[] = [];
  for (const [index, secret] of list.entries()) {
    if (secret !== undefined) keys.push(decodeSecret(secret, list.length > 1 ? `${source}[${index}]` : source));
  }
  return keys;
}

function decodeSecret(secret: unknown, source: string): SigningKey {
  const invalid = (mistake: string) => new WebhookError('invalid_secret', `${source} ${mistake}`);
  if (typeof secret !== 'string') throw invalid('must be a string');
  if (secret.length > MAX_SECRET_LENGTH) throw invalid(`has over ${MAX_SECRET_LENGTH} characters`);

  const text = unquote(secret);
  const encoded = text.startsWith(PREFIX) ? text.slice(PREFIX.length) : text;
  if (!encoded) throw invalid(text ? 'has nothing after whsec_' : 'is empty');
  if (!BASE64.test(encoded)) {
    throw invalid(MISTAKES.find(([pattern]) => pattern.test(text))?.[1] ?? 'is not valid base64 after whsec_');
  }
  const bytes = Buffer.from(encoded, 'base64');
  if (bytes.length < MIN_KEY_BYTES) {
    throw invalid(`is too short: it holds ${bytes.length} bytes, and a secret has at least ${MIN_KEY_BYTES}`);
  }
  return new SigningKey(bytes);
}
