import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextArena } from './text-arena.js';

test('property: every text that is kept reads back whole, whatever comes and goes around it', async () => {
  const piece = fc.oneof(...['grapheme', 'binary-ascii'].map((unit) => fc.string({ unit, minLength: 1 })));
  const text = fc.tuple(piece, fc.nat(1000)).map(([part, times]) => part.repeat(times));
  await fc.assert(
    fc.property(fc.array(fc.oneof(text, text, fc.nat()), { minLength: 20, maxLength: 40 }), (moves) => {
      const arena = new TextArena();
      const held = [];
      const drop = (index) => {
        const [{ kept, text }] = held.splice(index, 1);
        expect(arena.read(kept) === text).toBe(true);
        arena.drop(kept);
      };
      for (const move of moves) {
        if (typeof move === 'string') held.push({ kept: arena.keep(move), text: move });
        else if (held.length > 0) drop(move % held.length);
      }
      while (held.length > 0) drop(0);
      expect(arena.usedBytes).toBe(0);
    }),
  );
});

test('a text takes the blocks that another has left', () => {
  const arena = new TextArena();
  arena.drop(arena.keep('見'.repeat(768)));
  const kept = arena.keep('é'.repeat(1024));
  expect([arena.read(kept), arena.usedBytes, arena.freeBytes]).toEqual(['é'.repeat(1024), 1024, 512]);
});
