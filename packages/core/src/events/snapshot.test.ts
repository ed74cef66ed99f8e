import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { envelopeOf, parseEvent } from './parse.js';
import { envelopeIn, snapshotOf } from './snapshot.js';

const PRIVATE = 'a form value';
const withData = (members) => `{"type":"envelope.completed","data":{${members}}}`;

function check(text) {
  const body = new TextEncoder().encode(` ${text}`).subarray(1);
  const event = parseEvent(body);
  const snapshot = snapshotOf(event, body);
  expect(envelopeIn(snapshot)).toEqual(envelopeOf(event));
  expect(envelopeIn(body)).toEqual(envelopeOf(event));
  expect(Buffer.from(snapshot).includes(PRIVATE)).toBe(false);
  return snapshot.buffer === body.buffer ? 'cut' : 'written';
}

test.each([
  ['an envelope alone', 'cut', '"envelope":{"id":"a"}'],
  ['values after it', 'cut', `"envelope":{"id":"契約"},"values":"${PRIVATE}"`],
  ['spaces and line ends', 'cut', `\n "envelope" : {"id":"a"} ,\r\n "values" : "${PRIVATE}"\n`],
  ['values before it', 'written', `"values":"${PRIVATE}","envelope":{"id":"a"}`],
  ['the next name inside it', 'written', `"envelope":{"id":"a","values":1},"values":"${PRIVATE}"`],
  ['the next name in a text', 'written', `"envelope":{"id":"\\"values"},"values":"${PRIVATE}"`],
  ['the next name escaped', 'written', `"envelope":{"id":"a","values":1},"v\\u0061lues":"${PRIVATE}"`],
  ['a slash in the next name', 'written', `"envelope":{"id":"a","a/b":1},"a\\/b":"${PRIVATE}"`],
  ['a second envelope', 'written', `"envelope":{"id":"a"},"values":"${PRIVATE}","envelope":{"id":"b"}`],
  ['numbers for names', 'written', `"envelope":{"id":"a"},"values":"${PRIVATE}","1":0,"2":0`],
  ['a large rest', 'written', `"envelope":{"id":"a"},"values":"${PRIVATE.repeat(100)}"`],
])('with %s, the snapshot is %s', (_, way, members) => {
  expect(check(withData(members))).toBe(way);
});

test.each([
  `{"type":"a","account":["${PRIVATE}"],"data":{"envelope":{"id":"a"},"values":1}}`,
  `{"type":"a","data":{"envelope":{"id":"a"}},"previous":{"values":"${PRIVATE}"}}`,
])('what is nested beside data is left out: %s', (text) => {
  expect(check(text)).toBe('written');
});

test('property: a snapshot has the envelope and no other data, however the body is spelled', async () => {
  const name = fc.constantFrom(
    ...['values', 'recipient', 'my_values', 'v\\u0061lues', '1', 'é', ''].map((n) => `"${n}"`),
  );
  const envelopeName = fc.constantFrom('"envelope"', '"envelope"', '"en\\u0076elope"');
  const colon = fc.constantFrom(':', ' : ');
  const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''));
  const value = fc.oneof(name, fc.json({ maxDepth: 1 }));
  const inner = fc.array(joined(fc.oneof(name, envelopeName), colon, value), { maxLength: 2 });
  const objectWith = (first) => inner.map((members) => `{${[first, ...members]}}`);
  const envelope = joined(envelopeName, colon, objectWith('"id":"a"'));
  const other = joined(name, colon, objectWith(`"field":"${PRIVATE}"`));
  const others = (maxLength) => fc.array(fc.oneof(other, other, envelope), { maxLength });
  await fc.assert(
    fc.property(others(1), envelope, others(2), fc.constantFrom('}', ',"id":"a"}\n'), (before, own, after, end) => {
      check(withData([...before, own, ...after]).slice(0, -1) + end);
    }),
  );
});
