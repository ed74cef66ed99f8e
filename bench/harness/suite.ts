import type { BodySpec } from '../load/bodies.ts';

/** What the flags decide, and what the suites share. */
export interface Settings {
  rounds: number;
  /** The length of a round of HTTP traffic. Other kinds of round are in proportion to it. */
  seconds: number;
  seed: string;
  /** The body of every case that names no other. */
  body: BodySpec;
  /** How many the memory suite sends. */
  deliveries: number;
  /** Where to write CPU profiles of our processes. */
  profile: string | undefined;
}

export interface Verdict {
  /** A `must` that is missed fails the run. */
  level: 'must' | 'goal';
  target: string;
  met: boolean;
}

export interface Row {
  /** By column heading. */
  cells: Record<string, string>;
  verdicts: Verdict[];
  /** Our speed as a multiple of the fastest peer's, for the chart. */
  lead?: { peer: string; ratio: number } | undefined;
}

export interface Case {
  name: string;
  /** What it adds to `cleanUp` is released when the case ends, however it ends. */
  run(cleanUp: AsyncDisposableStack): Promise<Row>;
}

export interface Suite {
  /** On the command line, and in the markers of docs/performance.md. */
  name: string;
  title: string;
  /** Whether its ratios are drawn in the chart. */
  charted?: boolean;
  /** A sentence to publish under the table. */
  note?(): string;
  cases(settings: Settings): Case[];
}

export interface Result {
  suite: Suite;
  rows: (Row & { name: string })[];
}
