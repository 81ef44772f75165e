// Runs a project's build tool for one answer, which it writes to a file.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { statOf } from '../../input/paths.js';
import { inScratchSpace } from '../../java/scratch-space.js';

export interface Question {
  /** The project's own launcher, such as `gradlew`, and the tool's name on PATH. */
  wrapper: string;
  program: string;
  /** Text that the tool reads, from the file that `args` is given. */
  script?: string;
  args(files: { script: string; answer: string; folder: string }): string[];
  /** Finds the cause in the tool's output. It does not match that of a wrapper which never got to start the tool. */
  complaint: RegExp;
}

/** The build was asked in vain. The message says why. */
export class NoAnswer extends Error {}

/** A first build downloads its tool and its plugins. */
const ANSWER_WITHIN_MS = 300_000;
const MOST_TOLD = 240;

export async function ask(cwd: string, question: Question): Promise<string> {
  const { complaint } = question;
  const reasons: string[] = [];
  for (const [name, command = '', ...first] of launchersOf(cwd, question)) {
    const { answer, lines, how } = await run(cwd, command, first, question);
    if (answer !== undefined) return answer;
    const cause = complaint
      .exec(lines.join('\n'))?.[1]
      ?.replace(/\s+/g, ' ')
      // Of Gradle's chain of causes, the last is the one that can be mended.
      .replace(/ > .* > /, ' > ')
      .replace(/ in any of the following sources:.*/, '.')
      .trim();
    if (cause)
      throw new NoAnswer(`${name} said: ${cause.length > MOST_TOLD ? `${cause.slice(0, MOST_TOLD)}…` : cause}`);
    const said = lines.find((line) => /exception|error|not /i.test(line))?.slice(0, MOST_TOLD);
    reasons.push(how.includes('ENOENT') ? `${name} is not installed` : `${name} ${how}${said ? ` (${said})` : ''}`);
    if (how.includes('did not finish')) break;
  }
  throw new NoAnswer(`${reasons.join(', and ')}.`);
}

/** For each way to start the tool, the name to show and then the command's words. */
function launchersOf(cwd: string, { wrapper, program }: Question): string[][] {
  const isThere = (name: string): boolean => statOf(join(cwd, name))?.isFile() ?? false;
  if (process.platform === 'win32') {
    const names = [...[`.\\${wrapper}.bat`, `.\\${wrapper}.cmd`].filter(isThere), program];
    return names.map((name) => [name, 'cmd.exe', '/d', '/c', name]);
  }
  // A wrapper that came in a zip file has lost its right to be run.
  return [...(isThere(wrapper) ? [[`./${wrapper}`, 'sh', `./${wrapper}`]] : []), [program, program]];
}

function run(
  cwd: string,
  command: string,
  first: string[],
  { script = '', args }: Question,
): Promise<{ answer?: string; lines: string[]; how: string }> {
  return inScratchSpace(async (place) => {
    const { folder } = place;
    const files = { folder, script: join(folder, 'ask.gradle'), answer: join(folder, 'answer') };
    await writeFile(files.script, script);
    const { lines, how } = await place.runToEnd({ command, args: [...first, ...args(files)], cwd }, ANSWER_WITHIN_MS);
    return { answer: await readFile(files.answer, 'utf8').catch(() => undefined), lines, how };
  });
}
