import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');

/** A full collection. A flag set after start-up shows only in a new context. */
export const collectGarbage: () => void = runInNewContext('gc');
