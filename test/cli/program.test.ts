import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { createProgram } from '../../packages/cli/src/program.js';
import { SECRET } from '../support/deliveries.js';
import { aClosedServer, anApp, CONTROL, cli, cliJson, HOSTILE, ROOT, serve, start } from './cli.js';

const walk = (parent: Command, path: string[] = []): [string, Command][] =>
  parent.commands.flatMap((command) => {
    const names = [...path, command.name()];
    return [[names.join(' '), command] as [string, Command], ...walk(command, names)];
  });
const inert = () => createProgram(() => async () => {});
const commands = walk(inert());
const flagsOf = (command: Command) => command.options.map(({ long }) => long as string);

/** Parses a command line with the real flags, and runs nothing. */
const parse = (line: string) => {
  const words = line.replace(/ +(?:[>|#].*|\)"? >>.*)$|\)".*$/, '').match(/'[^']*'|\S+/g) ?? [];
  return inert().parseAsync(
    words.map((word) => word.replaceAll("'", '')),
    { from: 'user' },
  );
};

describe('help', () => {
  test.each(commands.map(([name]) => name))('%s --help has an example that parses', async (name) => {
    const { code, stdout } = await cli(`${name} --help`);
    const examples = [...(stdout.split(/^Examples?:$/m)[1] ?? '').matchAll(/^ {2}bona-fide-webhooks (.+)$/gm)];
    expect(code).toBe(0);
    expect(stdout).toContain('--json');
    expect(examples).not.toHaveLength(0);
    for (const [, example = ''] of examples) {
      expect(example.startsWith(name)).toBe(true);
      await parse(example);
    }
  });

  test('no arguments list the commands, and --version gives the version', async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(await cli('')).toMatchObject({ code: 0, stdout: expect.stringContaining('recover') });
    expect(await cli('--version')).toMatchObject({ code: 0, stdout: `${version}\n` });
  });
});

describe('docs', () => {
  const read = (page: string) => readFileSync(join(ROOT, 'docs', page), 'utf8');

  test('cli.md has a section for each command, with exactly its flags', () => {
    const sections = new Map(
      read('cli.md')
        .split(/^#+ /m)
        .map((text) => [text.split('\n')[0], text]),
    );
    const tabled = (text = '') => [...text.matchAll(/^\| `(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => flag);
    const linked = (text = '') =>
      [...text.matchAll(/\[(\w+ flags)\]\(#/g)].flatMap(([, name = '']) =>
        tabled(sections.get(name.replace(/^./, (letter) => letter.toUpperCase()))),
      );
    const leaves = commands.filter(([, command]) => command.commands.length === 0);

    const documented = [...sections].flatMap(([heading = '', text]) =>
      heading.startsWith('`') ? [[heading.replace(/`| [A-Z[].*/g, ''), [...tabled(text), ...linked(text)].sort()]] : [],
    );
    expect(Object.fromEntries(documented)).toEqual(
      Object.fromEntries(leaves.map(([name, command]) => [name, flagsOf(command).sort()])),
    );
    expect(tabled(sections.get('Every command'))).toEqual([...flagsOf(inert()), '--help']);
  });

  test.each(['cli.md', 'local-development.md', 'rotating-secrets.md', 'recovering.md'])(
    'every command line in %s parses',
    async (page) => {
      const lines = [...read(page).matchAll(/npx bona-fide-webhooks ([^`\n]+)$/gm)];
      expect(lines).not.toHaveLength(0);
      for (const [, line = ''] of lines) await parse(line);
    },
  );
});

describe('misuse exits 2', () => {
  test.each([
    ['trigegr', 'Did you mean trigger?'],
    ['replay evt_1', 'Did you mean inbox replay?'],
    ['endpoints rotat', 'Did you mean rotate?'],
    ['mock --foward-to x', 'Did you mean --forward-to?'],
    ['trigger envelope.complete', 'Did you mean envelope.completed?'],
    ['play singed', 'Did you mean signed?'],
    ['inbox list --state ded', 'Did you mean dead?'],
    ['endpoints create :3000 --events envelope.seald', 'Did you mean envelope.sealed?'],
    ['advance 5', 'one unit'],
    ['mock --port 70000', 'from 0 to 65535'],
    ['check example.com/hooks', 'starts with http://'],
    ['endpoints', 'name one of the commands above'],
    ['trigger', 'name an event type'],
  ])('%s', async (args, message) => {
    expect(await cli(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  test('with --json the error is JSON too', async () => {
    const { code, json } = await cliJson('play');
    expect(code).toBe(2);
    expect(json).toEqual({ error: { code: 'invalid_usage', message: "missing required argument 'scenario'" } });
  });

  test.each([
    [['sign', 'x', `--secrt=${SECRET}`]],
    [['endpoints', 'list', '--apikey=hunter2']],
    [['play', SECRET]],
    [['check', 'http://app:hunter2@127.0.0.1/']],
    [['postgres://app:hunter2@127.0.0.1/app']],
    [['play', HOSTILE]],
  ])('and echoes no secret or control character from %j', async (args) => {
    const { code, stderr } = await cli(args);
    expect(code).toBe(2);
    expect(stderr).not.toMatch(/hunter2|whsec_\w/);
    expect(stderr).not.toMatch(CONTROL);
  });
});

describe('as a process', () => {
  test('has no colour in a pipe, unless it is forced', async () => {
    expect((await cli('demo')).stdout).not.toMatch(CONTROL);
    expect((await cli('demo', { env: { FORCE_COLOR: '1' } })).stdout).toContain('\u001b[32mkept');
  });

  test('finishes its job, with the true exit code, after the reader has left', async () => {
    const app = await anApp();
    const played = start(`play signed --to ${app.url} --secret ${SECRET}`);
    const checked = start(`check ${(await aClosedServer()).url} --secret ${SECRET}`);
    for (const { child } of [played, checked]) child.stdout.destroy();
    expect(await played.ended).toMatchObject({ code: 0, stderr: '' });
    expect(await checked.ended).toMatchObject({ code: 1, stderr: '' });
    expect(app.events).toHaveLength(7);
  });

  test('Ctrl-C ends a command that is waiting, with no trace', async () => {
    const silent = await serve(() => command.child.kill('SIGINT'));
    const command = start(`check ${silent.url} --secret ${SECRET}`);
    expect(await command.ended).toMatchObject({ signal: 'SIGINT', stderr: '' });
  });

  test.each(['play signed', 'advance 3d', 'endpoints list'])(
    '%s says what to start when no mock runs',
    async (args) => {
      const { port } = await aClosedServer();
      const { code, stderr } = await cli(`${args} --port ${port}`);
      expect(code).toBe(1);
      expect(stderr).toContain(`no mock is running at http://127.0.0.1:${port}`);
      expect(stderr).toContain(`bona-fide-webhooks mock --port ${port} --forward-to`);
    },
  );

  test("--help loads no command's code", async () => {
    const { stderr } = await cli('--help', { env: { NODE_DEBUG: 'esm' } });
    expect(stderr).toContain('/cli/src/program.js');
    expect(stderr).not.toMatch(/\/cli\/src\/commands\/|\/mock\/src\/|\/receiver\/|dotenv/);
  });
});
