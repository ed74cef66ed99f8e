/** A member's place in a {@link Roster}. */
export interface Seat {
  /** Says whether the member was still there. */
  leave(): boolean;
}

/**
 * Members in order of arrival, for those that come and go with every delivery. A `Set` would rebuild its table all the
 * time, and in V8 each old table holds its members and the next table, so every request would live until a full collection.
 */
export class Roster<Member> {
  readonly #ends: Ends<Member> = { first: undefined, last: undefined, size: 0 };

  get size(): number {
    return this.#ends.size;
  }

  get oldest(): Member | undefined {
    return this.#ends.first?.member;
  }

  /** A copy, so members may come and go while it is read. */
  members(): Member[] {
    const members: Member[] = [];
    for (let link = this.#ends.first; link; link = link.next) members.push(link.member);
    return members;
  }

  add(member: Member): Seat {
    return new Link(member, this.#ends);
  }
}

interface Ends<Member> {
  first: Link<Member> | undefined;
  last: Link<Member> | undefined;
  size: number;
}

class Link<Member> implements Seat {
  readonly member: Member;
  next: Link<Member> | undefined;
  #previous: Link<Member> | undefined;
  #ends: Ends<Member> | undefined;

  constructor(member: Member, ends: Ends<Member>) {
    this.member = member;
    this.#ends = ends;
    this.#previous = ends.last;
    if (ends.last) ends.last.next = this;
    else ends.first = this;
    ends.last = this;
    ends.size++;
  }

  leave(): boolean {
    const ends = this.#ends;
    if (!ends) return false;
    if (this.#previous) this.#previous.next = this.next;
    else ends.first = this.next;
    if (this.next) this.next.#previous = this.#previous;
    else ends.last = this.#previous;
    ends.size--;
    // A link that has left must not hold on to those after it.
    this.#ends = this.#previous = this.next = undefined;
    return true;
  }
}
