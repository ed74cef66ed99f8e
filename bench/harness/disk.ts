import { closeSync, fdatasyncSync, mkdtempDisposableSync, openSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { quantile } from './statistics.ts';

/** The median, in milliseconds. It is what group commit saves, so the durable ratios depend on it. */
export function flushTime(): number {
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
