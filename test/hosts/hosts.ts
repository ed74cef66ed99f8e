import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { NODE_VERSIONS, type Place, run } from '../package/programs.js';
import { compileBetterSqlite, installed, STAGE, versionOf } from './stage.js';

export interface Host {
  name: string;
  version: string;
  adapter: 'express' | 'fastify' | 'fetch' | 'h3';
  /** The parser that reads each body before the adapter does. */
  behind?: 'express.json()' | 'readBody';
  /** Without one, the app has the memory store. */
  sqlite?: 'node:sqlite' | 'bun:sqlite' | 'better-sqlite3';
  /** What `node` stands for. Default: 24. */
  node?: keyof typeof NODE_VERSIONS;
  /** Below apps/. */
  folder?: string;
  /** Runs with no secret in the environment. */
  build?(place: Required<Place>): Promise<unknown>;
  /** Prints the port once it listens. */
  command(port: number): [string, ...string[]];
}

const bin = (name: string) => installed('.bin', name);
const expressApp = { adapter: 'express', behind: 'express.json()' } as const;

const node = (major: keyof typeof NODE_VERSIONS): Host => ({
  ...expressApp,
  name: 'Node',
  version: NODE_VERSIONS[major],
  node: major,
  sqlite: 'node:sqlite',
  command: () => ['node', 'express.js'],
});

const bun = (file: string): Omit<Host, 'adapter'> => ({
  name: 'Bun',
  version: versionOf('bun'),
  sqlite: 'bun:sqlite',
  command: () => [bin('bun'), '--no-install', file],
});

const deno = (file: string): Omit<Host, 'adapter'> => ({
  name: 'Deno',
  version: versionOf('deno'),
  sqlite: 'node:sqlite',
  command: () => [bin('deno'), 'run', '--cached-only', '--allow-net=127.0.0.1', '-ERW', file],
});

const nitro = (name: string, folder: string): Host => ({
  name: 'Nitro',
  version: versionOf(name),
  adapter: 'h3',
  behind: 'readBody',
  folder,
  build(place) {
    // The built code imports h3 from the app's folder, where npm would have put this Nitro's own.
    mkdirSync(join(place.cwd, 'node_modules'));
    symlinkSync(installed(name, '../h3'), join(place.cwd, 'node_modules/h3'));
    return run('node', [installed(name, 'dist/cli/index.mjs'), 'build'], place);
  },
  command: () => ['node', '.output/server/index.mjs'],
});

const nest = (adapter: 'express' | 'fastify'): Host => ({
  name: 'NestJS',
  version: versionOf('@nestjs/core'),
  adapter,
  command: () => ['node', `nest/${adapter}.js`],
});

export const hosts: Host[] = [
  { ...node(20), sqlite: 'better-sqlite3', build: compileBetterSqlite },
  node(22),
  node(24),
  node(26),
  { ...bun('bun.js'), adapter: 'fetch' },
  { ...bun('express.js'), ...expressApp },
  { ...deno('deno.js'), adapter: 'fetch' },
  { ...deno('express.js'), ...expressApp },
  {
    name: 'workerd',
    version: versionOf('workerd'),
    adapter: 'fetch',
    folder: 'workerd',
    build: () =>
      build({
        absWorkingDir: join(STAGE, 'workerd'),
        entryPoints: ['worker.js'],
        outfile: 'bundle.js',
        bundle: true,
        format: 'esm',
        conditions: ['workerd', 'worker'],
        external: ['node:*'],
      }),
    command: (port) => [bin('workerd'), 'serve', 'config.capnp', `-shttp=127.0.0.1:${port}`, '--control-fd=1'],
  },
  nitro('nitropack', 'nitro2'),
  nitro('nitro', 'nitro3'),
  {
    name: 'Next.js',
    version: versionOf('next'),
    adapter: 'fetch',
    folder: 'next',
    build: (place) => run(bin('next'), ['build'], place),
    command: (port) => [bin('next'), 'start', '--hostname', '127.0.0.1', '--port', String(port)],
  },
  nest('express'),
  nest('fastify'),
];
