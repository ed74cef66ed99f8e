import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BodyCollector, budgetInUse } from './collector.js';

const MIB = 2 ** 20;

function collect(maxSize: number, ...chunks: Uint8Array[]) {
  const failures: string[] = [];
  const body = new BodyCollector(maxSize, (error) => failures.push(error.code));
  for (const chunk of chunks) body.add(chunk);
  return { body, failures };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
  expect(budgetInUse()).toBe(0);
});

test('gives the exact bytes or body_too_large, however they are cut, and changes no chunk', async () => {
  await fc.assert(
    fc.property(fc.array(fc.uint8Array()), fc.nat(100), (chunks, maxSize) => {
      const whole = Buffer.concat(chunks);
      const { body, failures } = collect(maxSize, ...chunks);
      expect(failures).toEqual(whole.length > maxSize ? ['body_too_large'] : []);
      if (failures.length === 0) expect(Buffer.from(body.take())).toEqual(whole);
      expect(Buffer.concat(chunks)).toEqual(whole);
      expect([budgetInUse(), vi.getTimerCount()]).toEqual([0, 0]);
    }),
  );
});

test('does not copy a body of one chunk', () => {
  const chunk = new Uint8Array(10);
  expect(collect(10, chunk).body.take()).toBe(chunk);
});

test('holds at most twice what has arrived, in 1-byte chunks', () => {
  const { body } = collect(5 * MIB);
  for (let count = 0; count < 100_000; count++) body.add(Uint8Array.of(count));
  const bytes = body.take();
  expect(bytes).toHaveLength(100_000);
  expect(bytes.buffer.byteLength).toBeLessThanOrEqual(200_000);
});

test('a declared length, right or wrong, changes no byte and never raises the room above twice what has arrived', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.uint8Array()),
      fc.oneof(fc.integer({ min: -1, max: 200 }), fc.double()),
      (chunks, declared) => {
        const whole = Buffer.concat(chunks);
        const body = new BodyCollector(MIB, () => {}, declared);
        for (const chunk of chunks) body.add(chunk);
        const bytes = body.take();
        expect(Buffer.from(bytes)).toEqual(whole);
        expect(bytes.buffer.byteLength).toBeLessThanOrEqual(2 * whole.length);
      },
    ),
  );
});

test('a body as long as it declared ends with no room to spare', () => {
  const body = new BodyCollector(MIB, () => {}, 150_000);
  for (const size of [65_536, 65_536, 18_928]) body.add(new Uint8Array(size));
  expect(body.take().buffer.byteLength).toBe(150_000);
});

test('a body that declared no length has no room to spare after a small chunk and a large one', () => {
  expect(collect(MIB, new Uint8Array(1000), new Uint8Array(60_000)).body.take().buffer.byteLength).toBe(61_000);
});

test('allows 30 s in all, however steadily bytes come', () => {
  const { body, failures } = collect(100);
  vi.advanceTimersByTime(29_999);
  body.add(new Uint8Array(1));
  expect(failures).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(failures).toEqual(['body_timeout']);
});

test('holds 64 MiB in all, and for one byte more drops only the oldest body', () => {
  const chunk = new Uint8Array(4 * MIB);
  const empty = collect(5 * MIB);
  const held = Array.from({ length: 16 }, () => collect(5 * MIB, chunk));
  expect(held.flatMap(({ failures }) => failures)).toEqual([]);
  expect(budgetInUse()).toBe(64 * MIB);

  const newest = collect(5 * MIB, new Uint8Array(1));
  expect(held.map(({ failures }) => failures)).toEqual([['unavailable'], ...Array(15).fill([])]);
  expect([...empty.failures, ...newest.failures]).toEqual([]);
  held[0]?.body.add(chunk);
  expect(budgetInUse()).toBe(60 * MIB + 1);
});
