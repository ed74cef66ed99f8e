import { type Duration, MAX_TIMER, toMilliseconds } from '#core/duration';
import { unquote } from '#core/unquote';
import { invalidUsage } from './error.js';
import type { ClientOptions } from './types.js';

export interface Settings {
  apiKey: string;
  baseUrl: string;
  timeout: number;
  fetch: NonNullable<ClientOptions['fetch']>;
}

export function resolveOptions(options: ClientOptions): Settings {
  // A key that was named but is undefined must not become the environment's, which may be the live one.
  const apiKey = 'apiKey' in options ? options.apiKey : process.env.BONA_FIDE_API_KEY;
  const timeout = readDuration(options.timeout ?? '30s', 'timeout');
  if (timeout === 0) throw invalidUsage('timeout must be more than 0');
  return {
    apiKey: readApiKey(apiKey),
    baseUrl: readBaseUrl(options.baseUrl ?? 'https://api.bonafidesign.com'),
    timeout: Math.min(timeout, MAX_TIMER),
    fetch: options.fetch ?? ((url, init) => fetch(url, init)),
  };
}

export function readDuration(duration: Duration, name: string): number {
  try {
    return toMilliseconds(duration, name);
  } catch (error) {
    throw invalidUsage((error as Error).message);
  }
}

export function readApiKey(given: unknown): string {
  const key = typeof given === 'string' ? unquote(given).replace(/^Bearer +/i, '') : '';
  if (!key) throw invalidUsage('The API key is missing: pass apiKey, or leave it out and set BONA_FIDE_API_KEY');
  if (key.startsWith('whsec_')) throw invalidUsage('The API key is a signing secret (whsec_…): use an API key');
  // Checked here because the error that fetch throws for a bad header quotes its value.
  if (!/^[!#-&(-~]+$/.test(key)) {
    throw invalidUsage('The API key has a space, a quote, a line break or a non-ASCII character in it: copy it again');
  }
  return key;
}

function readBaseUrl(given: string): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw invalidUsage('baseUrl must start with https:// or http://, and have no user name, password or query');
  }
  return url.origin + url.pathname.replace(/(\/v1)?\/?$/, '');
}
