// The steps that stop the server and start it again.
import { holdUntil } from '../eras/keys.js';
import { answerMs } from '../lag/schedule.js';
import { type Outage, TICK_MS } from '../model/index.js';
import { bare, defineStep, PATIENCE_MS } from './kind.js';

export const restart = outage('restart', 'Stop the server cleanly, and start it again on the same files.');
export const crash = outage('crash', 'Kill the server with nothing saved, and start it again on what was written.');

function outage(kind: Outage, description: string) {
  return defineStep(bare(kind).describe(description), {
    onFoot: true,
    needs: () => ({ realSteps: [kind] }),
    limitMs: (lag) => 6 * PATIENCE_MS + answerMs(lag),
    *take({ server, progress, beginOutage }, _, { held, limitMs }) {
      // What the steps before it have asked for still reaches the plugin.
      const due = (progress.askArrivesAt ?? Number.NEGATIVE_INFINITY) + TICK_MS;
      const lastTickBegan = (): number => (server.latest ? server.latest.t - server.latest.sleptMs : due);
      yield* holdUntil(held, () => lastTickBegan() > due, limitMs);
      beginOutage(kind);
      // The steps go on once the rider is back.
      yield [];
    },
  });
}
