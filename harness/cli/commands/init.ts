import type { Command } from 'commander';
import { type InitOutcome, init } from '../../setup/init.js';

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('write a starter scenario, a project file and a GitHub workflow; overwrites nothing')
    .addHelpText('after', '\nExample, in the folder of your plugin:\n  wakeline init')
    .action(async () => {
      const outcome = await init(process.cwd());
      for (const { path, written } of outcome.files) console.log(written ? `Wrote ${path}` : `Kept your ${path}`);
      console.log(`\n${nextSteps(outcome)}\n\nKeep reports/ and node_modules/ out of version control.`);
    });
}

function nextSteps({ project, files }: InitOutcome): string {
  const doctor = '  npx wakeline doctor';
  if (!project || !files[0]?.written) return ['Next:', doctor, '  npx wakeline run'].join('\n');
  const { build, depends, version } = project;
  return [
    build
      ? `This is a ${build.tool} plugin project, so wakeline.yaml rides ${build.jar} on Paper ${version}.`
      : `This is a plugin project, so wakeline.yaml rides on Paper ${version}. Name your jar there, under plugins.`,
    ...(depends.length > 0 ? [`It depends on ${depends.join(', ')}: name their jars there too.`] : []),
    '',
    'Next, if you accept the Minecraft EULA (https://aka.ms/MinecraftEULA):',
    ...(build ? [`  ${build.command}`] : []),
    `${doctor} --accept-eula`,
    '  npx wakeline run --accept-eula',
  ].join('\n');
}
