import { assert, date, property } from 'fast-check';
import { expect, test } from 'vitest';
import { iso } from '#mock/clock';

test('a time is written as toISOString writes it', () =>
  assert(
    property(date({ min: new Date(0), max: new Date(Date.UTC(10_000, 0) - 1), noInvalidDate: true }), (time) => {
      expect(iso(time.getTime())).toBe(time.toISOString());
    }),
  ));
