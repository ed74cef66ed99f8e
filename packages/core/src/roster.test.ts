import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { collectGarbage } from '../../../test/support/garbage.js';
import { Roster } from './roster.js';

test('property: it agrees with a Set, whoever comes and goes', async () => {
  await fc.assert(
    fc.property(fc.array(fc.option(fc.nat(), { freq: 2 }), { maxLength: 60 }), (moves) => {
      const [roster, model, seats] = [new Roster(), new Set(), []];
      for (const move of moves) {
        if (move === null || seats.length === 0) {
          model.add(seats.length);
          seats.push(roster.add(seats.length));
        } else {
          expect(seats[move % seats.length].leave()).toBe(model.delete(move % seats.length));
        }
        expect([roster.members(), roster.size, roster.oldest]).toEqual([[...model], model.size, [...model][0]]);
      }
    }),
  );
});

test('a seat that was left keeps no other member alive', async () => {
  const roster = new Roster();
  const seats = [{}, {}, {}].map((member) => roster.add(member));
  const members = roster.members().map((member) => new WeakRef(member));
  const [kept] = seats.splice(1, 1);
  kept.leave();
  seats.splice(0).map((seat) => seat.leave());
  await new Promise((resolve) => setTimeout(resolve));
  collectGarbage();
  expect([members[0].deref(), members[2].deref(), kept.leave()]).toEqual([undefined, undefined, false]);
});
