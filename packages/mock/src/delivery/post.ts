import type { Courier, Destination } from './attempt.js';
import type { Mishap } from './faults.js';
import type { Post } from './log.js';
import type { Message } from './message.js';
import { failed } from './outcome.js';
import { type Signer, signHeaders } from './sign.js';

/** An endpoint, as far as delivery cares. It is read at each attempt, so that retries follow its changes. */
export interface Target {
  readonly id: string;
  readonly enabled: boolean;
  readonly destination: Destination;
  readonly health: { record(time: number, ok: boolean): void };
  signersAt(time: number): Signer[];
}

interface Parcel {
  target: Target;
  message: Message;
  /** The attempt's virtual time. */
  due: number;
}

/** Signs and posts each copy of one attempt, for as long as it is `wanted`. */
export async function postCopies(
  courier: Courier,
  parcel: Parcel,
  mishap: Mishap,
  wanted: () => boolean,
): Promise<Post[]> {
  const posts: (Post | Promise<Post>)[] = [];
  while (posts.length < mishap.copies && wanted()) {
    const post = postCopy(courier, parcel, mishap, posts.length + 1);
    posts.push(mishap.concurrent ? post : await post);
  }
  return mishap.concurrent ? Promise.all(posts) : (posts as Post[]);
}

async function postCopy(
  courier: Courier,
  { target, message, due }: Parcel,
  mishap: Mishap,
  copy: number,
): Promise<Post> {
  const { destination } = target;
  // Encoded once, for the signature and the socket.
  const body = Buffer.from(message.body);
  // The wall clock, so that an unmodified receiver accepts a retry from three virtual days later.
  const headers = signHeaders(message.id, body, target.signersAt(due), Date.now() + mishap.clockSkew);
  let outcome = await courier.post(destination, { headers, body, ownHeaders: true });
  if (mishap.loseReply && outcome.reply)
    outcome = failed('reply_lost', 'the reply was lost on purpose', outcome.durationMs);
  return { url: destination.url.href, headers, copy, outcome };
}
