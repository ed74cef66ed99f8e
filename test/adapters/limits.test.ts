import { once } from 'node:events';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { BodyCollector, budgetInUse } from '#core/body/collector';
import { aDelivery, aRecorder, begin, beginHttp2, chunked, post, textOfSize } from './client.js';
import { hosts, hostsNamed, serve } from './servers.js';

const MIB = 2 ** 20;
const realSetTimeout = setTimeout;

/** Unlike `vi.waitFor`, it leaves the fake clock where it is. */
async function until(done: () => boolean) {
  for (let tries = 0; !done() && tries < 5_000; tries++) await new Promise((resolve) => realSetTimeout(resolve, 2));
  expect(done()).toBe(true);
}

const stopTheClock = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
afterEach(async () => {
  vi.useRealTimers();
});

// One host for each of the two readers: the other adapters share them.
describe.each(hostsNamed('node', 'fetch on hono'))('$name', (host) => {
  test('takes 5 MiB by default, and the client receives the 413 for more', async () => {
    const url = await serve(host, aRecorder().receiver);
    for (const how of [{}, chunked]) {
      expect((await post(url, aDelivery(textOfSize(5 * MIB), how))).status).toBe(204);
      expect((await post(url, aDelivery(textOfSize(5 * MIB + 1), how))).status).toBe(413);
    }
  });

  test('waits 30 s for a body, and no longer', async () => {
    const url = await serve(host, aRecorder().receiver);
    const delivery = aDelivery();
    stopTheClock();
    const [inTime, late] = [begin(url, delivery), begin(url, delivery)];
    for (const { upload } of [inTime, late]) upload.write(delivery.body.subarray(0, 10));
    await until(() => budgetInUse() === 20);

    await vi.advanceTimersByTimeAsync(29_999);
    inTime.upload.end(delivery.body.subarray(10));
    expect((await inTime.answer).status).toBe(204);
    expect(budgetInUse()).toBe(10);
    await vi.advanceTimersByTimeAsync(1);
    expect(budgetInUse()).toBe(0);
    await vi.advanceTimersByTimeAsync(1);
    expect(await late.answer).toMatchObject({ status: 408, code: 'body_timeout' });
  });

  test('waits 5 s for the rest of a refused body, and then answers anyway', async () => {
    const { receiver, lines } = aRecorder();
    const url = await serve(host, receiver);
    stopTheClock();
    const { answer } = begin(url, aDelivery(textOfSize(100), { at: 0 }));
    const answered = vi.fn();
    answer.then(answered);
    await until(() => lines.length === 1);

    await vi.advanceTimersByTimeAsync(4_999);
    await new Promise((resolve) => realSetTimeout(resolve, 50));
    expect(answered).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1);
    expect((await answer).code).toBe('timestamp_too_old');
  });

  test('discards 64 MiB of a refused body, and answers without the rest', async () => {
    const url = await serve(host, aRecorder().receiver);
    const { headers } = aDelivery('{}', { at: 0, ...chunked });
    const body = Buffer.alloc(64 * MIB + 1);
    stopTheClock();

    const whole = begin(url, { headers, body });
    const answered = vi.fn();
    whole.answer.then(answered);
    await new Promise((resolve) => whole.upload.write(body.subarray(1), resolve));
    await new Promise((resolve) => realSetTimeout(resolve, 100));
    expect(answered).not.toHaveBeenCalled();
    whole.upload.end();
    expect(await whole.answer).toMatchObject({ status: 400, headers: { connection: 'keep-alive' } });

    const endless = begin(url, { headers, body });
    endless.upload.write(body);
    expect((await endless.answer).status).toBe(400);
  });
});

describe.each(hostsNamed('node'))('a client that stalls', (host) => {
  test('loses its connection on HTTP/1', async () => {
    const url = await serve(host, aRecorder().receiver);
    stopTheClock();
    const { upload, answer } = begin(url, aDelivery());
    upload.write('{');
    await until(() => budgetInUse() === 1);
    await vi.advanceTimersByTimeAsync(30_000);
    expect(await answer).toMatchObject({ status: 408, headers: { connection: 'close' } });
  });

  test('loses its stream on HTTP/2', async () => {
    const url = await serve(host, aRecorder().receiver, { http2: true });
    stopTheClock();
    const { upload, answer } = beginHttp2(url, aDelivery());
    const closed = once(upload, 'close');
    upload.write('{');
    await until(() => budgetInUse() === 1);
    await vi.advanceTimersByTimeAsync(30_000);
    expect((await answer).status).toBe(408);
    await vi.advanceTimersByTimeAsync(1_000);
    await closed;
  });
});

test.each(hostsNamed('node', 'fetch on hono', 'express 5 behind express.json'))(
  '$name gives the oldest of a full budget 503, and the newest 204',
  async (host) => {
    const url = await serve(host, aRecorder().receiver);
    const large = aDelivery(textOfSize(4 * MIB + 1));
    const held = [];
    for (let count = 1; count <= 16; count++) {
      held.push(begin(url, large));
      held.at(-1)?.upload.write(large.body.subarray(0, -1));
      await until(() => budgetInUse() === count * 4 * MIB);
    }

    expect((await post(url)).status).toBe(204);
    const statuses = [];
    for (const { upload, answer } of held) {
      upload.end(large.body.subarray(-1));
      statuses.push((await answer).status);
    }
    expect(statuses).toEqual([503, ...Array(15).fill(204)]);
    expect(budgetInUse()).toBe(0);
  },
);

test.each(hosts)('$name holds a body of many chunks in no more room than it declared', async (host) => {
  const take = vi.spyOn(BodyCollector.prototype, 'take');
  onTestFinished(() => take.mockRestore());
  const url = await serve(host, aRecorder().receiver);
  expect((await post(url, aDelivery(textOfSize(150_001)))).status).toBe(204);
  expect(Math.max(...take.mock.results.map(({ value }) => value.buffer.byteLength))).toBe(150_001);
});
