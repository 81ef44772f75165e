import type { Command } from 'commander';
import colors from 'picocolors';
import { plainLines } from '../../report/terminal-text.js';
import { type DoctorOptions, diagnose } from '../../setup/doctor.js';

const PAINT = { ok: colors.green, note: colors.yellow, problem: colors.red };
const COLUMN = 11;

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .summary('check that this machine and project can run, and say how to fix them')
    .description(
      "Check Node, the project's files, the plugins that yours depends on, the server's jar, Java, Docker, the EULA " +
        'and the timers. Exits with 2 if something would stop a run with the same options.',
    )
    .option('--server <kind>', 'embedded, docker, paper or the path of a jar; also WAKELINE_SERVER')
    .option('--accept-eula', 'you accept the Minecraft EULA; also EULA=true')
    .option('--java <path>', 'the Java that runs the server; else JAVA_HOME, else the one on PATH')
    .option(
      '--repeatable',
      "ride the project's first scenario in two fresh JVMs and a warm one, and show any difference",
    )
    .addHelpText('after', '\nExample:\n  wakeline doctor --server spigot-1.8.8.jar')
    .action(printDiagnoses);
}

async function printDiagnoses(options: DoctorOptions): Promise<void> {
  const diagnoses = await diagnose(options, process.cwd());
  for (const { verdict, subject, text } of diagnoses) {
    const indented = plainLines(text).replaceAll('\n', `\n${' '.repeat(2 * COLUMN)}`);
    console.log(PAINT[verdict](verdict.padEnd(COLUMN)) + subject.padEnd(COLUMN) + indented);
  }
  const problems = diagnoses.filter(({ verdict }) => verdict === 'problem').map(({ subject }) => subject);
  console.log(problems.length > 0 ? `\nFix before a run: ${problems.join(', ')}.` : '\nReady to run.');
  process.exitCode = problems.length > 0 ? 2 : 0;
}
