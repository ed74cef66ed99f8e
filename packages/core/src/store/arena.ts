const BLOCK = 512;
const BLOCKS_PER_PAGE = 128;
const NONE = -1;

/** Where some bytes are kept. */
export interface Kept {
  block: number;
  readonly length: number;
}

/**
 * Keeps bytes as chains of blocks, outside the heap. As objects they would outlive the young generation, and moving
 * and freeing them would take much of a busy receiver's time.
 */
export class Arena {
  readonly #pages: Uint8Array[] = [];
  /** For each block, the next one of its chain, or of the free ones. */
  readonly #next: number[] = [];
  #free = NONE;
  #usedBlocks = 0;

  get usedBytes(): number {
    return this.#usedBlocks * BLOCK;
  }

  get freeBytes(): number {
    return (this.#next.length - this.#usedBlocks) * BLOCK;
  }

  keep(bytes: Uint8Array): Kept {
    let first = NONE;
    for (let index = Math.ceil(bytes.length / BLOCK) - 1; index >= 0; index--) {
      const block = this.#takeBlock();
      this.#pageOf(block).set(bytes.subarray(index * BLOCK, (index + 1) * BLOCK), offsetOf(block));
      this.#next[block] = first;
      first = block;
    }
    return { block: first, length: bytes.length };
  }

  read({ block, length }: Kept): Uint8Array {
    const bytes = new Uint8Array(length);
    for (let at = 0; at < length; at += BLOCK, block = this.#next[block] as number) {
      bytes.set(this.#pageOf(block).subarray(offsetOf(block), offsetOf(block) + Math.min(length - at, BLOCK)), at);
    }
    return bytes;
  }

  drop({ block }: Kept): void {
    while (block !== NONE) {
      const next = this.#next[block] as number;
      this.#next[block] = this.#free;
      this.#free = block;
      this.#usedBlocks--;
      block = next;
    }
  }

  /** Gives back the free blocks, by moving the last used ones into the gaps. It must be given all that is kept. */
  shrink(all: Iterable<Kept>): void {
    const end = this.#usedBlocks;
    const moved = (block: number) => (block < end ? block : this.#moveBelow(end, block));
    for (const kept of all) {
      kept.block = moved(kept.block);
      for (let block = kept.block; block !== NONE; block = this.#next[block] as number) {
        this.#next[block] = moved(this.#next[block] as number);
      }
    }
    this.#free = NONE;
    this.#next.length = end;
    this.#pages.length = Math.ceil(end / BLOCKS_PER_PAGE);
  }

  #moveBelow(end: number, block: number): number {
    let gap = this.#free;
    while (gap >= end) gap = this.#next[gap] as number;
    this.#free = this.#next[gap] as number;
    this.#pageOf(gap).set(this.#pageOf(block).subarray(offsetOf(block), offsetOf(block) + BLOCK), offsetOf(gap));
    this.#next[gap] = this.#next[block] as number;
    return gap;
  }

  #takeBlock(): number {
    this.#usedBlocks++;
    const block = this.#free;
    if (block !== NONE) {
      this.#free = this.#next[block] as number;
      return block;
    }
    if (this.#next.length % BLOCKS_PER_PAGE === 0) this.#pages.push(new Uint8Array(BLOCKS_PER_PAGE * BLOCK));
    return this.#next.push(NONE) - 1;
  }

  #pageOf(block: number): Uint8Array {
    return this.#pages[Math.floor(block / BLOCKS_PER_PAGE)] as Uint8Array;
  }
}

function offsetOf(block: number): number {
  return (block % BLOCKS_PER_PAGE) * BLOCK;
}
