import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Arena } from './arena.js';

test('property: all that is kept reads back whole, whatever comes and goes around it', async () => {
  const filled = fc
    .tuple(fc.nat(20_000), fc.uint8Array({ minLength: 1 }))
    .map(([length, pattern]) => Buffer.alloc(length, pattern));
  const move = fc.oneof(filled, filled, filled, fc.nat(), fc.nat(), fc.constant('shrink'));
  await fc.assert(
    fc.property(fc.array(move, { minLength: 20, maxLength: 40 }), (moves) => {
      const arena = new Arena();
      const held = [];
      const drop = (index) => {
        const [{ kept, bytes }] = held.splice(index, 1);
        expect(bytes.equals(arena.read(kept))).toBe(true);
        arena.drop(kept);
      };
      for (const move of moves) {
        if (move === 'shrink') arena.shrink(held.map(({ kept }) => kept));
        else if (typeof move !== 'number') held.push({ kept: arena.keep(move), bytes: move });
        else if (held.length > 0) drop(move % held.length);
      }
      while (held.length > 0) drop(0);
      expect(arena.usedBytes).toBe(0);
    }),
  );
});

test('new bytes take the blocks that others have left', () => {
  const arena = new Arena();
  arena.drop(arena.keep(new Uint8Array(1536).fill(1)));
  const bytes = new Uint8Array(1024).fill(2);
  const kept = arena.keep(bytes);
  expect([arena.read(kept), arena.usedBytes, arena.freeBytes]).toEqual([bytes, 1024, 512]);
});

test('shrinking gives back every free block, and keeps what lay beyond them', () => {
  const arena = new Arena();
  const early = arena.keep(new Uint8Array(200_000));
  const bytes = Uint8Array.from({ length: 1500 }, (_, index) => index % 251);
  const kept = arena.keep(bytes);
  arena.drop(early);
  arena.shrink([kept]);
  expect([arena.read(kept), arena.usedBytes, arena.freeBytes]).toEqual([bytes, 1536, 0]);
});
