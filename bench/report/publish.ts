import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Result, Suite } from '../harness/suite.ts';
import { readChart, renderChart } from './chart.ts';
import { readSection, replaceSection } from './sections.ts';
import { renderTable } from './table.ts';

const CHART = 'images/performance.svg';
const CHART_TEXT = 'Our speed as a multiple of the fastest peer, for the cases in the tables below';

export interface Publication {
  /** The folder that holds performance.md. */
  docs: string;
  machine: string;
  all: Suite[];
  chosen: Suite[];
}

/** Checks at once that the page can take the results. Returns what writes one suite's table and its bars. */
export function preparePublishing({ docs, machine, all, chosen }: Publication) {
  const pageFile = join(docs, 'performance.md');
  const chartFile = join(docs, CHART);

  const page = readFileSync(pageFile, 'utf8');
  const stale = readSection(page, 'machine') === machine ? [] : all.filter(({ name }) => readSection(page, name));
  if (stale.some((suite) => !chosen.includes(suite))) {
    const names = stale.map(({ name }) => name).join(' ');
    throw new Error(`the page has figures from another machine or other versions: run these suites too: ${names}`);
  }
  for (const { name } of chosen) readSection(page, name);

  return ({ suite, rows }: Result, command: string): void => {
    let text = readFileSync(pageFile, 'utf8');
    // An interrupted run must not leave old figures under the new machine's name.
    const dropped = stale.splice(0).map(({ name }) => name);
    for (const name of dropped) text = replaceSection(text, name, '');
    text = replaceSection(text, 'machine', machine);
    text = replaceSection(text, 'chart', `![${CHART_TEXT}](${CHART})`);
    const caption = [`Measured by \`${command}\`.`, suite.note?.()].filter(Boolean).join(' ');
    writeFileSync(pageFile, replaceSection(text, suite.name, `${renderTable(rows)}\n\n${caption}`));

    const kept = existsSync(chartFile) && dropped.length === 0 ? readChart(readFileSync(chartFile, 'utf8')) : [];
    const bars = rows.flatMap(({ name, lead }) => (lead ? [{ name, ...lead }] : []));
    const groups = all
      .filter(({ charted }) => charted)
      .flatMap(({ title }) => (title === suite.title ? [{ title, bars }] : kept.filter((old) => old.title === title)));
    mkdirSync(dirname(chartFile), { recursive: true });
    writeFileSync(chartFile, renderChart(groups));
  };
}
