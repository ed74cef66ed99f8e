import { createClient } from 'bona-fide-webhooks/client';
import { expect, onTestFinished, test, vi } from 'vitest';

const answering = (body: object, status: number) =>
  createClient({ apiKey: 'bf_test_0123456789abcdef', fetch: async () => Response.json(body, { status }) });

test("an error's message is cut after 600 characters", async () => {
  const messageFor = (message: string) =>
    answering({ error: { code: 'bad', message } }, 400)
      .endpoints.list()
      .then(
        () => expect.unreachable(),
        (error: Error) => error.message,
      );
  const filler = 'x'.repeat(601 - (await messageFor('x')).length);
  expect(await messageFor(filler)).toMatch(/^.{599}[^…]$/);
  expect(await messageFor(`${filler}x`)).toMatch(/^.{600}…$/);
});

test.each([
  [29_999, 'whsec_new'],
  [30_000, 'timeout'],
])('by default, a reply that takes %i ms gives %s', async (wait, outcome) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const fetch = (_url: unknown, init?: RequestInit) =>
    new Promise<Response>((resolve, reject) => {
      init?.signal?.addEventListener('abort', reject);
      setTimeout(resolve, wait, Response.json({ secret: 'whsec_new' }));
    });
  const result = createClient({ apiKey: 'bf_test_0123456789abcdef', fetch })
    .endpoints.rotateSecret('whe_1')
    .then(
      ({ secret }) => secret,
      ({ code }) => code,
    );
  await vi.advanceTimersByTimeAsync(wait);
  expect(await result).toBe(outcome);
});

test('recover looks back by a duration of up to 10 years', async () => {
  const client = answering({ data: [] }, 200);
  expect(await client.recover('whe_1', { since: '3650d' })).toMatchObject({ found: [] });
  await expect(client.recover('whe_1', { since: '3651d' })).rejects.toThrow('at most 10 years');
});
