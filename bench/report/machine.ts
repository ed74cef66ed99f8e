import { execFileSync } from 'node:child_process';
import { closeSync, fdatasyncSync, mkdtempDisposableSync, openSync, readFileSync, writeSync } from 'node:fs';
import { availableParallelism, cpus, machine, tmpdir, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { locate } from '../../test/support/services.ts';
import { quantile } from '../harness/statistics.ts';

const PEERS = ['standardwebhooks', 'svix', 'bullmq', 'pg-boss'];
const PARTS = ['express', 'koa', 'fastify', 'h3', 'srvx', 'pg', 'ioredis'];

/** A Markdown list of what the figures depend on. */
export function describeMachine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB of memory`;
  const servers = `PostgreSQL ${programVersion('postgres')}, Redis ${programVersion('redis-server')}`;
  return [
    `- Hardware: ${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${memory}, ${type()} on ${machine()}`,
    `- Disk: ${flushTime().toPrecision(2)} ms to write and flush 8 KB`,
    `- Runtime: Node ${process.versions.node}, SQLite ${process.versions.sqlite}, ${servers}`,
    `- Peers: ${PEERS.map(packageVersion).join(', ')}`,
    `- Frameworks and drivers: ${PARTS.map(packageVersion).join(', ')}`,
  ].join('\n');
}

/** The median, in milliseconds. It is what group commit saves, so the durable ratios depend on it. */
function flushTime(): number {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'bona-fide-bench-'));
  const file = openSync(join(folder.path, 'page'), 'w');
  const page = Buffer.alloc(8192, 1);
  const times = Array.from({ length: 101 }, () => {
    const start = performance.now();
    writeSync(file, page, 0, page.length, 0);
    fdatasyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  return quantile(times, 0.5);
}

function packageVersion(name: string): string {
  const manifest = new URL(`../node_modules/${name}/package.json`, import.meta.url);
  return `${name} ${JSON.parse(readFileSync(manifest, 'utf8')).version}`;
}

function programVersion(program: string): string | undefined {
  return execFileSync(locate(program), ['--version'], { encoding: 'utf8' }).match(/\d+(\.\d+)+/)?.[0];
}
