import { expect, onTestFinished, test, vi } from 'vitest';
import { Chore } from './chore.js';

test.each([
  [[1], 100],
  [[1, 10, 1], 500],
  [[900], 1000],
])('with steps of %j ms, a chore that usually comes every 100 ms comes after %i', async (steps, interval) => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const chore = new Chore(100);
  const [dueAtFirst, begunAt] = [chore.isDue, performance.now()];
  chore.begin();
  for (const step of steps) await chore.step(async () => vi.advanceTimersByTime(step));
  vi.advanceTimersByTime(begunAt + interval - 1 - performance.now());
  const dueEarly = chore.isDue;
  vi.advanceTimersByTime(1);
  expect([dueAtFirst, dueEarly, chore.isDue]).toEqual([true, false, true]);
});

test('a chore that is left due comes again at once', () => {
  const chore = new Chore(60_000);
  chore.begin();
  chore.leaveDue();
  expect(chore.isDue).toBe(true);
});
