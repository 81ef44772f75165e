import { Command } from 'commander';
import { wakelineVersion } from '../support/paths.js';
import { addCacheCommand } from './commands/cache.js';
import { addCompareCommand } from './commands/compare.js';
import { addDoctorCommand } from './commands/doctor.js';
import { addHuntCommand } from './commands/hunt.js';
import { addInitCommand } from './commands/init.js';
import { addMergeCommand } from './commands/merge.js';
import { addPluginJarCommand } from './commands/plugin-jar.js';
import { addReportCommand } from './commands/report.js';
import { addRunCommand } from './commands/run.js';
import { addShowCommand } from './commands/show.js';
import { addStopCommand } from './commands/stop.js';
import { addSweepCommand } from './commands/sweep.js';

export function createProgram(): Command {
  const program = new Command('wakeline')
    .description('Test Minecraft boat plugins under lag: is the boat where the rider sees it?')
    .version(wakelineVersion)
    .addHelpText('after', '\nExample:\n  wakeline init && wakeline run')
    .exitOverride();
  addRunCommand(program);
  addHuntCommand(program);
  addSweepCommand(program);
  addShowCommand(program);
  addReportCommand(program);
  addMergeCommand(program);
  addCompareCommand(program);
  addInitCommand(program);
  addDoctorCommand(program);
  addPluginJarCommand(program);
  addCacheCommand(program);
  addStopCommand(program);
  return program;
}
