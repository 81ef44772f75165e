import type { Command } from 'commander';
import { inScratchSpace } from '../../java/scratch-space.js';
import { RUN_KEYS } from '../../run/given-options.js';
import type { RunOptions } from '../../run/options.js';
import { planRun } from '../../run/plan/plan.js';
import { carryOut } from '../../run/run.js';
import { RunError, UsageError } from '../../support/errors.js';
import { cacheFolder } from '../../support/paths.js';
import { readFlags } from '../flags.js';
import { whileGettingReady } from '../getting-ready.js';
import { interruption, withServerChoice } from '../riding.js';

const SHORT_RIDE = { name: 'short', ride: [{ forward: '2s' }, { say: 'ahoy' }, 'dismount' as const] };

export function addCacheCommand(program: Command): void {
  withServerChoice(program.command('cache'))
    .description("get the server ready once, so that later starts are quicker. The cache then holds Mojang's code")
    .action(cacheCommand);
}

async function cacheCommand(flags: object): Promise<void> {
  const signal = interruption();
  await inScratchSpace(async ({ folder }) => {
    const one = { scenarios: [SHORT_RIDE], plugins: ['none'], tps: [20], latencyMs: [0], repeatEach: 1, against: '' };
    const plan = await planRun({ ...readFlags<RunOptions>(flags, RUN_KEYS), ...one, clock: 'simulated', keep: false });
    const { settings } = plan;
    if (!['jar', 'paper'].includes(settings.choice.server.kind)) {
      throw new UsageError('wakeline cache needs a server on this machine: --server paper or FILE.jar.');
    }
    plan.settings = {
      ...settings,
      choice: { ...settings.choice, archives: true },
      output: folder,
      baseline: undefined,
      against: undefined,
    };
    const { results } = await whileGettingReady((hooks) => carryOut(plan, { ...hooks, signal }));
    const [ride] = results.rides;
    if (ride?.status !== 'passed')
      throw new RunError(`The server is not ready. ${ride?.reason ?? 'It was interrupted.'}`);
  });
  console.log(`The server is ready, in ${cacheFolder()}.`);
}
