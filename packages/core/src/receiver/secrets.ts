import { usageError, WebhookError } from '../errors.js';
import type { Awaitable } from '../store/contract.js';
import { withDeadline } from '../store/deadline.js';
import { isStorable, MAX_TEXT_LENGTH } from '../store/text.js';
import type { HeaderSource } from '../verify/headers.js';
import { decodeSecrets, type Secrets } from '../verify/secret.js';
import type { SigningKey } from '../verify/signature.js';
import type { Incoming } from './port.js';

/** What a secret function is told of a request. None of it is verified yet. */
export interface SecretRequest {
  /** The full pathname. */
  path: string;
  /** The framework's route parameters. */
  params: Readonly<Record<string, string | undefined>>;
  /** By lower-case name. */
  headers: Readonly<Record<string, string | undefined>>;
}

export interface TenantSecret {
  /** Scopes ids and envelopes, so that one customer cannot touch another's. */
  tenant: string;
  secret: Secrets;
}

/**
 * Finds the tenant that a request is for, or returns nothing for an unknown one.
 *
 * @example
 * createReceiver({ secret: ({ params }) => tenants.get(params.tenant) });
 */
export type SecretLookup = (request: SecretRequest) => Awaitable<TenantSecret | null | undefined>;

export interface Signer {
  tenant: string;
  keys: SigningKey[];
}

/** Gives nothing for an unknown tenant, and throws when the fault is ours. */
export type SecretSource = (incoming: Incoming) => Awaitable<Signer | undefined>;

const VARIABLE = 'BONA_FIDE_WEBHOOK_SECRET';

export function createSecretSource(options: { secret?: Secrets | SecretLookup }): SecretSource {
  const { secret } = options;
  if (typeof secret === 'function') return (incoming) => lookUp(secret, incoming);

  if ('secret' in options) {
    // Never the environment instead: that would be another endpoint's secret.
    const signer = { tenant: '', keys: decodeSecrets(secret, 'secret') };
    return () => withKeys(signer, 'the secret option is undefined: is its variable set?');
  }
  let signer: Signer | undefined;
  return () => {
    signer ??= withKeys(
      { tenant: '', keys: decodeSecrets(process.env[VARIABLE], VARIABLE) },
      `there is no secret: set ${VARIABLE}, or pass the secret option`,
    );
    return signer;
  };
}

export function checkTenant(tenant: unknown): string {
  if (typeof tenant === 'string' && tenant && isStorable(tenant)) return tenant;
  throw usageError(`tenant must be a string of 1 to ${MAX_TEXT_LENGTH} characters, without NUL`);
}

async function lookUp(lookup: SecretLookup, { path, params, headers }: Incoming): Promise<Signer | undefined> {
  let found: TenantSecret | null | undefined;
  try {
    const request = { path, params: textFields(params ?? {}, '/'), headers: plainHeaders(headers) };
    const result = lookup(request);
    // A query builder is a thenable, not a promise.
    found = await withDeadline(
      result && 'then' in Object(result) ? Promise.resolve(result) : result,
      'the secret function',
    );
  } catch (cause) {
    throw new WebhookError('unavailable', 'the secret function failed', { cause });
  }
  if (!found) return undefined;
  if (typeof found !== 'object' || !('secret' in found)) {
    throw usageError('the secret function must return { tenant, secret }, or nothing for an unknown tenant');
  }
  const signer = { tenant: checkTenant(found.tenant), keys: decodeSecrets(found.secret, "the tenant's secret") };
  return withKeys(signer, "the tenant's secret is undefined");
}

function withKeys(signer: Signer, otherwise: string): Signer {
  if (signer.keys.length === 0) throw new WebhookError('invalid_secret', otherwise);
  return signer;
}

function plainHeaders(headers: HeaderSource): Record<string, string> {
  return textFields(Symbol.iterator in headers ? Object.fromEntries(headers as Headers) : headers, ', ');
}

/** Frameworks give a wildcard parameter or a repeated header as a list. */
function textFields(fields: object, separator: string): Record<string, string> {
  const texts: Record<string, string> = {};
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) texts[name] = Array.isArray(value) ? value.join(separator) : String(value);
  }
  return texts;
}
