// Why a plugin did not start, in words that give the cure.
import type { PluginReport } from '../../model/index.js';
import { PluginFailed, RunError } from '../../support/errors.js';
import { type ServerLog, withEndOfLog } from './log.js';

export interface FailedStart {
  /** The first plugin that is not enabled. */
  missing?: { name: string; file: string };
  /** The set-up's. */
  name: string;
  /** Whether it is the tested plugin that has failed, and not one beside it. */
  isTested: boolean;
  /** What the tested plugin threw, and whether the sealed server's refusal caused that. */
  faults: (PluginReport & { refused?: boolean })[];
  /** What the sealed server refused meanwhile. */
  refused: string[];
  java: string;
  log: ServerLog;
}

/** Spigot names one. Paper lists them, after words of its own. */
const DEPENDENCIES = /UnknownDependencyException: (?:Unknown[^:]*: \[([^\]]+)\]|(?:Unknown dependency )?([\w.-]*\w))/;

export function startFailure({ missing, name, isTested, faults, refused, java, log }: FailedStart): RunError {
  const logged = missing ? log.causesAbout(missing.file, `enabling ${missing.name} `) : [];
  const thrown = faults.map(({ message }) => message).join('. ');
  const causes = (isTested && thrown) || logged.join('. ');
  const places = [...new Set(refused)].filter((each) => /:\d+$/.test(each));
  const ofSetUp = setUpMistake(logged.join('. '), java);
  // A plugin often catches the refusal, and then throws an exception of its own or stops itself.
  const isSealedOut = !ofSetUp && places.length > 0 && (missing !== undefined || faults.every((each) => each.refused));
  const cause = ofSetUp ?? (causes ? asSentence(causes) : 'it disabled itself.');
  const besides = !isTested && thrown ? ` ${name} failed too: ${asSentence(thrown)}` : '';
  const problem = `${missing?.name ?? name} failed to start: ${cause}${besides}${isSealedOut ? `\n${linesToAdd(places)}\n` : ''}`;
  return new (isTested && !ofSetUp && !isSealedOut ? PluginFailed : RunError)(withEndOfLog(problem, log.lines));
}

function asSentence(text: string): string {
  return text.replace(/\.?$/, '.');
}

function setUpMistake(causes: string, java: string): string | undefined {
  if (causes.includes('UnsupportedClassVersionError')) {
    return `it was built for a newer Java than ${java}, which runs the server. Choose one with --java.`;
  }
  const [, several, one] = DEPENDENCIES.exec(causes) ?? [];
  if (several ?? one) {
    const whose = several?.includes(',') ? "those plugins' jars" : "that plugin's jar";
    return `it depends on ${several ?? one}. Name ${whose} under \`with\` in the project file.`;
  }
  if (causes.includes('Unsupported API version')) return `${causes}. Choose a newer server with --server.`;
  const library = /Could not (?:transfer|find) artifact (\S+)/.exec(causes)?.[1];
  return (
    library && `its library ${library} could not be downloaded. WAKELINE_MAVEN_MIRROR names a Maven repository to use.`
  );
}

function linesToAdd(places: string[]): string {
  const list = `[${places.join(', ')}]`;
  return [
    `Meanwhile the sealed server refused connections to ${places.join(' and ')}. The log says which plugin asked.`,
    'If this one needs any of them, add one line to its set-up in wakeline.yaml:',
    `  prepare: { reach: ${list} }   if it downloads something once, such as its libraries`,
    `  reach: ${list}   if it needs that in every ride, as with a database`,
  ].join('\n');
}
