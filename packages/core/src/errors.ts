/** Every error code, with its remedy. A code with a `status` can be the reply to a delivery. */
export const errorCatalogue = {
  missing_header: {
    status: 400,
    remedy: 'Let webhook-id, webhook-timestamp and webhook-signature through every proxy in front of the app.',
  },
  invalid_header: {
    status: 400,
    remedy: 'Pass the three webhook headers on unchanged.',
  },
  timestamp_too_old: {
    status: 400,
    remedy: "Set this machine's clock by NTP. A captured delivery must be signed again before it is resent.",
  },
  timestamp_too_new: {
    status: 400,
    remedy: "Set this machine's clock by NTP. A signer must send Unix seconds, not milliseconds.",
  },
  invalid_signature: {
    status: 400,
    remedy: "Use this endpoint's own secret (test and live endpoints differ), and verify the body's exact bytes.",
  },
  invalid_payload: {
    status: 400,
    remedy: 'Send a JSON object with a string "type", nested at most 1,000 levels deep.',
  },
  method_not_allowed: {
    status: 405,
    remedy: 'Send deliveries by POST, to a URL that does not redirect.',
  },
  body_timeout: {
    status: 408,
    remedy: 'Look for a proxy or network that stalls or cuts uploads. The sender retries.',
  },
  in_progress: {
    status: 409,
    remedy: "The sender retries. If handlers often take over 8 s, use mode: 'background'.",
  },
  body_too_large: {
    status: 413,
    remedy: 'Raise maxBodySize.',
  },
  unsupported_encoding: {
    status: 415,
    remedy: 'Stop the proxy from compressing request bodies.',
  },
  handler_failed: {
    status: 500,
    remedy: "Fix the handler: its error is in the receiver's log. The event runs again when it is next delivered.",
  },
  raw_body_unavailable: {
    status: 500,
    remedy: 'Mount the webhook route before the body parser, or have the parser keep the raw bytes.',
  },
  unavailable: {
    status: 503,
    remedy: "The receiver's log names the cause: the secret, the handlers, the store, load or shutdown.",
  },
  invalid_secret: {
    remedy: 'Use the whsec_ value shown when the endpoint was created or its secret was rotated.',
  },
  invalid_usage: {
    remedy: 'Change the option or the call that the message names.',
  },
  invalid_values: {
    remedy: 'Make the values schema fit the fields that the message names, then replay or redeliver the event.',
  },
  handler_timeout: {
    remedy: 'Pass the signal to slow calls, or raise handlerTimeout.',
  },
  lease_lost: {
    remedy: 'Look for a crash, a blocked event loop or a store outage that outlasted the lease.',
  },
} as const satisfies Record<string, { status?: number; remedy: string }>;

/** The stable `code` of a {@link WebhookError}. */
export type ErrorCode = keyof typeof errorCatalogue;

/** The status of the reply that a code gives, if it can be a reply. */
export function statusOf(code: ErrorCode): number | undefined {
  return (errorCatalogue[code] as { status?: number }).status;
}

export interface WebhookErrorOptions extends ErrorOptions {
  /** The likely cause. A function is called once, when the hint is first read. */
  hint?: string | (() => string | undefined);
}

// A bundler can give an adapter, a store and a handler a copy of this file each. A registered brand lets `instanceof`
// work across the copies.
const brand = Symbol.for('bona-fide-webhooks.error');

type Branded = { [brand]?: string };

/** A user's subclass has no brand of its own, and gets the usual check. */
function isInstance(type: abstract new (...args: never[]) => Error, value: unknown): boolean {
  if (Object.hasOwn(type.prototype, brand)) return (value as Branded | undefined)?.[brand] === type.prototype[brand];
  return Object.prototype.isPrototypeOf.call(type.prototype, value as object);
}

/**
 * Every failure of the receiver and the verifier. It holds no secret and no body.
 *
 * @example
 * if (error instanceof WebhookError) console.warn(error.code, error.hint);
 */
export class WebhookError extends Error {
  override readonly name = 'WebhookError';
  readonly code: ErrorCode;
  #hint: WebhookErrorOptions['hint'];

  constructor(code: ErrorCode, message: string, options?: WebhookErrorOptions) {
    super(message, options);
    this.code = code;
    this.#hint = options?.hint;
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: it may be a subclass
    return isInstance(this, value);
  }

  get [brand](): string {
    return 'WebhookError';
  }

  /** The likely cause, where one can be found. */
  get hint(): string | undefined {
    if (typeof this.#hint === 'function') this.#hint = this.#hint();
    return this.#hint;
  }
}

/**
 * Thrown by a handler when trying again cannot help. A background event goes straight to `dead`.
 *
 * @example
 * if (!customer) throw new PermanentError('no such customer');
 */
export class PermanentError extends Error {
  override readonly name = 'PermanentError';

  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: it may be a subclass
    return isInstance(this, value);
  }

  get [brand](): string {
    return 'PermanentError';
  }
}

/** For what a stranger can cause at will. It has no stack, which would cost more than the check and point at no fault. */
export function refusal(code: ErrorCode, message: string, options?: WebhookErrorOptions): WebhookError {
  const { stackTraceLimit } = Error;
  Reflect.set(Error, 'stackTraceLimit', 0);
  const error = new WebhookError(code, message, options);
  Reflect.set(Error, 'stackTraceLimit', stackTraceLimit);
  return error;
}

export function usageError(message: string): WebhookError {
  return new WebhookError('invalid_usage', message);
}
