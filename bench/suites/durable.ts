import { contest } from '../harness/contest.ts';
import { flushTime } from '../harness/disk.ts';
import { type Setup, throughput } from '../harness/serving.ts';
import type { Case, Settings, Suite } from '../harness/suite.ts';
import { aheadOf, goal, must, type Target, times } from '../harness/targets.ts';
import { describeBody } from '../load/bodies.ts';
import {
  BULLMQ,
  background,
  bullmq,
  INSERT,
  insert,
  intakeOnly,
  PG_BOSS,
  pgBoss,
  stores,
  usualAndSeeded,
} from './setups.ts';

export const acknowledge: Suite = {
  name: 'acknowledge',
  title: 'Durable acknowledgement',
  note: () => `The disk took ${flushTime().toPrecision(2)} ms to write and flush 8 KB.`,
  charted: true,
  cases: (settings) => [
    ...forEachBody(settings, {
      label: 'SQLite',
      ours: intakeOnly(background('sqlite')),
      peers: { [INSERT]: insert('sqlite'), [BULLMQ]: intakeOnly(bullmq) },
      targets: [
        must(times(2, [INSERT], '2x the INSERT')),
        must(aheadOf([BULLMQ], 'ahead of BullMQ')),
        goal(times(2, [INSERT, BULLMQ], '2x both')),
      ],
    }),
    ...forEachBody(settings, {
      label: 'PostgreSQL',
      ours: intakeOnly(background('postgres')),
      peers: { [INSERT]: insert('postgres'), [PG_BOSS]: intakeOnly(pgBoss) },
      targets: [must(times(2, [INSERT, PG_BOSS], '2x both')), goal(times(3, [INSERT, PG_BOSS], '3x both'))],
    }),
  ],
};

export const endToEnd: Suite = {
  name: 'end-to-end',
  title: 'Accepted and handled',
  charted: true,
  cases: (settings) =>
    stores.flatMap(({ database, label }) =>
      forEachBody(settings, {
        label,
        ours: background(database),
        peers: { [BULLMQ]: bullmq, [PG_BOSS]: pgBoss },
        targets: [must(aheadOf([BULLMQ, PG_BOSS], 'ahead of both')), goal(times(2, [BULLMQ, PG_BOSS], '2x both'))],
      }),
    ),
};

interface Match {
  label: string;
  ours: Setup;
  peers: Record<string, Setup>;
  targets: Target[];
}

function forEachBody(settings: Settings, { label, ours, peers, targets }: Match): Case[] {
  return usualAndSeeded(settings, label).map((body) => {
    const serving = (setup: Setup) => throughput(settings, setup, { body });
    return contest({
      ...settings,
      name: `${label}, ${describeBody(body)}`,
      unit: '/s',
      ours: serving(ours),
      peers: Object.fromEntries(Object.entries(peers).map(([name, setup]) => [name, serving(setup)])),
      targets,
    });
  });
}
