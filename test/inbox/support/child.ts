// A receiver in a process of its own: `serve` runs inside it, and `startChild` outside.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Receiver } from 'bona-fide-webhooks';
import { webhooks } from 'bona-fide-webhooks/node';

export const SECRET = `whsec_${Buffer.from('a secret that only tests use 001').toString('base64')}`;
export const SILENT = { warn() {}, error() {} };

export interface Child {
  url: string;
  process: ChildProcess;
  /** Calls one of the functions that the child gave to `serve`. One call at a time. */
  ask<Answer>(name: string, input?: unknown): Promise<Answer>;
  /** SIGKILL. */
  kill(): Promise<void>;
  exited: Promise<unknown>;
}

export async function startChild(program: URL, settings: object, nodeFlags: string[] = []): Promise<Child> {
  const execArgv = ['--expose-gc', '--disable-warning=ExperimentalWarning', ...nodeFlags];
  const child = fork(program, [JSON.stringify(settings)], { execArgv });
  const exited = once(child, 'exit');
  const nextMessage = <Answer>() =>
    new Promise<Answer>((resolve, reject) => {
      const ended = () => reject(new Error(`the receiver's process ended (${child.signalCode ?? child.exitCode})`));
      child.once('close', ended).once('message', (message) => {
        child.off('close', ended);
        resolve(message as Answer);
      });
    });
  return {
    url: await nextMessage<string>(),
    process: child,
    exited,
    ask(name, input) {
      child.send({ name, input });
      return nextMessage();
    },
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

export function childSettings<Settings>(): Settings {
  return JSON.parse(process.argv[2] ?? '{}');
}

export async function serve(receiver: Receiver, calls: Record<string, (input: string) => unknown>): Promise<Server> {
  const server = createServer(webhooks(receiver)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  process.on('disconnect', () => process.exit());
  process.on('message', async ({ name, input }: { name: string; input: string }) => {
    process.send?.((await calls[name]?.(input)) ?? null);
  });
  process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}/hooks/bona-fide`);
  return server;
}
