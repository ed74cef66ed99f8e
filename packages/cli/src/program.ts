import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import type { Handler } from './context.js';
import type { Action } from './definitions/define.js';
import { defineDiagnosis } from './definitions/diagnosis.js';
import { defineInbox } from './definitions/inbox.js';
import { defineManagement } from './definitions/management.js';
import { defineSending } from './definitions/sending.js';
import { codeOf, EXIT, toFailure, usage } from './failure.js';
import { createEnvironment } from './input/environment.js';
import { BIN } from './names.js';
import { Output } from './output/output.js';

const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string };

/** Every command and flag. It loads no command's code: `action` does that for the one that runs. */
export function createProgram(action: Action): Command {
  const program = new Command(BIN)
    .description('Develop, test and operate a receiver of Bona Fide webhooks.')
    .version(version)
    .option('--json', 'print the result as JSON')
    .option('--env-file <path>', 'read variables from this file (default: .env.local and .env)')
    .addHelpText('after', `\nExample:\n  ${BIN} mock --forward-to http://localhost:3000/hooks/bona-fide`)
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    // Its messages quote the arguments, so they take the same way out as ours.
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const define of [defineSending, defineManagement, defineDiagnosis, defineInbox]) define(program, action);
  return program;
}

/** Runs one command line, and resolves to its exit code. */
export async function run(args: string[]): Promise<number> {
  const out = new Output(args.includes('--json'), whenOutputCloses());
  let succeeded = true;
  const program = createProgram((load) => async (...received) => {
    const command = received.at(-1) as Command;
    const options = command.optsWithGlobals();
    const handler: Handler = await load();
    const context = { out, env: createEnvironment(options.envFile) };
    succeeded = await handler(context, options as never, ...(command.processedArgs as never[]));
  });

  try {
    await program.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
    return succeeded ? EXIT.ok : EXIT.failed;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.ok;
    const failure = error instanceof CommanderError ? usage(describeMisuse(error, program)) : toFailure(error);
    out.failure(failure);
    return failure.exitCode;
  }
}

function describeMisuse({ code, message }: CommanderError, program: Command): string {
  if (code === 'commander.help') return 'name one of the commands above';
  // Commander compares spellings only, and would offer `play`, which sends events, for `replay`.
  const word = /^error: unknown command '([\w-]+)'/.exec(message)?.[1];
  const meant = program.commands
    .filter((group) => group.commands.some((command) => command.name() === word))
    .map((group) => `${group.name()} ${word}`);
  if (meant.length > 0) return `unknown command '${word}'\n(Did you mean ${meant.join(' or ')}?)`;
  // A misspelt flag may have a key after its "=".
  return message.replace(/^error: /, '').replace(/^(unknown option '[^=']*)=.*'/, "$1'");
}

/** A reader that has left is no error, and must not stop a `recover` halfway. */
function whenOutputCloses(): Promise<void> {
  process.stderr.on('error', () => {});
  return new Promise((resolve) => {
    process.stdout.on('error', (error) => {
      if (codeOf(error) === 'EPIPE') return resolve();
      process.stderr.write(`error: cannot write the output: ${codeOf(error)}\n`);
      process.exit(EXIT.failed);
    });
  });
}
