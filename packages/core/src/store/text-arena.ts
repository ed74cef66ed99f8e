import { Buffer } from 'node:buffer';

const BLOCK = 512;
const NONE = -1;
const WIDE = /[\u0100-\uffff]/;

/** Where a text is kept. */
export interface Kept {
  readonly block: number;
  /** In bytes. */
  readonly length: number;
  readonly encoding: 'latin1' | 'utf16le';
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
    // These are the two forms that a string has in memory, so writing either is a plain copy, as UTF-8 is not.
    const encoding = WIDE.test(text) ? 'utf16le' : 'latin1';
    const width = encoding === 'latin1' ? 1 : 2;
    const perBlock = BLOCK / width;
    const blocks = Math.ceil(text.length / perBlock);
    if (blocks > this.#maxBlocks) return undefined;
    while (this.#usedBlocks + blocks > this.#maxBlocks) evict();

    let first = NONE;
    for (let index = blocks - 1; index >= 0; index--) {
      const block = this.#takeBlock();
      this.#bytes.write(text.slice(index * perBlock, (index + 1) * perBlock), block * BLOCK, encoding);
      this.#next[block] = first;
      first = block;
    }
    return { block: first, length: text.length * width, encoding };
  }

  read({ block, length, encoding }: Kept): string {
    const bytes = Buffer.allocUnsafe(length);
    for (let at = 0; block !== NONE; at += BLOCK, block = this.#next[block] as number) {
      this.#bytes.copy(bytes, at, block * BLOCK, (block + 1) * BLOCK);
    }
    return bytes.toString(encoding);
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
