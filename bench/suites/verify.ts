import type { Library } from '../apps/verifier.ts';
import { type Contender, type Contest, contest } from '../harness/contest.ts';
import { startApp } from '../harness/remote.ts';
import type { Settings, Suite } from '../harness/suite.ts';
import { goal, must, times } from '../harness/targets.ts';
import { type BodySpec, describeBody, KB, MIN_SIZE, type Shape, seededBody } from '../load/bodies.ts';
import type { Traffic } from '../load/deliveries.ts';

const PEERS = ['standardwebhooks', 'svix'] as const;
const BARE = 'bare SHA-256 and JSON.parse';
/** With no network, turns can be many and brief, and the machine's speed then has no time to drift between two. */
const TURNS_PER_ROUND = 10;
const TURN_SHARE = 0.04;

export const verify: Suite = {
  name: 'verify',
  title: 'Verifying and parsing',
  charted: true,
  cases: (settings) =>
    [
      ...sized(settings, 'mixed', [0.5, 1, 4, 30, 256, 1024]),
      ...(['recipients', 'values', 'text', 'non-ascii'] as const).flatMap((shape) => sized(settings, shape, [30])),
      seededBody(`${settings.seed} small`, MIN_SIZE, 16 * KB),
      seededBody(`${settings.seed} large`, 16 * KB, KB * KB),
    ].map((body) =>
      contest({
        ...againstPeers(settings, { body }),
        ceilings: { [BARE]: calling(settings, 'bare', { body }) },
        targets: [must(times(2, PEERS)), goal(times(1 / 1.25, [BARE], 'within 1.25x of bare'))],
      }),
    ),
};

export const forged: Suite = {
  name: 'forged',
  title: 'Refusing a forged delivery',
  charted: true,
  cases: (settings) =>
    [...sized(settings, 'mixed', [0.5, 4, 1024]), seededBody(`${settings.seed} forged`, MIN_SIZE, KB * KB)].map(
      (body) =>
        contest({
          ...againstPeers(settings, { body, forged: true }),
          targets: [must(times(2, PEERS)), goal(times(5, PEERS))],
        }),
    ),
};

function sized({ seed }: Settings, shape: Shape, kilobytes: number[]): BodySpec[] {
  return kilobytes.map((size) => ({ size: size * KB, shape, seed }));
}

function againstPeers(settings: Settings, traffic: Traffic): Contest {
  return {
    name: describeBody(traffic.body),
    unit: '/s',
    rounds: settings.rounds * TURNS_PER_ROUND,
    seconds: settings.seconds * TURN_SHARE,
    warmUp: settings.seconds,
    ours: calling(settings, 'ours', traffic),
    peers: Object.fromEntries(PEERS.map((peer) => [peer, calling(settings, peer, traffic)])),
  };
}

function calling({ profile }: Settings, library: Library, traffic: Traffic): Contender {
  return async (cleanUp) => {
    const verifier = await startApp(
      'verifier',
      { library, traffic },
      cleanUp,
      library === 'ours' ? profile : undefined,
    );
    return { round: (seconds) => verifier('round', seconds) };
  };
}
