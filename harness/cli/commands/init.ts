import { join } from 'node:path';
import type { Command } from 'commander';
import { statOf } from '../../input/paths.js';
import { plainLines } from '../../report/terminal-text.js';
import { type InitOptions, type InitOutcome, init } from '../../setup/init.js';
import type { Build, PluginProject } from '../../setup/plugin-project.js';

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .summary('write a starter scenario, a project file and a GitHub workflow; overwrites nothing')
    .description(
      'Ask your Maven or Gradle build for its jar, its Java and its version of the game, and write a starter ' +
        'scenario, a project file and a GitHub workflow. A file that exists is kept.',
    )
    .option('--edit-build', 'add the lines that make `./gradlew wakeline` or `mvn verify` ride the jar')
    .option('--module <dir>', "the plugin's folder, in a build that has several")
    .option('--offline', 'run the build tool in its offline mode')
    .option('--no-ask', "run nothing, and only read the build's files")
    .addHelpText('after', '\nExample, in the folder of your plugin:\n  wakeline init --edit-build')
    .action(async (options: InitOptions) => {
      const onAsk = (tool: string): void => console.error(`Asking ${tool} about this project...`);
      console.log(plainLines(tell(await init(process.cwd(), { ...options, onAsk }))));
    });
}

function tell({ project, files, isHookAdded }: InitOutcome): string {
  const wrote = files.map(({ path, written }) => (written ? `Wrote ${path}` : `Kept your ${path}`));
  const build = project?.build;
  const paragraphs = [
    project && facts(project),
    project && guesses(project),
    [...wrote, ...(build && isHookAdded ? [`Added Wakeline to ${build.hook.file}`] : [])],
    project && files[0]?.written && leftToDo(project),
    build && !isHookAdded && !build.hook.isThere && offer(build),
    nextSteps(project, isHookAdded),
    ['Keep reports/ and node_modules/ out of version control.'],
  ];
  return paragraphs.flatMap((lines) => (lines && lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}

function facts({ build, version, versionSource, java }: PluginProject): string[] {
  const source = build?.unasked
    ? [build.unasked, `${build.tool}'s files say:`]
    : [build ? `${build.tool} says:` : 'This plugin has no Maven or Gradle build. Its plugin.yml says:'];
  const others = java.all.filter((each) => each !== java.server);
  return [
    ...source,
    ...(build ? [`  Jar     ${build.jar}, built by ${build.command}`] : []),
    `  Server  Paper ${version}, since ${versionSource}`,
    `  Java    ${java.server}${build && others.length > 0 ? ` for the server, and ${others.join(' and ')} for the build` : ''}`,
  ];
}

function guesses({ build, isVersionGuessed, command }: PluginProject): string[] {
  const all = [
    build?.jarDoubt && `the jar, since ${build.jarDoubt}. Check it after a build.`,
    build?.otherModules[0] &&
      `the module. To ride another, pass --module with one of: ${build.otherModules.join(', ')}.`,
    isVersionGuessed && 'the version, since no build file names that of a server.',
    command?.guessedFrom &&
      `the command /${command.name}, which ${command.guessedFrom} seems to register. It may need arguments.`,
  ];
  return all.flatMap((guess) => (guess ? `Guessed ${guess}` : []));
}

function leftToDo({ build, depends, command }: PluginProject): string[] {
  return [
    !build && 'Name your jar in wakeline.yaml, under plugins.',
    build?.rival &&
      `A * would match ${build.rival} too, so the jar's path holds your version. Change it with each new one.`,
    depends.length > 0 && `It depends on ${depends.join(', ')}: name each jar in wakeline.yaml, under with.`,
    !command && 'No command of the plugin was found, so the starter scenario runs none.',
  ].filter((line) => typeof line === 'string');
}

function offer({ program, hook }: Build): string[] {
  return [
    `For \`${program} ${hook.goal}\` to build the jar and ride it, run init again with --edit-build, or put this ${hook.place}:`,
    '',
    ...hook.lines.map((line) => `  ${line}`),
  ];
}

function nextSteps(project: PluginProject | undefined, isHookAdded: boolean): string[] {
  if (!project) return ['Next:', '  npx wakeline doctor', '  npx wakeline run'];
  const { build } = project;
  const start = [
    'Next, if you accept the Minecraft EULA (https://aka.ms/MinecraftEULA):',
    ...(build ? [`  ${build.command}`] : []),
    '  npx wakeline doctor --accept-eula',
  ];
  if (!build || !(isHookAdded || build.hook.isThere)) return [...start, '  npx wakeline run --accept-eula'];
  const isInstalled = statOf(join('node_modules', 'wakeline')) !== undefined;
  return [
    ...start,
    `  EULA=true ${build.program} ${build.hook.goal}`,
    `The results are then in ${build.hook.results}.`,
    ...(isInstalled ? [] : ['The build looks for Wakeline in node_modules/, so install it into this project first.']),
  ];
}
