// Checks what a run with these options would need, with the run's own checks, and starts no server.
import { resolve } from 'node:path';
import { shortPath } from '../scenario/input/mistakes.js';
import { statOf } from '../scenario/input/paths.js';
import { findWord, listOr } from '../scenario/input/words.js';
import { loadScenarios } from '../scenario/load.js';
import { resolvePlugins } from '../scenario/plugins.js';
import { loadProject } from '../scenario/project.js';
import type { Project } from '../scenario/project-types.js';
import { SERVER_WORDS } from '../scenario/schema/project.js';
import { findJdk } from '../servers/java/jdk.js';
import { dockerAnswers } from '../servers/spigot/docker-host.js';
import { checkServerJar } from '../servers/spigot/server-jar.js';
import type { PluginSetup } from '../servers/types.js';
import { messageOf, UsageError } from '../support/errors.js';
import { checkNode, checkTimers, type Diagnosis, measureTimers, type Verdict } from './machine.js';

export interface DoctorOptions {
  server?: string;
  java?: string;
  acceptEula?: boolean;
}

const EULA = 'the Minecraft EULA (https://aka.ms/MinecraftEULA)';

export async function diagnose(options: DoctorOptions, cwd: string): Promise<Diagnosis[]> {
  // First, while nothing else is running.
  const timers = checkTimers(await measureTimers());
  const diagnoses = [checkNode(process.versions.node)];
  const check = async (subject: string, look: () => Promise<string>, ifNot: Verdict = 'problem'): Promise<void> => {
    try {
      diagnoses.push({ subject, verdict: 'ok', text: await look() });
    } catch (error) {
      diagnoses.push({ subject, verdict: ifNot, text: messageOf(error) });
    }
  };

  let project: Project = { plugins: [] };
  let plugins: PluginSetup[] | undefined;
  await check('Project', async () => {
    project = await loadProject(cwd);
    plugins = await resolvePlugins(undefined, project, cwd);
    const source = project.file ? shortPath(project.file, cwd) : 'No wakeline.yaml';
    return `${source}: rides with ${plugins.map(({ name }) => name).join(', ')}.`;
  });
  await check(
    'Scenarios',
    async () => {
      const pluginNames = [...project.plugins, ...(plugins ?? [])].map(({ name }) => name);
      return `${(await loadScenarios([], { cwd, pluginNames })).length} in scenarios/, with no mistakes.`;
    },
    statOf(resolve(cwd, 'scenarios')) ? 'problem' : 'note',
  );

  const accepted = options.acceptEula || process.env.EULA?.toLowerCase() === 'true' || project.acceptEula === true;
  const hasDocker = await dockerAnswers();
  const chosen = options.server || process.env.WAKELINE_SERVER || project.server;
  const server =
    (chosen && (findWord(chosen, SERVER_WORDS) ?? chosen)) || (accepted && hasDocker ? 'docker' : 'embedded');
  const needsJdk = server === 'embedded' ? (plugins?.some(({ mode }) => mode) ?? true) : server !== 'docker';

  await check('Server', () => checkServer(server, plugins ?? [], cwd));
  await check('Java', () => describeJdk(options.java ?? project.java), needsJdk ? 'problem' : 'note');
  diagnoses.push(checkDocker(hasDocker, server === 'docker'), checkEula(accepted, server !== 'embedded'), timers);
  return diagnoses;
}

async function checkServer(server: string, plugins: PluginSetup[], cwd: string): Promise<string> {
  if (server === 'paper') return 'Paper 1.8.8, which the first run downloads.';
  if (server === 'docker') {
    if (process.env.WAKELINE_JAR) await checkServerJar(process.env.WAKELINE_JAR);
    return 'Spigot 1.8.8 in Docker.';
  }
  if (server !== 'embedded') {
    if (!/\.jar$/i.test(server)) {
      throw new UsageError(`Expected embedded, docker, paper or a jar's path, but got ${server}.`);
    }
    const { path, isPaperclip } = await checkServerJar(resolve(cwd, server));
    return `${shortPath(path, cwd)} is ${isPaperclip ? "Paper's launcher" : 'a 1.8.8 server'}.`;
  }
  const jars = plugins.filter((plugin) => plugin.jar || plugin.with.length > 0).map(({ name }) => name);
  if (jars.length === 0) return 'The embedded model. For the real game, pass --server paper, docker or FILE.jar.';
  throw new UsageError(`The embedded server cannot load ${listOr(jars)}. Pass --server paper, docker or FILE.jar.`);
}

async function describeJdk(choice: string | undefined): Promise<string> {
  const { version, javac } = await findJdk(choice);
  return `${version}, with ${javac}.`;
}

function checkDocker(answers: boolean, needed: boolean): Diagnosis {
  if (answers) return { subject: 'Docker', verdict: 'ok', text: 'The engine and Compose answer.' };
  const fix = 'install or start Docker, until `docker version` and `docker compose version` both work.';
  return needed
    ? { subject: 'Docker', verdict: 'problem', text: `No answer. Choose another --server, or ${fix}` }
    : { subject: 'Docker', verdict: 'note', text: `No answer. Only --server docker needs it: ${fix}` };
}

function checkEula(accepted: boolean, needed: boolean): Diagnosis {
  if (accepted) return { subject: 'EULA', verdict: 'ok', text: `You accept ${EULA}.` };
  return {
    subject: 'EULA',
    verdict: needed ? 'problem' : 'note',
    text: `Real servers need ${EULA}. If you accept it, pass --accept-eula or set EULA=true.`,
  };
}
