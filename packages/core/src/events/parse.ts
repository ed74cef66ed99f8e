import { WebhookError } from '../errors.js';
import type { AnyEvent, Envelope } from './types.js';

/** Far past any real event, and well short of the depth at which `JSON.stringify` overflows the stack. */
const MAX_DEPTH = 1000;

const decoder = new TextDecoder();

export function parseJson(body: Uint8Array): unknown {
  return parseText(decoder.decode(body));
}

/** Asks only for an object with a string `type`: whatever else the sender adds or leaves out is passed on. */
export function parseEvent(body: Uint8Array): AnyEvent {
  const text = decoder.decode(body);
  const event = parseText(text);
  if (!isEvent(event)) throw new WebhookError('invalid_payload', 'the body is not a JSON object with a string "type"');
  if (hasMoreBracketsThan(text, MAX_DEPTH) && isDeeperThan(event, MAX_DEPTH)) {
    throw new WebhookError('invalid_payload', `the body is nested more than ${MAX_DEPTH} levels deep`);
  }
  return event;
}

export function isEvent(value: unknown): value is AnyEvent {
  return typeof (value as AnyEvent | null | undefined)?.type === 'string';
}

export function envelopeOf(event: AnyEvent): Envelope | undefined {
  const envelope = (event.data as { envelope?: Envelope | null } | null | undefined)?.envelope;
  return typeof envelope?.id === 'string' ? envelope : undefined;
}

export function isDeeperThan(value: unknown, levels: number): boolean {
  return isNested(value) && (levels === 0 || holdsDeeperThan(value, levels - 1));
}

export function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function holdsDeeperThan(value: object, levels: number): boolean {
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) if (isDeeperThan(value[index], levels)) return true;
  } else {
    for (const key in value) if (isDeeperThan(value[key as keyof object], levels)) return true;
  }
  return false;
}

/** Counting is ten times quicker than walking the value, and spares nearly every body the walk. */
function hasMoreBracketsThan(text: string, limit: number): boolean {
  let count = 0;
  for (const bracket of '{[') {
    for (let at = text.indexOf(bracket); at >= 0; at = text.indexOf(bracket, at + 1)) if (++count > limit) return true;
  }
  return false;
}

function parseText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the body, so it is not kept as the cause.
    throw new WebhookError('invalid_payload', 'the body is signed, but is not JSON');
  }
}
