import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Batch } from './batch.js';
import { createWriter } from './writer.js';

const MIB = 2 ** 20;
const item = (id, bytes = 0) => ({ tenant: '', id: String(id), bytes });
const turn = () => new Promise((resolve) => setImmediate(resolve));
const outcomes = async (promises) =>
  (await Promise.allSettled(promises)).map(({ value, reason }) => value ?? reason.message);

function recording(write = (items) => items.map(({ id }) => id), rules = {}) {
  const groups = [];
  const batch = new Batch({
    write(items) {
      groups.push(items.map(({ id }) => id));
      return write(items);
    },
    bytesOf: ({ bytes }) => bytes,
    ...rules,
  });
  return { batch, groups };
}

afterEach(() => void vi.useRealTimers());

test('a lone item waits for no timer', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  expect(await recording().batch.push(item('a'))).toBe('a');
  await turn();
  expect(vi.getTimerCount()).toBe(0);
});

test('items that arrive together are one write, in key order, with repeats collapsed', async () => {
  const { batch, groups } = recording(undefined, { repeat: (result) => `copy of ${result}` });
  const pushed = [item('c'), item('a'), item('c'), { ...item('a'), tenant: 'other' }, item('b')].map((one) =>
    batch.push(one),
  );
  expect(await Promise.all(pushed)).toEqual(['c', 'a', 'copy of c', 'a', 'b']);
  expect(groups).toEqual([['a', 'b', 'c', 'a']]);
});

test('what arrives during a write is the next group', async () => {
  const later = [];
  const { batch, groups } = recording(async (items) => {
    for (const id of items.length === 1 ? ['b', 'c'] : []) {
      later.push(batch.push(item(id)));
      await turn();
    }
    return items;
  });
  await batch.push(item('a'));
  await Promise.all(later);
  expect(groups).toEqual([['a'], ['b', 'c']]);
});

test('one unstorable row fails alone', async () => {
  const { batch } = recording((items) => items.map(({ id }) => (id === 'b' ? expect.fail('unstorable') : id)));
  expect(await outcomes(['a', 'b', 'c'].map((id) => batch.push(item(id))))).toEqual(['a', 'unstorable', 'c']);
});

test('a group ends at 256 rows or 8 MiB, and past 32 waiting groups an item is refused', async () => {
  const { batch, groups } = recording();
  const results = await outcomes(Array.from({ length: 32 * 256 + 1 }, (_, id) => batch.push(item(id))));
  expect(results.slice(-2)).toEqual([String(32 * 256 - 1), expect.stringContaining('faster than the store')]);
  expect(groups.splice(0).map((group) => group.length)).toEqual(Array(32).fill(256));
  await Promise.all([8 * MIB - 1, 1, 1].map((bytes, id) => batch.push(item(id, bytes))));
  expect(groups).toEqual([['0', '1'], ['2']]);
});

test('a write that ends just within 5 s counts', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { batch } = recording(() => new Promise((resolve) => setTimeout(resolve, 4999, ['a'])));
  const written = outcomes([batch.push(item('a'))]);
  await turn();
  await vi.advanceTimersByTimeAsync(4999);
  expect(await written).toEqual(['a']);
});

test('when a write hangs, each item fails 5 s after its group opened, and later ones are written', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { batch, groups } = recording((items) => (items[0].id === 'c' ? ['c'] : new Promise(() => {})));
  const first = outcomes([batch.push(item('a'))]);
  await turn();
  const second = outcomes([batch.push(item('b'))]);
  vi.advanceTimersByTime(5000);
  expect([...(await first), ...(await second)]).toEqual(Array(2).fill('the store did not answer within 5 s'));
  expect(await batch.push(item('c'))).toBe('c');
  expect(groups).toEqual([['a'], ['c']]);
});

test.each([[['running', 'done']], [['done', 'running']]])(
  'of %j on one lease in one group, only the outcome is written',
  async (states) => {
    const update = vi.fn((updates) => updates.map(({ token }) => token === 'held'));
    const writer = createWriter({ durable: true, update });
    const updates = [
      ...states.map((state) => ({ ...item('a'), token: 'held', state })),
      { ...item('a'), token: 'lost', state: 'dead' },
    ];
    expect(await Promise.all(updates.map(writer.update))).toEqual([true, true, false]);
    expect(update.mock.calls).toMatchObject([[[{ state: 'done' }, { state: 'dead' }]]]);
  },
);

test('the next group is written in the same turn in which the one before it ends', async () => {
  const ends = [];
  const { batch, groups } = recording(() => new Promise((resolve) => ends.push(resolve)));
  const first = batch.push(item('a'));
  await turn();
  const second = batch.push(item('b'));
  await turn();
  const groupsAtNextTurn = turn().then(() => groups.length);
  ends[0](['done']);
  expect(await groupsAtNextTurn).toBe(2);
  ends[1](['done']);
  expect(await Promise.all([first, second])).toEqual(['done', 'done']);
});

test('a group that runs out of patience is written beside a hung one, and a third waits', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const ends = [];
  const hang = (items) => new Promise((resolve) => ends.push(() => resolve(items.map(() => 'done'))));
  const { batch, groups } = recording(hang, { patience: 10 });
  const pushed = [];
  for (const [id, wait] of Object.entries({ a: 0, b: 9, c: 1, d: 100 })) {
    pushed.push(batch.push(item(id)));
    vi.advanceTimersByTime(wait);
    await turn();
  }
  expect(groups).toEqual([['a'], ['b', 'c']]);
  ends[1]();
  await turn();
  expect(groups).toEqual([['a'], ['b', 'c'], ['d']]);
  for (const end of ends) end();
  expect(await Promise.all(pushed)).toEqual(Array(4).fill('done'));
});

test('writes that never wait let the event loop turn between them', async () => {
  const { batch, groups } = recording();
  await batch.push(item('a'));
  const groupsAtNextTurn = turn().then(() => groups.length);
  for (const id of ['b', 'c', 'd']) await batch.push(item(id));
  expect(await groupsAtNextTurn).toBe(1);
});

test('a younger group is written once the hung one ahead of it has failed', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { batch, groups } = recording(([{ id }]) => (id === 'a' ? new Promise(() => {}) : [id]));
  const pushed = [];
  for (const id of ['a', 'b']) {
    pushed.push(outcomes([batch.push(item(id))]));
    await turn();
    vi.advanceTimersByTime(2500);
  }
  await turn();
  expect(groups).toEqual([['a'], ['b']]);
  expect(await Promise.all(pushed)).toEqual([['the store did not answer within 5 s'], ['b']]);
});

test('one hung add holds up the next delivery for 10 ms', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const add = vi.fn(() => new Promise(() => {}));
  const writer = createWriter({ durable: true, add });
  for (const id of ['a', 'b']) {
    writer.add({ ...item(id), body: [] });
    await turn();
  }
  vi.advanceTimersByTime(10);
  await turn();
  expect(add).toHaveBeenCalledTimes(2);
});

test('a group with enough bytes is written before the turn ends, beside others', () => {
  vi.useFakeTimers();
  const { batch, groups } = recording(() => new Promise(() => {}), { enoughBytes: 100 });
  for (const [id, bytes] of Object.entries({ a: 99, b: 1, c: 100, d: 50, e: 70, f: 99 })) batch.push(item(id, bytes));
  expect(groups).toEqual([['a', 'b'], ['c'], ['d', 'e']]);
});

test('16 MiB are written early at once, and a write that ends after its deadline makes room only once', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const ends = [];
  const { batch, groups } = recording(() => new Promise((resolve) => ends.push(resolve)), { enoughBytes: MIB });
  for (let round = 0; round < 2; round++) {
    const pushed = outcomes(Array.from({ length: 30 }, (_, id) => batch.push(item(id, MIB))));
    await turn();
    expect(groups.splice(0)).toHaveLength(16);
    vi.advanceTimersByTime(5000);
    expect(await pushed).toEqual(Array(30).fill('the store did not answer within 5 s'));
    for (const end of ends.splice(0)) end(['late']);
    await turn();
  }
});

test('property: each item is written once and answered after its write, in whatever order early writes end', async () => {
  const move = fc.oneof(fc.record({ bytes: fc.nat(5 * MIB) }), fc.record({ end: fc.nat() }));
  await fc.assert(
    fc.asyncProperty(fc.array(move, { maxLength: 30, size: 'max' }), async (moves) => {
      const [ends, pushed, written] = [[], [], []];
      const write = async (items) => {
        await new Promise((resolve) => ends.push(resolve));
        written.push(...items.map(({ id }) => id));
        return items.map(({ id }) => id);
      };
      const { batch } = recording(write, { enoughBytes: MIB });
      const end = (index) => {
        ends.splice(index % ends.length, 1)[0]?.();
        return turn();
      };
      for (const move of moves) {
        if ('end' in move) await end(move.end);
        else pushed.push(batch.push(item(pushed.length, move.bytes)).then((id) => written.includes(id) && id));
      }
      do await end(0).then(turn);
      while (ends.length > 0);
      const ids = pushed.map((_, id) => String(id));
      expect(written.toSorted()).toEqual(ids.toSorted());
      expect(await Promise.all(pushed)).toEqual(ids);
    }),
  );
});
