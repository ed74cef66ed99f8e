// Runs the manual's shell commands as they are written, with the test's servers standing in for the ones that they name.
import { mkdtempSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { createProgram } from '../../packages/cli/src/program.js';
import { type Program, start } from '../package/programs.js';
import { writeFiles } from '../package/release.js';
import { ROOT } from '../support/typecheck.js';

export interface Setting {
  files?: Record<string, string>;
  env?: Record<string, string>;
  /** What to put in place of an address or a sample id. */
  standIns?: Record<string, string | number>;
  /** Takes the place of the mock's default port, where a mock of the developer's may be running. */
  mockPort?: number | string;
}

const CLI = 'npx bona-fide-webhooks ';
const KNOWN_COMMAND = /^(export \w+=|(\w+=\S+ )*(npx bona-fide-webhooks|npm run bench|node|curl|psql)( |$))/;
const ADDRESS = /\w+:\/\/[^\s/'"]+|\blocalhost\S*/g;
const ENDED = /^the shell ended with (\d+)$/m;

// The README's test goes through the real npx, which is slow, and asks the registry for what it cannot find.
const PRELUDE = `
npx() { "$@"; }
npm() { node "$BENCH_FLAGS" "\${@:4}"; }
trap 'printf "\\nthe shell ended with %s\\n" $?' EXIT`;

const takesPort = createProgram(() => async () => {})
  .commands.filter((command) => [command, ...command.commands].some(({ options }) => options.some(isPort)))
  .map((command) => `${CLI}${command.name()} `);

function isPort({ long }: { long?: string }): boolean {
  return long === '--port';
}

/** Throws for a program that it does not know, and for an address that is not the test's own. */
export function toScript(block: string, { standIns = {}, mockPort }: Setting): string {
  const samples = new RegExp(Object.keys(standIns).map(RegExp.escape).join('|') || '(?!)', 'g');
  const ownPorts = Object.values(standIns).join().match(/\d+/g) ?? [];
  const lines = block.replaceAll('\\\n', '').replace(/(^|\s+)#.*/g, '');

  const commands = lines.split('\n').map((line, index) => {
    if (!line.trim()) return '';
    if (!KNOWN_COMMAND.test(line)) throw new Error(`no test knows how to run: ${line}`);
    const command = line.replace(samples, (sample) => String(standIns[sample]));
    for (const address of command.match(ADDRESS) ?? []) {
      const port = /[/@]127\.0\.0\.1:(\d+)$/.exec(address)?.[1];
      if (!ownPorts.includes(port)) throw new Error(`nothing stands in for ${address}`);
    }
    if (takesPort.some((words) => command.startsWith(words)) && !/ --(api-url|to) /.test(command)) {
      if (!mockPort) throw new Error(`no mock stands in for: ${line}`);
      return `${command} --port ${mockPort}`;
    }
    // A reader sees a server's first line before typing the next command.
    const untilStarted = ` > >(tee .started-${index}) & until [ -s .started-${index} ]; do kill -0 $!; sleep 0.02; done`;
    return command.replace(/ &$/, () => untilStarted);
  });
  return [PRELUDE, ...commands].join('\n');
}

/** A folder in which the package is installed. What its commands leave running is killed when the test ends. */
export function aTerminal(setting: Setting = {}) {
  const cwd = mkdtempSync(join(import.meta.dirname, '.blocks-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFiles(cwd, setting.files ?? {});
  const env = {
    PATH: [join(process.execPath, '..'), join(ROOT, 'test/node_modules/.bin'), process.env.PATH].join(delimiter),
    BENCH_FLAGS: join(import.meta.dirname, 'bench-flags.ts'),
    no_proxy: '*',
    ...setting.env,
  };

  function begin(block: string): Program {
    const shell = start('bash', ['-euo', 'pipefail', '-c', toScript(block, setting)], { cwd, env });
    onTestFinished(shell.kill);
    return shell;
  }

  /** Stops at the first command that fails. Its `output` goes on to collect what was started in the background. */
  async function run(block: string, exitCode = 0): Promise<Program> {
    const shell = begin(block);
    const [, code] = await shell.printed(ENDED);
    expect(Number(code), shell.output()).toBe(exitCode);
    return shell;
  }

  return { cwd, begin, run, print: async (block: string, exitCode = 0) => (await run(block, exitCode)).output() };
}
