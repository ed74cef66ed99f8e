import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus, machine, totalmem, type } from 'node:os';
import { locate } from '../../test/support/services.ts';

const PEERS = ['standardwebhooks', 'svix', 'bullmq', 'pg-boss'];
const PARTS = ['express', 'koa', 'fastify', 'h3', 'srvx', 'pg', 'ioredis'];

/** A Markdown list of what the figures depend on. */
export function describeMachine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB of memory`;
  const servers = `PostgreSQL ${programVersion('postgres')}, Redis ${programVersion('redis-server')}`;
  return [
    `- Hardware: ${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${memory}, ${type()} on ${machine()}`,
    `- Runtime: Node ${process.versions.node}, SQLite ${process.versions.sqlite}, ${servers}`,
    `- Peers: ${PEERS.map(packageVersion).join(', ')}`,
    `- Frameworks and drivers: ${PARTS.map(packageVersion).join(', ')}`,
  ].join('\n');
}

function packageVersion(name: string): string {
  const manifest = new URL(`../node_modules/${name}/package.json`, import.meta.url);
  return `${name} ${JSON.parse(readFileSync(manifest, 'utf8')).version}`;
}

function programVersion(program: string): string | undefined {
  return execFileSync(locate(program), ['--version'], { encoding: 'utf8' }).match(/\d+(\.\d+)+/)?.[0];
}
