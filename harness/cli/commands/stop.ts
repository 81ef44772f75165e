import type { Command } from 'commander';
import { counted } from '../../report/content/words.js';
import { stopKeptJvms } from '../../servers/simulated/kept.js';

export function addStopCommand(program: Command): void {
  program
    .command('stop')
    .description('stop the servers that earlier commands have kept running')
    .action(async () => {
      const count = await stopKeptJvms();
      console.log(count > 0 ? `Stopped ${counted(count, 'server')}.` : 'No server was kept.');
    });
}
