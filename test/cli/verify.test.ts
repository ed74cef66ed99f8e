import { describe, expect, test } from 'vitest';
import { OTHER_SECRET, SECRET, signedHeaders } from '../support/deliveries.js';
import { anApp, CONTROL, cli, cliJson, HOSTILE } from './cli.js';

const env = { BONA_FIDE_WEBHOOK_SECRET: SECRET };
const AT = Date.UTC(2026, 9, 13, 14);
const event = { id: 'evt_1', type: 'envelope.ready', data: { name: 'Zoë 山田' } };
const body = JSON.stringify(event, null, 2);
const headers = signedHeaders(body, { at: AT });
const lines = (fields: object = headers) =>
  Object.entries(fields)
    .map(([name, value]) => `${name}: ${value}\r\n`)
    .join('');
const http = (content = body, fields: object = headers) =>
  `POST /hooks/bona-fide HTTP/1.1\r\n${lines(fields)}\r\n${content}`;
const verify = (capture: string | Uint8Array, flags = '--at 2026-10-13T14:01Z') =>
  cli(`verify - ${flags}`, { env, input: capture });

describe('verify accepts a genuine delivery captured as', () => {
  test.each([
    ['HTTP', http()],
    [
      'HTTP with LF, a byte order mark and capitals',
      `\ufeff\n${lines().replaceAll('\r', '').replaceAll('webhook-', 'Webhook-')}\n${body}`,
    ],
    [
      "HTTP with an editor's final newline",
      http(`${body}\n`, { ...headers, 'Content-Length': Buffer.byteLength(body) }),
    ],
    ['HTTP with two signature lines', http(body, { ...headers, 'Webhook-Signature': 'v1,other' })],
    ['JSON', `\ufeff${JSON.stringify({ headers, body }, null, 2)}\r\n`],
    ["the mock's attempt", JSON.stringify({ request: { headers, body } })],
    ['a Lambda event', JSON.stringify({ headers, body: Buffer.from(body).toString('base64'), isBase64Encoded: true })],
  ])('%s', async (_, capture) => {
    expect(await verify(capture)).toMatchObject({ code: 0, stdout: expect.stringContaining('type envelope.ready') });
  });

  test('a body with its headers apart', async () => {
    const files = { body, 'curl.txt': lines().replace(/^(?=\w)/gm, '> '), 'headers.json': JSON.stringify(headers) };
    const flags = Object.entries(headers).flatMap((header) => ['-H', header.join(': ')]);
    for (const given of [['--headers', 'curl.txt'], ['--headers', 'headers.json'], flags]) {
      expect((await cli(['verify', 'body', '--ignore-age', ...given], { env, files })).code).toBe(0);
    }
  });
});

describe('verify exits 1 and names the cause:', () => {
  test.each([
    ['was re-serialised', http(JSON.stringify(event))],
    ['gained a final newline', http(`${body}\n`)],
    ['line endings changed to CRLF', http(body.replaceAll('\n', '\r\n'))],
    ["the secret is not this endpoint's", http(body, signedHeaders(body, { at: AT, secret: OTHER_SECRET }))],
    ['the webhook-signature header is missing', http(body, { ...headers, 'webhook-signature': '' })],
    ['in milliseconds', http(body, { ...headers, 'webhook-timestamp': AT })],
    ['timestamp_too_new', http(body, { ...headers, 'webhook-timestamp': '9'.repeat(19) })],
    ['signed, but is not JSON', http('text', signedHeaders('text', { at: AT }))],
  ])('%s', async (cause, capture) => {
    expect(await verify(capture)).toMatchObject({ code: 1, stdout: expect.stringContaining(cause) });
  });

  test('it is old, though the signature is right', async () => {
    const capture = http(body, signedHeaders(body, { at: Date.now() - 3_600_000 }));
    expect(await cliJson('verify -', { env, input: capture })).toMatchObject({
      code: 1,
      json: {
        findings: [
          { result: 'pass' },
          { code: 'timestamp_too_old', fix: expect.stringContaining('--ignore-age') },
          { name: 'signature', result: 'pass' },
          { result: 'pass' },
        ],
      },
    });
  });
});

test.each([
  ['has no headers', body],
  ['is parsed JSON', JSON.stringify({ headers, body: event })],
  ['is not a captured request', 'some text'],
  ['is empty', ''],
  ['is not UTF-8', Buffer.from(`\ufeff${http()}`, 'utf16le')],
  ['is still in chunks', http(`5\r\nhello\r\n0\r\n\r\n`, { ...headers, 'Transfer-Encoding': 'chunked' })],
])('verify exits 2 for a file that %s', async (message, capture) => {
  expect(await verify(capture)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('verify exits 2 for a file of headers that has none', async () => {
  const result = await cli('verify body --headers empty', { env, files: { body, empty: '' } });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('empty has no line') });
});

test.each([
  [64 * 1024, 0],
  [64 * 1024 + 1, 2],
])('verify on a capture with %i bytes before the body exits %i', async (size, code) => {
  const cookie = 'x'.repeat(size - http('', { ...headers, cookie: '' }).length);
  expect((await verify(http(body, { ...headers, cookie }))).code).toBe(code);
});

test('verify lets no control character from a delivery reach the terminal', async () => {
  const hostile = JSON.stringify({ type: HOSTILE });
  const { stdout } = await verify(http(hostile, signedHeaders(hostile, { at: AT, id: 'evt_\u202e' })));
  expect(stdout).toContain('\\u001b[2J');
  expect(stdout).not.toMatch(CONTROL);
});

describe('sign', () => {
  test('gives the Standard Webhooks reference vector', async () => {
    const flags =
      '--secret whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw --id msg_p5jXN8AQM9LWM0D4loKWxJek --timestamp 1614265330';
    const { stdout } = await cli(`sign - ${flags}`, { input: '{"test": 2432232314}' });
    expect(stdout).toContain('\nwebhook-signature: v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=\n');
  });

  test("signs a file's exact bytes with a new secret, for a receiver and for verify", async () => {
    const secret = (await cli('secret')).stdout.trim();
    const input = `\ufeff${body}\r\n`;
    const { json, stdout } = await cliJson(`sign - --secret ${OTHER_SECRET} --secret ${secret}`, { input });
    expect(json).toMatchObject({ body: input, headers: { 'webhook-id': 'evt_1' } });
    expect((await fetch((await anApp({ secret })).url, { method: 'POST', ...json })).status).toBe(204);
    expect((await verify(stdout, `--secret ${SECRET} --secret ${secret}`)).code).toBe(0);
    expect((await cliJson('secret')).json.secret).toMatch(/^whsec_[\w+/]{43}=$/);
  });
});
