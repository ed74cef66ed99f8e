import { Buffer } from 'node:buffer';

const BLOCK = 512;
const BLOCKS_PER_PAGE = 128;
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
 * Keeps texts as chains of blocks, outside the heap. As strings they would outlive the young generation, and moving
 * and freeing them would take much of a busy receiver's time. It reuses blocks, and never gives one back.
 */
export class TextArena {
  readonly #pages: Buffer[] = [];
  /** For each block, the next one of its text, or of the free ones. */
  readonly #next: number[] = [];
  #free = NONE;
  #usedBlocks = 0;

  get usedBytes(): number {
    return this.#usedBlocks * BLOCK;
  }

  get freeBytes(): number {
    return (this.#next.length - this.#usedBlocks) * BLOCK;
  }

  keep(text: string): Kept {
    // These are the two forms that a string has in memory, so writing either is a plain copy, as UTF-8 is not.
    const encoding = WIDE.test(text) ? 'utf16le' : 'latin1';
    const width = encoding === 'latin1' ? 1 : 2;
    const perBlock = BLOCK / width;
    let first = NONE;
    for (let index = Math.ceil(text.length / perBlock) - 1; index >= 0; index--) {
      const block = this.#takeBlock();
      this.#pageOf(block).write(text.slice(index * perBlock, (index + 1) * perBlock), offsetOf(block), encoding);
      this.#next[block] = first;
      first = block;
    }
    return { block: first, length: text.length * width, encoding };
  }

  read({ block, length, encoding }: Kept): string {
    let text = '';
    for (let left = length; left > 0; left -= BLOCK, block = this.#next[block] as number) {
      text += this.#pageOf(block).toString(encoding, offsetOf(block), offsetOf(block) + Math.min(left, BLOCK));
    }
    return text;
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
    if (this.#next.length % BLOCKS_PER_PAGE === 0) this.#pages.push(Buffer.alloc(BLOCKS_PER_PAGE * BLOCK));
    return this.#next.push(NONE) - 1;
  }

  #pageOf(block: number): Buffer {
    return this.#pages[Math.floor(block / BLOCKS_PER_PAGE)] as Buffer;
  }
}

function offsetOf(block: number): number {
  return (block % BLOCKS_PER_PAGE) * BLOCK;
}
