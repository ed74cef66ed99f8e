// Stands for `npm run bench`, which takes many minutes: it reads the same flags, and counts the cases that they choose.
import { readFlags } from '../../bench/flags.ts';

const { chosen, settings, filter } = readFlags();
const cases = chosen
  .flatMap((suite) => suite.cases(settings))
  .filter(({ name }) => name.toLowerCase().includes(filter));
console.log(`${cases.length} cases`);
process.exitCode = cases.length > 0 ? 0 : 1;
