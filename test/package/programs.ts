// Runs programs as a user's shell would: under a chosen Node, and with nothing of this repository in reach.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { delimiter, dirname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

/** Node 20 is the oldest release that `engines` allows. */
export const NODE_VERSIONS = { 20: '20.19.0', 22: '22.24.0', 24: '24.18.1', 26: '26.15.1' } as const;

export interface Place {
  cwd: string;
  /** The binary that `node`, and so `npm`, stands for. Default: the one that runs the tests. */
  node?: string;
  env?: Record<string, string>;
}

export interface Program {
  /** Both streams so far. */
  output(): string;
  /** Waits until the output matches, and rejects if the program ends first. */
  printed(pattern: RegExp): Promise<RegExpExecArray>;
  /** Resolves to the standard output, or rejects with both streams unless the exit code is 0. */
  finished(): Promise<string>;
  /** Kills the program and its children. */
  kill(): Promise<void>;
}

// Set by npm, pnpm and Vitest for this run. NODE_PATH, for one, would supply a dependency that the manifest lacks.
const OF_THIS_RUN =
  /^(npm_(package|lifecycle)_|npm_config_(package|yes|call|local_prefix)$|NODE_(PATH|ENV|OPTIONS)$|VITEST|TEST$|BONA_FIDE_|GIT_)/;

export function start(command: string, args: string[], place: Place): Program {
  const child = spawn(command, args, {
    cwd: place.cwd,
    env: environment(place),
    stdio: ['ignore', 'pipe', 'pipe'],
    // A process group of its own, because npx and others do their work in a child.
    detached: true,
  });
  let stdout = '';
  let both = '';
  let ended = false;
  const killGroup = () => !ended && child.pid && process.kill(-child.pid, 'SIGKILL');
  process.once('exit', killGroup);

  child.stdout.setEncoding('utf8').on('data', (text) => {
    stdout += text;
  });
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      both += text;
      child.emit('output');
    });
  }
  const closed = once(child, 'close').finally(() => {
    ended = true;
    process.off('exit', killGroup);
  });
  const output = () => stripVTControlCharacters(both);
  const failure = (what: string) => new Error(`\`${[command, ...args].join(' ')}\` ${what}:\n${output()}`);

  return {
    output,
    async printed(pattern) {
      for (;;) {
        const match = pattern.exec(output());
        if (match) return match;
        if (ended) throw failure(`ended without printing ${pattern}`);
        await Promise.race([new Promise((resolve) => child.once('output', resolve)), closed]);
      }
    },
    async finished() {
      const [code, signal] = await closed;
      if (code !== 0) throw failure(`ended with ${code ?? signal}`);
      return stdout;
    },
    async kill() {
      killGroup();
      await closed;
    },
  };
}

export function run(command: string, args: string[], place: Place): Promise<string> {
  return start(command, args, place).finished();
}

/** The path of a Node binary from the npm package `node`. npx keeps it for later runs. */
export async function nodeBinary(major: keyof typeof NODE_VERSIONS): Promise<string> {
  const wanted = NODE_VERSIONS[major];
  const args = [
    '-y',
    '-p',
    `node@${wanted}`,
    'node',
    '-p',
    'JSON.stringify([process.execPath, process.versions.node])',
  ];
  const [path, version] = JSON.parse(await run('npx', args, { cwd: tmpdir() }));
  if (version !== wanted) {
    throw new Error(`npx ran Node ${version}, not ${wanted}. Does npm block the install script of the node package?`);
  }
  return path;
}

function environment({ node = process.execPath, env }: Place): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !OF_THIS_RUN.test(name));
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.endsWith('node_modules/.bin'));
  return {
    ...Object.fromEntries(inherited),
    PATH: [dirname(node), ...folders].join(delimiter),
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    npm_config_update_notifier: 'false',
    ...env,
  };
}
