import { openSession, type Setup } from '../harness/serving.ts';
import type { Case, Settings, Suite } from '../harness/suite.ts';
import { KB } from '../load/bodies.ts';
import { formatNumber } from '../report/format.ts';
import { background, inline } from './setups.ts';

const SAMPLES = 10;
/** Memory has levelled off if its peak in the second half is within this of its peak in the first. */
const GROWTH_LIMIT = 1.1;
const SHOWN = { 'at 10%': 0, 'at 50%': 4, 'at 80%': 7, 'at the end': 9 };

export const memory: Suite = {
  name: 'memory',
  title: 'Memory in MB, live / resident',
  cases: (settings) => [
    sustained(settings, 'inline, memory store', inline, settings.deliveries),
    sustained(settings, 'background, SQLite', background('sqlite'), settings.deliveries),
  ],
};

function sustained(settings: Settings, label: string, setup: Setup, deliveries: number): Case {
  const requests = Math.ceil(deliveries / SAMPLES);
  return {
    name: `${label}, ${(requests * SAMPLES).toLocaleString('en')} deliveries`,
    async run(cleanUp) {
      const load = { body: { ...settings.body, size: KB } };
      const { server, client, settle, audit } = await openSession(
        settings,
        { ...setup, framework: 'node' },
        load,
        cleanUp,
      );
      const live: number[] = [];
      const resident: number[] = [];
      while (live.length < SAMPLES) {
        await client.send({ requests });
        await settle();
        const bytes = await server('memory');
        live.push(bytes.live / KB / KB);
        resident.push(bytes.resident / KB / KB);
      }
      await audit();

      const show = (sample: number) => [live, resident].map((series) => formatNumber(series[sample] ?? 0)).join(' / ');
      return {
        cells: Object.fromEntries(Object.entries(SHOWN).map(([heading, sample]) => [heading, show(sample)])),
        verdicts: [{ level: 'must', target: 'levels off', met: levelsOff(live) && levelsOff(resident) }],
      };
    },
  };
}

function levelsOff(series: number[]): boolean {
  return Math.max(...series.slice(SAMPLES / 2)) <= GROWTH_LIMIT * Math.max(...series.slice(0, SAMPLES / 2));
}
