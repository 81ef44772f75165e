// Checks what a run with these options would need, with the run's own checks, and starts no server unless asked to ride.
import { resolve } from 'node:path';
import { eraOf, knownVersionOf } from '../eras/index.js';
import { shortPath } from '../input/mistakes.js';
import { statOf } from '../input/paths.js';
import { findJdk } from '../java/jdk.js';
import type { PluginSetup } from '../model/index.js';
import { loadScenarios } from '../scenario/load.js';
import { resolvePlugins } from '../scenario/plugins.js';
import { loadProject } from '../scenario/project.js';
import type { Project } from '../scenario/project-types.js';
import { capabilitiesOf, checkServer, chooseServer, type ServerChoice } from '../servers/choice.js';
import { withDefaultPlugins } from '../servers/clients.js';
import { dockerAnswers } from '../servers/real/docker-host.js';
import { javaNeedOf } from '../servers/real/java-need.js';
import { messageOf } from '../support/errors.js';
import { checkDependencies } from './dependencies.js';
import { checkNode, checkTimers, type Diagnosis, measureTimers, type Severity } from './machine.js';
import { checkRepeatable } from './repeatable.js';

export type DoctorOptions = { server?: string; java?: string; acceptEula?: boolean; repeatable?: boolean };

const EULA = 'the Minecraft EULA (https://aka.ms/MinecraftEULA)';

export async function diagnose(options: DoctorOptions, cwd: string): Promise<Diagnosis[]> {
  // First, while nothing else is running.
  const timers = checkTimers(await measureTimers());
  const diagnoses = [checkNode(process.versions.node)];
  const check = async (subject: string, look: () => Promise<string>, ifNot: Severity = 'problem'): Promise<void> => {
    try {
      diagnoses.push({ subject, verdict: 'ok', text: await look() });
    } catch (error) {
      diagnoses.push({ subject, verdict: ifNot, text: messageOf(error) });
    }
  };

  let project: Project = { plugins: [] };
  let plugins: PluginSetup[] | undefined;
  // What is wrong with the server is told under its own name. The other checks then go by the usual real one.
  const choose = (): Promise<ServerChoice> =>
    chooseServer(options, project, cwd).catch(() => chooseServer({ ...options, server: 'paper' }, project, cwd));
  let choice = await choose();
  await check('Project', async () => {
    project = await loadProject(cwd);
    choice = await choose();
    plugins = await resolvePlugins(
      undefined,
      withDefaultPlugins(project, choice.version),
      cwd,
      capabilitiesOf(choice).defaultPlugins,
    );
    const source = project.file ? shortPath(project.file, cwd) : 'No wakeline.yaml';
    return `${source}: rides with ${plugins.map(({ name }) => name).join(', ')}.`;
  });
  const withJars = (plugins ?? []).filter((setup: PluginSetup) => setup.jar || setup.with.length > 0);
  if (withJars.length > 0) await check('Plugins', () => checkDependencies(withJars, choice.version));
  await check(
    'Scenarios',
    async () => {
      const pluginNames = [...project.plugins, ...(plugins ?? [])].map(({ name }) => name);
      return `${(await loadScenarios([], { cwd, pluginNames, era: eraOf(knownVersionOf(choice.version)) })).length} in scenarios/, with no mistakes.`;
    },
    statOf(resolve(cwd, 'scenarios')) ? 'problem' : 'note',
  );

  await check('Server', async () => {
    choice = await chooseServer(options, project, cwd);
    return checkServer(choice, plugins ?? [], cwd);
  });
  const { needs } = capabilitiesOf(choice);
  const needsJdk = needs.jdk === 'for EvenKeel' ? (plugins?.some(({ mode }) => mode) ?? true) : needs.jdk === 'always';
  await check('Java', () => describeJdk(choice), needsJdk ? 'problem' : 'note');
  diagnoses.push(checkDocker(await dockerAnswers(), needs.docker), checkEula(choice.acceptEula, needs.eula), timers);
  const ready = diagnoses.every(({ verdict }) => verdict !== 'problem');
  if (options.repeatable && ready) await check('Repeats', () => checkRepeatable({ ...options, cwd }));
  return diagnoses;
}

async function describeJdk(choice: ServerChoice): Promise<string> {
  const { version, javac } = await findJdk(choice.java, await javaNeedOf(choice.server, choice.version));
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
