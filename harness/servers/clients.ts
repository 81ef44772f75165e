// Which set-ups' riders can talk to a server of a given version.
import { isTooNew, NEWEST_VERSION, protocolOf } from '../eras/index.js';
import type { PluginSetup } from '../model/index.js';
import { UsageError } from '../support/errors.js';
import { compareVersions } from '../support/versions.js';

/** Refuses a set-up whose rider the server would turn away for its version. */
export function refuseStrangers(version: string, plugins: PluginSetup[]): void {
  for (const { name, client, jar, with: others } of plugins) {
    if (!client && isTooNew(version)) throw tooNew(version, name);
    if (!client || jar || others.length > 0 || protocolOf(client) === protocolOf(version)) continue;
    const translators = compareVersions(client, version) < 0 ? 'ViaVersion and ViaBackwards' : 'ViaVersion';
    throw new UsageError(
      `The set-up ${name} has client: ${client}, and the server is Minecraft ${version}. Add ${translators} to its with, to translate between them.`,
    );
  }
}

/** A project rides with `none` and all its set-ups, unless it says otherwise. `none` can't join a server that is too new. */
export function withDefaultPlugins<Project extends { plugin?: string[]; plugins: PluginSetup[] }>(
  project: Project,
  version: string,
): Project {
  if (project.plugin || project.plugins.length === 0 || !isTooNew(version)) return project;
  return { ...project, plugin: project.plugins.map(({ name }) => name) };
}

function tooNew(version: string, setup: string): UsageError {
  return new UsageError(
    `Minecraft ${version} is newer than ${NEWEST_VERSION}, the newest that the installed Mineflayer knows, so the rider of ${setup} can't join. ` +
      `Ride with a set-up in wakeline.yaml that has client: "${NEWEST_VERSION}", and the jars of ViaVersion and ViaBackwards in its with.`,
  );
}
