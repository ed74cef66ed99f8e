// npm run soak -- --seconds 600 --seed 1
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { available, startPostgres } from '../../support/services.ts';
import { type Child, SECRET, startChild } from '../support/child.ts';
import { temporaryFile } from '../support/database.ts';
import { readVitals, type Vitals } from '../support/vitals.ts';
import { trendsOf } from './level.ts';
import { brokenPromises, collect, playRound, ROUNDS_PER_LAP, type SoakedSettings } from './rounds.ts';

const MAX_SAMPLES = 100;
/** A shorter run is all warming up, so its figures are shown and not judged. */
const MIN_SECONDS_TO_LEVEL = 60;
/** The mock keeps this many of each thing. At its default bounds it would still be filling when the run ends. */
const KEPT = { count: 100, bytes: 2 ** 27 };

const { seconds, seed } = z
  .object({ seconds: z.coerce.number().nonnegative().default(600), seed: z.coerce.number().int().default(1) })
  .parse(parseArgs({ options: { seconds: { type: 'string' }, seed: { type: 'string' } } }).values);

// The bounds are no public option, so this comes from beside the public entry.
const mockModule = new URL('mock.js', import.meta.resolve('bona-fide-webhooks/mock'));
const { startMockWithin }: typeof import('#mock/mock') = await import(mockModule.href);

await using cleanUps = new AsyncDisposableStack();
const postgres = available('postgres') ? cleanUps.adopt(await startPostgres(), (server) => server.close()) : undefined;
const aFile = () => cleanUps.adopt(temporaryFile(), (file) => file.remove()).path;
const soaked = new Map<string, SoakedSettings>([['inline, memory', { mode: 'inline' }]]);
for (const mode of ['inline', 'background'] as const) {
  soaked.set(`${mode}, SQLite`, { mode, location: aFile() });
  if (postgres) soaked.set(`${mode}, PostgreSQL`, { mode, location: await postgres.createDatabase() });
}

const bounds = { events: KEPT, attempts: KEPT, envelopes: KEPT, pending: { ...KEPT, count: 10_000 } };
const mock = cleanUps.use(await startMockWithin(bounds, { seed }));
const receivers = new Map<string, Child>();
for (const [name, settings] of soaked) {
  const child = await startChild(new URL('receiver-main.ts', import.meta.url), settings, process.execArgv);
  receivers.set(name, child);
  cleanUps.defer(child.kill);
  await mock.addEndpoint({ url: child.url, secret: SECRET });
}

console.log(`Soaking ${receivers.size} receivers and the mock for ${seconds} s, with seed ${seed}.`);
const samples = new Map([...receivers.keys(), 'mock'].map((name) => [name, [] as Vitals[]]));
const endAt = performance.now() + seconds * 1000;
let [rounds, played, sampleAt] = [0, 0, 0];

for (; rounds < ROUNDS_PER_LAP || performance.now() < endAt; rounds++) {
  const events = await playRound(mock, rounds);
  played += events.length;
  for (const [name, receiver] of receivers) {
    const broken = brokenPromises(events, await collect(receiver, events));
    if (broken.length > 0) throw new Error(`${name} broke a promise in round ${rounds}:\n${broken.join('\n')}`);
  }
  if (performance.now() < sampleAt) continue;
  sampleAt = performance.now() + (seconds * 1000) / MAX_SAMPLES;
  for (const [name, series] of samples) series.push(await (receivers.get(name)?.ask<Vitals>('vitals') ?? readVitals()));
}

const rising: string[] = [];
const table: Record<string, Record<string, string>> = {};
for (const [name, series] of samples) {
  for (const { figure, early, late, level } of trendsOf(series)) {
    const inMib = (bytes: number) => (bytes / 2 ** 20).toFixed(1);
    const change =
      figure === 'heap' || figure === 'rss' ? `${inMib(early)} → ${inMib(late)} MiB` : `${early} → ${late}`;
    table[name] = { ...table[name], [figure]: change };
    if (!level) rising.push(`${name}: ${figure}, ${change}`);
  }
}
console.table(table);
console.log(`Every promise held, for ${played} events to each receiver in ${rounds} rounds.`);
if (seconds < MIN_SECONDS_TO_LEVEL) console.log(`Levelling off is judged from ${MIN_SECONDS_TO_LEVEL} s up.`);
else if (rising.length > 0) throw new Error(`These did not level off:\n${rising.join('\n')}`);
else console.log('Every figure levelled off.');
