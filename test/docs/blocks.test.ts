import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeFiles } from '../package/release.js';
import { anEvent, aReceiver, deliver, OTHER_SECRET } from '../support/deliveries.js';
import { typecheck } from '../support/typecheck.js';
import { blocks, page, pages } from './pages.js';

const RECEIVER = "import { createReceiver } from 'bona-fide-webhooks';\nexport const receiver = createReceiver();";
const inLanguage = (...languages) => blocks.filter(({ language }) => languages.includes(language));

// Shell and YAML are run by shell.test.ts, and the SQL in docs/stores.md by the stores' schema test.
test('every block is in a language that a test checks, or is sample output', () => {
  expect(
    blocks.filter(({ language }) => !['ts', 'js', 'sh', 'json', 'yaml', 'sql', 'text'].includes(language)),
  ).toEqual([]);
});

test('the one SQL block holds nothing but the grants that the schema test runs', () => {
  expect(inLanguage('sql')).toMatchObject([
    { path: 'docs/stores.md', text: expect.stringMatching(/^(GRANT .*\n?)+$/) },
  ]);
});

test('every TypeScript and JavaScript block compiles by itself, against the built package', () => {
  // Below test/, where the frameworks are installed.
  const folder = mkdtempSync(join(import.meta.dirname, '.blocks-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const sources = inLanguage('ts', 'js').map(({ name, text }) => [`${name.replaceAll('/', '-')}.ts`, text]);
  writeFiles(folder, { ...Object.fromEntries(sources), 'receiver.ts': RECEIVER });
  expect(typecheck(sources.map(([file]) => join(folder, file)))).toBe('');
});

test('every npm script that a page names exists', () => {
  const { scripts } = JSON.parse(page('package.json'));
  const named = pages.flatMap(({ text }) => text.match(/(?<=npm run )[\w:]+/g) ?? []);
  expect(named.filter((name) => !scripts[name])).toEqual([]);
});

test('the one JSON block is the reply to a forgery', async () => {
  const { status, code } = await deliver(aReceiver().receiver, anEvent(), { secret: OTHER_SECRET });
  expect(inLanguage('json').map(({ text }) => JSON.parse(text))).toEqual([{ status, code }]);
});
