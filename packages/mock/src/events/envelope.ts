import type { EnvelopeState, EnvelopeStep } from '#client/mock-types';
import type { Envelope, EventType, Json, Recipient, WebhookEvent } from '#core/events/types';
import { printable } from '#core/printable';
import { iso, risingTimes, SECOND } from '../clock.js';
import { MockError } from '../error.js';
import type { EnvelopeInput } from '../input/schemas.js';
import { createId, type Random } from '../random.js';
import {
  DEFAULT_EXPIRY,
  DEFAULT_ROLE,
  sampleAnswers,
  sampleEnvelope,
  sampleRecipient,
  sampleVariables,
} from './fixtures.js';

const SEALING_TIME = 3 * SECOND;

interface Party {
  recipient: Recipient;
  answers: Record<string, Json>;
  countersign: boolean;
}

const impossible = (reason: string) => new MockError('impossible_step', reason);

/** One envelope's life. Each method takes the time and returns the events that it causes. */
export class EnvelopeMachine {
  readonly testMode: boolean;
  readonly #envelope: Envelope;
  readonly #parties: Party[];
  readonly #variables: Record<string, Json>;
  readonly #random: Random;
  readonly #createdAt: number;
  readonly #nextTime = risingTimes();
  readonly #history: EnvelopeState['events'] = [];
  #dueAt: number | undefined;

  constructor(input: EnvelopeInput, now: number, random: Random) {
    this.testMode = input.testMode ?? true;
    this.#random = random;
    this.#createdAt = now;
    this.#dueAt = now + (input.expiresIn ?? DEFAULT_EXPIRY);
    this.#variables = input.variables ?? sampleVariables();
    this.#parties = (input.recipients ?? [{ role: DEFAULT_ROLE }]).map((given, index) => {
      const sample = sampleRecipient(index, 'pending', random);
      const { role, name = sample.name, email = sample.email, values = sampleAnswers(), countersign = false } = given;
      return { recipient: { ...sample, role, name, email }, answers: values, countersign };
    });
    const recipients = this.#parties.map(({ recipient }) => recipient);
    this.#envelope = { ...sampleEnvelope('created', 'none', recipients, this.#dueAt, random), ...input.envelope };
  }

  get id(): string {
    return this.#envelope.id;
  }

  /** When it next changes by itself: by expiring, or by being sealed. */
  get dueAt(): number | undefined {
    return this.#dueAt;
  }

  /** How many recipients have yet to sign by hand. */
  get signersLeft(): number {
    return this.#parties.filter(({ recipient, countersign }) => !countersign && recipient.status !== 'completed')
      .length;
  }

  /** About how much memory it holds. */
  get bytes(): number {
    return JSON.stringify([this.#envelope, this.#variables, this.#parties]).length;
  }

  state(): EnvelopeState {
    const turn = this.#envelope.status === 'sent' ? this.#turn()?.recipient : undefined;
    const actions = (['view', 'sign', 'decline'] as const).slice(turn?.status === 'viewed' ? 1 : 0);
    return {
      id: this.id,
      createdAt: iso(this.#createdAt),
      envelope: structuredClone(this.#envelope),
      steps: turn ? [...actions.map((action) => ({ action, recipient: turn.id })), { action: 'void' }] : [],
      events: [...this.#history],
    };
  }

  /** A time after everything that it has emitted. */
  nextTime(now: number): number {
    return this.#nextTime(now);
  }

  open(now: number, fromSigningLink = false): WebhookEvent[] {
    const events = fromSigningLink ? [this.#emit('signing_link.used', now)] : [];
    events.push(this.#emit('envelope.created', now));
    this.#envelope.status = 'ready';
    events.push(this.#emit('envelope.ready', now));
    this.#envelope.status = 'sent';
    return [...events, ...this.#passTurn(now)];
  }

  step({ action, recipient: name, values }: EnvelopeStep, now: number): WebhookEvent[] {
    const turn = this.#envelope.status === 'sent' ? this.#turn() : undefined;
    if (!turn) throw impossible(`Cannot ${action} an envelope that is ${this.#envelope.status}`);
    if (action === 'void') return [this.#end('voided', now)];

    const { recipient } = name === undefined ? turn : this.#find(name);
    if (recipient.status === 'completed' && action === 'view') return [];
    if (recipient !== turn.recipient) {
      const reason = recipient.status === 'completed' ? 'they have signed' : `it is the turn of ${turn.recipient.role}`;
      throw impossible(printable(`${recipient.role} cannot ${action}: ${reason}`));
    }

    const events = recipient.status === 'sent' ? [this.#move(recipient, 'viewed', 'recipient.viewed', now)] : [];
    if (action === 'decline') {
      events.push(this.#move(recipient, 'declined', 'recipient.declined', now), this.#end('declined', now));
    } else if (action === 'sign') {
      turn.answers = values ?? turn.answers;
      events.push(this.#move(recipient, 'completed', 'recipient.signed', now), ...this.#passTurn(now));
    }
    return events;
  }

  /** Seals it if it is completed, and otherwise lets it expire. */
  fallDue(now: number): WebhookEvent {
    if (this.#envelope.status !== 'completed') return this.#end('expired', now);
    this.#dueAt = undefined;
    this.#envelope.seal = 'sealed';
    return this.#emit('envelope.sealed', now);
  }

  #turn(): Party | undefined {
    return this.#parties.find(({ recipient }) => recipient.status !== 'completed');
  }

  #find(name: string): Party {
    const party = this.#parties.find(({ recipient }) => recipient.id === name || recipient.role === name);
    if (party) return party;
    const roles = this.#parties.map(({ recipient }) => recipient.role).join(', ');
    throw impossible(`recipient must be a recipient's id or one of the roles ${printable(roles)}`);
  }

  #passTurn(now: number): WebhookEvent[] {
    const events: WebhookEvent[] = [];
    for (let turn = this.#turn(); turn; turn = this.#turn()) {
      events.push(this.#move(turn.recipient, 'sent', 'recipient.sent', now));
      if (!turn.countersign) return events;
      events.push(this.#move(turn.recipient, 'completed', 'recipient.signed', now));
    }
    this.#envelope.status = 'completed';
    this.#envelope.seal = 'pending';
    this.#dueAt = now + SEALING_TIME;
    const recipients = Object.fromEntries(this.#parties.map(({ recipient, answers }) => [recipient.role, answers]));
    return [...events, this.#emit('envelope.completed', now, { values: { variables: this.#variables, recipients } })];
  }

  #move(recipient: Recipient, status: Recipient['status'], type: EventType, now: number): WebhookEvent {
    recipient.status = status;
    return this.#emit(type, now);
  }

  #end(status: 'declined' | 'voided' | 'expired', now: number): WebhookEvent {
    this.#envelope.status = status;
    this.#dueAt = undefined;
    return this.#emit(`envelope.${status}`, now);
  }

  #emit(type: EventType, now: number, more?: object): WebhookEvent {
    const head = { id: createId('evt', this.#random), type, createdAt: iso(this.#nextTime(now)) };
    this.#history.push(head);
    const data = structuredClone({ envelope: this.#envelope, ...more });
    return { ...head, testMode: this.testMode, data } as WebhookEvent;
  }
}
