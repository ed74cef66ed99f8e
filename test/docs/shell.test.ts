import { parseEnv } from 'node:util';
import { postgresStore } from 'bona-fide-webhooks/postgres';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { MOCK_PORT } from '../../packages/cli/src/names.js';
import { aDelivery, post } from '../adapters/client.js';
import { anApp } from '../cli/cli.js';
import { closing, openPool, usePostgres } from '../stores/backends.js';
import { event, put } from '../stores/events.js';
import { anEvent, OTHER_SECRET, signedHeaders } from '../support/deliveries.js';
import { available, freePort, startRedis } from '../support/services.js';
import { aDesk, afterAnOutage, DOTENV, inExample, withDeadEvents } from './desks.js';
import { blocks } from './pages.js';
import { aTerminal, toScript } from './terminal.js';

const PLAY = 'npx bona-fide-webhooks play signed';
const PATIENTLY = { timeout: 20_000 };

const runnable = blocks.filter(({ language }) => language === 'sh' || language === 'yaml');
// The README's first four blocks are run from the tarball, in test/package.
const covered = new Set(blocks.filter(({ path }) => path === 'README.md').slice(0, 4));

/** Declares the test of the one block on a page that matches. */
function runs(path: string, pattern: RegExp, check: (block: string) => Promise<unknown>): void {
  const found = runnable.filter((block) => block.path === path && pattern.test(block.text));
  for (const block of found) covered.add(block);
  test(`${path}: ${pattern.source}`, async () => {
    expect(found).toHaveLength(1);
    await check(found[0].text);
  });
}

test('every shell and YAML block has a test that runs it', () => {
  expect(runnable.filter((block) => !covered.has(block))).toEqual([]);
});

test.each([
  ['tunnel --port 3000', 'no test knows how to run'],
  ['curl https://app.example.com/health', 'nothing stands in for https://app.example.com'],
  ['curl http://127.0.0.1:3000/health', 'nothing stands in for http://127.0.0.1:3000'],
  [PLAY, 'no mock stands in'],
])('`%s` is refused before it runs', (block, message) => {
  expect(() => toScript(block, {})).toThrow(message);
});

describe('sending', () => {
  for (const path of ['docs/cli.md', 'docs/dashboard.md', 'docs/local-development.md']) {
    runs(path, /^npx \S+ mock /, async (block) => {
      const app = await anApp();
      const standIns = { 'http://localhost:3000': new URL(app.url).origin };
      const { begin, run } = aTerminal({ files: DOTENV, standIns, mockPort: await freePort() });
      const mock = begin(block);
      await mock.printed(/Dashboard +http:.*Signs with +BONA_FIDE_WEBHOOK_SECRET in \.env.*Ctrl-C/s);
      await run(PLAY);
      await mock.printed(/envelope\.sealed .* 204/);
    });
  }

  runs('docs/local-development.md', /^npx \S+ play signed$/, async (block) => {
    const { run, handled } = await aDesk();
    await run(block);
    expect(handled().slice(-2)).toEqual(['envelope.completed', 'envelope.sealed']);
  });

  runs('docs/local-development.md', /--copies 2/, async (block) => {
    const { print, app, handled } = await aDesk();
    expect(await print(block)).toContain('copy 2');
    expect(app.events[0]).toMatchObject({ data: { envelope: { externalId: 'user_1' } } });
    expect(handled()).toEqual(expect.arrayContaining(['envelope.sealed', 'envelope.declined']));
  });

  runs('docs/local-development.md', /advance next/, async (block) => {
    const { print, mock, handled } = await afterAnOutage();
    expect(await print(block)).toMatch(/evt_123 +204 .*attempt 2/);
    expect([handled(), mock.deliveries().length]).toEqual([['envelope.ready'], 2]);
  });

  runs('docs/cli.md', /trigger --file/, async (block) => {
    const { run, app } = await aDesk({ files: { 'captured-event.json': JSON.stringify(anEvent()) } });
    await run(block);
    expect(app.events).toMatchObject([
      { data: { envelope: { externalId: 'user_1' }, values: { variables: { seats: 5 } } } },
      { id: 'evt_again' },
    ]);
  });

  runs('docs/cli.md', /play signed/, async (block) => {
    const { run, app } = await aDesk();
    await run(block);
    expect(app.events[0]).toMatchObject({
      data: { envelope: { recipients: [{ role: 'buyer' }, { role: 'seller' }] } },
    });
  });

  runs('docs/mock.md', /^curl /, async (block) => {
    const { print, handled } = await aDesk();
    expect(await print(block)).toContain('"attempts":[{');
    expect(handled()).toContain('envelope.sealed');
  });
});

describe('Docker Compose, with loopback for its network', () => {
  const PAGE = 'docs/local-development.md';

  runs(PAGE, /^services:/, async (block) => {
    const { app: appService, mock: service } = parseYaml(block).services;
    // A published port reaches only a server that listens beyond the container's loopback.
    expect(service).toMatchObject({
      build: appService.build,
      command: expect.stringContaining('--host 0.0.0.0'),
      ports: [`127.0.0.1:${MOCK_PORT}:${MOCK_PORT}`],
    });
    const app = await anApp({ secret: parseEnv(DOTENV[appService.env_file]).BONA_FIDE_WEBHOOK_SECRET });
    const mockPort = await freePort();
    const standIns = { '0.0.0.0': '127.0.0.1', 'http://app:3000': new URL(app.url).origin };
    const container = aTerminal({ env: parseEnv(DOTENV[service.env_file]), standIns, mockPort });
    await container.begin(service.command).printed(/Ctrl-C/);

    await aTerminal({ mockPort }).run(fromTheHost.text);
    expect(app.events.at(-1)?.type).toBe('envelope.sealed');
    const calledAs = (name: string) =>
      post(`http://127.0.0.1:${mockPort}/mock/trigger/webhook.test`, {
        headers: { host: `${name}:${MOCK_PORT}`, authorization: 'Bearer local-only' },
        body: Buffer.from('{}'),
      });
    expect([(await calledAs('mock')).status, (await calledAs('app')).status]).toEqual([200, 403]);
  });

  const fromTheHost = runnable.find(({ path, text }) => path === PAGE && /^npx .* --api-key/.test(text));
  covered.add(fromTheHost);
});

describe('diagnosing', () => {
  for (const path of ['docs/cli.md', 'docs/local-development.md']) {
    runs(path, /^npx \S+ check /, async (block) => {
      const { run, handled } = await aDesk();
      await run(block);
      expect(handled()).toEqual(expect.arrayContaining(['envelope.created', 'webhook.test']));
    });
  }

  runs('docs/cli.md', /^npx \S+ verify /, async (block) => {
    const body = JSON.stringify(anEvent());
    const headers = Object.entries(signedHeaders(body, { at: Date.UTC(2020, 0) })).map((pair) => pair.join(': '));
    const files = { ...DOTENV, 'delivery.http': ['POST /hooks/bona-fide HTTP/1.1', ...headers, '', body].join('\r\n') };
    expect(await aTerminal({ files }).print(block)).toContain('signature');
  });

  runs('docs/cli.md', /^npx \S+ sign /, async (block) => {
    const sent = anEvent();
    const { run, app } = await aDesk({ files: { 'body.json': `${JSON.stringify(sent, null, 2)}\n` } });
    await run(block);
    expect(app.events).toEqual([sent]);
  });
});

describe('managing', () => {
  runs('docs/cli.md', /endpoints create/, async (block) => {
    expect(await (await aDesk()).print(block)).toMatch(
      /whe_\w+ .*\/hooks\/bona-fide .*BONA_FIDE_WEBHOOK_SECRET=whsec_/s,
    );
  });

  runs('docs/recovering.md', /^npx \S+ recover /m, async (block) => {
    const { print, handled } = await afterAnOutage();
    expect(await print(block)).toMatch(/evt_123 .*1 event would be sent again.*Queued 1 of 1/s);
    await expect.poll(handled, PATIENTLY).toEqual(['envelope.ready']);
  });

  runs('docs/recovering.md', /redeliver/, async (block) => {
    const { run, handled } = await afterAnOutage();
    await run(block);
    await expect.poll(handled, PATIENTLY).toEqual(['envelope.ready']);
  });

  runs('docs/rotating-secrets.md', /endpoints rotate .*--api-url/, async (block) => {
    expect(await (await aDesk()).print(block)).toContain('BONA_FIDE_WEBHOOK_SECRET=whsec_');
  });

  runs('docs/rotating-secrets.md', /endpoints test/, async (block) => {
    expect(await (await aDesk()).print(block)).toMatch(/webhook\.test +evt_.* 204$/m);
  });

  runs('docs/rotating-secrets.md', /trigger webhook\.test/, async (block) => {
    expect(await (await aDesk()).print(block)).toMatch(/webhook\.test .* 204/);
    const behind = await aDesk({ env: { BONA_FIDE_WEBHOOK_SECRET: OTHER_SECRET } });
    expect(await behind.print(block, 1)).toContain('400 invalid_signature');
  });

  runs('docs/rotating-secrets.md', /advance 25h/, async (block) => {
    const { run, mock } = await aDesk();
    await run(block, 1);
    expect(mock.deliveries().map(({ status }) => status)).toEqual(block.match(/(?<=# )\d{3}/g).map(Number));
  });
});

describe('operating', () => {
  runs('docs/recovering.md', /inbox show/, async (block) => {
    expect(await (await withDeadEvents()).print(block)).toMatch(
      /dead +2.*evt_124.*the ledger is closed.*"id": "evt_123"/s,
    );
  });

  runs('docs/recovering.md', /inbox replay/, async (block) => {
    const { print, store } = await withDeadEvents();
    expect((await print(block)).match(/Made 1 event due/g)).toHaveLength(2);
    expect((await store.stats({})).counts).toMatchObject({ dead: 0, pending: 2 });
  });

  runs('docs/performance.md', /npm run bench/, async (block) => {
    expect(await aTerminal().print(block)).toMatch(/^\d+ cases$/m);
  });
});

describe('the examples', () => {
  for (const name of ['express', 'fastify', 'h3', 'hono', 'koa', 'multi-tenant']) {
    const readme = `examples/${name}/README.md`;
    runs(readme, /node server\.ts$/, async (block) => {
      const [url] = await (await inExample(readme)).begin(block).printed(/http:\S+(?=\n)/);
      expect((await post(url.replace(':tenant', 'globex'))).status).toBe(204);
    });
  }

  runs('examples/express-sqlite/README.md', /inbox list/, async (block) => {
    const { print } = await inExample('examples/express-sqlite/README.md');
    expect(await print(block)).toMatch(/envelope\.sealed .* 204.*evt_\w+ +\S+ +envelope\.sealed/s);
  });
});

describe.skipIf(!available('redis'))('on Redis', () => {
  runs('examples/bullmq/README.md', /node worker\.ts/, async (block) => {
    const redis = await startRedis();
    onTestFinished(redis.close);
    const { run } = await inExample('examples/bullmq/README.md', { 'redis://127.0.0.1:6379': redis.url });
    await (await run(block)).printed(/Archiving the PDF of env_/);
  });
});

describe.skipIf(!available('postgres'))('on PostgreSQL', () => {
  const server = usePostgres();

  runs('docs/cli.md', /inbox stats/, async (block) => {
    const url = await server.createDatabase();
    await put(closing(postgresStore(openPool(url), { name: 'shop' })), event('evt_1'), 'done');
    const { print } = await withDeadEvents({ standIns: { 'postgres://app@localhost/app': url } });
    expect(await print(block)).toMatch(/evt_123.*done +1/s);
  });

  runs('docs/stores.md', /schemaSql/, async (block) => {
    const url = await server.createDatabase();
    await aTerminal({ env: { OWNER_DATABASE_URL: url } }).run(block);
    expect((await openPool(url).query('SELECT FROM bona_fide_schema')).rowCount).toBe(1);
  });

  runs('examples/fastify-postgres/README.md', /psql/, async (block) => {
    const url = await server.createDatabase();
    const { print, second } = await inExample('examples/fastify-postgres/README.md', {
      'postgres://localhost/app': url,
    });
    expect(await print(block)).toContain('signed_contracts');
    expect((await post(`http://127.0.0.1:${second}/hooks/bona-fide`, aDelivery())).status).toBe(400);
    const pool = openPool(url);
    await expect
      .poll(async () => (await pool.query('SELECT * FROM accounts')).rows, PATIENTLY)
      .toEqual([{ id: 'user_1', signed_contracts: 1 }]);
  });
});
