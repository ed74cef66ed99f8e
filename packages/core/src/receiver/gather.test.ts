import { expect, test } from 'vitest';
import { collectGarbage } from '../../../../test/support/garbage.js';
import { gather } from './gather.js';

test('those who wait in one turn go on together, a stage at a time', async () => {
  const stages = [];
  const delivery = async (name) => {
    await gather(100);
    stages.push(`verify ${name}`);
    await undefined;
    stages.push(`parse ${name}`);
  };
  const first = delivery('a');
  for (let hop = 0; hop < 10; hop++) await undefined;
  await Promise.all([first, delivery('b')]);
  expect(stages).toEqual(['verify a', 'verify b', 'parse a', 'parse b']);
});

test('at most 1 MiB waits, counting 4 KiB for each request, and the rest go on at once', async () => {
  expect(gather(2 ** 20 - 4095)).toBeUndefined();
  const waits = Array.from({ length: 257 }, () => gather(0));
  expect(waits.filter(Boolean)).toHaveLength(256);
  await Promise.all(waits);
  await expect(gather(2 ** 20 - 4096)).resolves.toBeUndefined();
});

test('nothing holds on to a wait that has ended', async () => {
  const wait = new WeakRef(gather(0));
  await wait.deref();
  // A weak reference keeps its target until the turn ends.
  await new Promise(setImmediate);
  collectGarbage();
  expect(wait.deref()).toBeUndefined();
});
