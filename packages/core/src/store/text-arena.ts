import { Buffer } from 'node:buffer';

const BLOCK = 512;
const NONE = -1;

/** Where a text is kept. */
export interface Kept {
  readonly block: number;
  /** In UTF-8. */
  readonly length: number;
}

/**
 * Keeps texts as chains of blocks in one buffer. As strings they would outlive the young generation, and moving and
 * freeing them would cost the garbage collector a fifth of a busy receiver's time.
 */
export class TextArena {
  readonly #maxBlocks: number;
  #bytes = Buffer.alloc(0);
  /** For each block, the next one of its text, or of the free ones. */
  readonly #next: number[] = [];
  #free = NONE;
  #usedBlocks = 0;

  constructor(maxBytes: number) {
    this.#maxBlocks = Math.floor(maxBytes / BLOCK);
  }

  get usedBytes(): number {
    return this.#usedBlocks * BLOCK;
  }

  /** Calls `evict` until there is room. Gives nothing for a text that could never fit. */
  keep(text: string, evict: () => void): Kept | undefined {
    const bytes = Buffer.from(text);
    const blocks = Math.ceil(bytes.length / BLOCK);
    if (blocks > this.#maxBlocks) return undefined;
    while (this.#usedBlocks + blocks > this.#maxBlocks) evict();

    let first = NONE;
    for (let index = blocks - 1; index >= 0; index--) {
      const block = this.#takeBlock();
      bytes.copy(this.#bytes, block * BLOCK, index * BLOCK, (index + 1) * BLOCK);
      this.#next[block] = first;
      first = block;
    }
    return { block: first, length: bytes.length };
  }

  read({ block, length }: Kept): string {
    const bytes = Buffer.allocUnsafe(length);
    for (let at = 0; block !== NONE; at += BLOCK, block = this.#next[block] as number) {
      this.#bytes.copy(bytes, at, block * BLOCK, (block + 1) * BLOCK);
    }
    return bytes.toString();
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

  #takeBlock(): number {
    this.#usedBlocks++;
    const block = this.#free;
    if (block !== NONE) {
      this.#free = this.#next[block] as number;
      return block;
    }
    const blocks = this.#next.push(NONE);
    if (blocks * BLOCK > this.#bytes.length) {
      this.#bytes = Buffer.concat([this.#bytes], Math.min(blocks * 2, this.#maxBlocks) * BLOCK);
    }
    return blocks - 1;
  }
}
