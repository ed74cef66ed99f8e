import { randomInt } from 'node:crypto';

const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** An integer from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

export function createRandom(seed?: number): Random {
  if (seed === undefined) return (below) => randomInt(below);
  // Mulberry32.
  let state = seed ^ Math.floor(seed / 2 ** 32);
  return (below) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * below);
  };
}

export function createId(prefix: string, random: Random, length = 12): string {
  const codes: number[] = [];
  for (let index = 0; index < length; index++) codes.push(ALPHABET.charCodeAt(random(ALPHABET.length)));
  return `${prefix}_${String.fromCharCode(...codes)}`;
}
