// What a reader has running, or on disk, before typing one of the manual's commands.
import { cpSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sqliteStore } from 'bona-fide-webhooks/sqlite';
import { aMock, anApp } from '../cli/cli.js';
import { closing } from '../stores/backends.js';
import { event, put } from '../stores/events.js';
import { anEvent, SECRET } from '../support/deliveries.js';
import { freePort } from '../support/services.js';
import { ROOT } from '../support/typecheck.js';
import { aTerminal, type Setting } from './terminal.js';

export const DOTENV = { '.env': `BONA_FIDE_WEBHOOK_SECRET=${SECRET}\n` };

/** An app, a mock that forwards to it, and a terminal in which both stand in for every address of the manual. */
export async function aDesk({ files, env, standIns }: Setting = {}) {
  const [app, { mock }] = await Promise.all([anApp(), aMock({ speed: 0 })]);
  const endpoint = await mock.addEndpoint({ url: app.url, secret: SECRET });
  const { origin } = new URL(app.url);
  const setting = {
    files: { ...DOTENV, ...files },
    env: { MOCK_URL: mock.url, MOCK_KEY: mock.apiKeys.test, ...env },
    mockPort: new URL(mock.url).port,
    standIns: {
      'http://localhost:3000': origin,
      'https://app.example.com': origin,
      'https://api.bonafidesign.com': mock.url,
      whe_123: endpoint.id,
      ...standIns,
    },
  };
  const handled = () => app.events.map(({ type }) => type);
  return { ...aTerminal(setting), app, mock, handled };
}

/** A desk whose app was down for `evt_123`, and is up again. */
export async function afterAnOutage() {
  const desk = await aDesk();
  desk.app.state.down = true;
  await desk.mock.trigger('envelope.ready', { id: 'evt_123' });
  desk.app.state.down = false;
  return desk;
}

/** A terminal beside a `webhooks.db` with two dead events. */
export async function withDeadEvents(setting?: Setting) {
  const terminal = aTerminal(setting);
  const store = closing(sqliteStore(join(terminal.cwd, 'webhooks.db')));
  for (const id of ['evt_123', 'evt_124']) {
    const body = Buffer.from(JSON.stringify(anEvent('envelope.created', { id })));
    await put(store, event(id, { body }), 'dead', { error: 'the ledger is closed' });
  }
  return { ...terminal, store };
}

/** A terminal in a copy of an example's folder, with free ports for 3000 and 3001. */
export async function inExample(readme: string, standIns: Setting['standIns'] = {}) {
  const [port, second] = await Promise.all([freePort(), freePort()]);
  const terminal = aTerminal({
    env: { PORT: String(port) },
    standIns: { 3000: port, 3001: second, 'whsec_…': SECRET, ...standIns },
  });
  const folder = join(ROOT, dirname(readme));
  cpSync(folder, terminal.cwd, { recursive: true, filter: (path) => !/node_modules$|\.test\.ts$|\.db/.test(path) });
  symlinkSync(join(folder, 'node_modules'), join(terminal.cwd, 'node_modules'));
  return { ...terminal, port, second };
}
