import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { TextArena } from './text-arena.js';

test('property: every text that is kept reads back whole, whatever comes and goes around it', async () => {
  const text = fc
    .tuple(fc.oneof(...['grapheme', 'binary-ascii'].map((unit) => fc.string({ unit, minLength: 1 }))), fc.nat(80))
    .map(([piece, times]) => piece.repeat(times));
  await fc.assert(
    fc.property(fc.array(fc.oneof(text, fc.nat()), { minLength: 20, maxLength: 60 }), (moves) => {
      const arena = new TextArena(8192);
      const held = [];
      const drop = (index) => arena.drop(held.splice(index, 1)[0].kept);
      for (const move of moves) {
        if (typeof move === 'string') {
          const kept = arena.keep(move, () => drop(0));
          if (kept) held.push({ kept, text: move });
        } else if (held.length > 0) drop(move % held.length);
        expect(held.map(({ kept }) => arena.read(kept))).toEqual(held.map(({ text }) => text));
        expect(arena.usedBytes).toBeLessThanOrEqual(8192);
      }
      while (held.length > 0) drop(0);
      expect(arena.usedBytes).toBe(0);
    }),
  );
});

test('a text may fill it, and one that cannot fit evicts nothing', () => {
  const arena = new TextArena(1024);
  const evict = vi.fn();
  const kept = arena.keep('é'.repeat(1024), evict);
  expect(arena.keep('見'.repeat(513), evict)).toBeUndefined();
  expect([arena.read(kept), evict.mock.calls]).toEqual(['é'.repeat(1024), []]);
});
