import { Buffer } from 'node:buffer';
import { isObject } from '#mock/input/read';
import { usage } from '../failure.js';
import { nameOf, readBytes, toText } from './files.js';
import { toJsonObject } from './json.js';

/** By lower-case name, with repeated lines joined as an HTTP server joins them. */
type CapturedHeaders = Map<string, string>;

export interface Capture {
  headers: CapturedHeaders;
  body: Buffer;
}

export interface CaptureOptions {
  headers?: string;
  header?: string[];
}

// curl -v puts "> " before each line that it sends.
const HEADER_LINE = /^[ \t>]*([\w-]+)[ \t]*:(.*)$/gm;
// Both read bytes as Latin-1, in which a byte order mark is three characters.
const JSON_START = /^(?:\xef\xbb\xbf)?\s*[{[]/;
// An empty line after a line with text, so that empty lines at the top of the file do not count.
const END_OF_HEAD = /(?<=[!-~][ \t]{0,99}\r?\n)>?[ \t]*\r?\n/;
/** Four times what Node's server takes. */
const MAX_HEAD_BYTES = 64 * 1024;

/** Reads a whole request, or a body whose headers are given apart. The body's bytes are never touched. */
export async function readCapture(path: string, { headers, header }: CaptureOptions): Promise<Capture> {
  const bytes = await readBytes(path);
  if (headers === undefined && !header) return isJson(bytes) ? fromJson(bytes, path) : fromHttp(bytes, path);

  const fromFile = headers === undefined ? [] : fileHeaders(await readBytes(headers), headers);
  return { headers: new Map([...fromFile, ...textHeaders(header?.join('\n') ?? '')]), body: bytes };
}

function headOf(bytes: Buffer): string {
  return bytes.toString('latin1', 0, MAX_HEAD_BYTES);
}

function isJson(bytes: Buffer): boolean {
  return JSON_START.test(headOf(bytes));
}

function fileHeaders(bytes: Buffer, path: string): CapturedHeaders {
  if (!isJson(bytes)) {
    const headers = textHeaders(toText(bytes, path));
    if (headers.size === 0) throw usage(`${nameOf(path)} has no line of the form "name: value"`);
    return headers;
  }
  const json = toJsonObject(bytes, path);
  return collect(Object.entries(isObject(json.headers) ? json.headers : json));
}

function textHeaders(text: string): CapturedHeaders {
  return collect([...text.matchAll(HEADER_LINE)].map(([, name = '', value]) => [name, value]));
}

function collect(entries: [string, unknown][]): CapturedHeaders {
  const headers: CapturedHeaders = new Map();
  for (const [given, value] of entries) {
    const name = given.toLowerCase();
    const text = String(value ?? '').trim();
    const earlier = headers.get(name);
    headers.set(name, earlier === undefined || earlier === text ? text : `${earlier}, ${text}`);
  }
  return headers;
}

/** `{ headers, body }`, as `sign --json` prints, an attempt of the mock holds under `request`, and Lambda gets. */
function fromJson(bytes: Buffer, path: string): Capture {
  const json = toJsonObject(bytes, path);
  const { headers, body, isBase64Encoded } = isObject(json.request) ? json.request : json;
  if (!isObject(headers)) {
    throw usage(`${nameOf(path)} has no headers`, 'If it is the body alone, add them with --headers or -H.');
  }
  if (typeof body !== 'string') {
    throw usage(
      `"body" in ${nameOf(path)} is ${body ? 'parsed JSON' : 'missing'}`,
      'A signature covers the exact bytes, so capture the body as a string, before any parser sees it.',
    );
  }
  return { headers: collect(Object.entries(headers)), body: Buffer.from(body, isBase64Encoded ? 'base64' : 'utf8') };
}

function fromHttp(bytes: Buffer, path: string): Capture {
  const gap = END_OF_HEAD.exec(headOf(bytes));
  const headers = textHeaders(toText(bytes.subarray(0, gap?.index), path));
  if (!gap || headers.size === 0) {
    throw usage(
      `${nameOf(path)} is ${bytes.length === 0 ? 'empty' : 'not a captured request'}`,
      'It needs up to 64 KiB of header lines, an empty line and the body. Or it starts with "{", and has "headers" and "body".',
    );
  }
  const body = bytes.subarray(gap.index + gap[0].length);
  if (/chunked/i.test(headers.get('transfer-encoding') ?? '') && /^[\da-f]+\r?\n/i.test(headOf(body))) {
    throw usage(`the body in ${nameOf(path)} is still in chunks`, 'Capture it after the HTTP server has joined them.');
  }
  // Editors end a file with a newline. The declared length tells it from one that was sent.
  const length = Number(headers.get('content-length'));
  const isPadded = length > 0 && length < body.length && !body.toString('latin1', length).trim();
  return { headers, body: isPadded ? body.subarray(0, length) : body };
}
