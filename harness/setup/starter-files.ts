// The text of the files that `init` writes.
import { stringify } from 'yaml';
import { DEFAULT_VERSION, NEWEST_VERSION } from '../eras/index.js';
import type { PluginProject } from './plugin-project.js';

const SCENARIO_HEAD = `# yaml-language-server: $schema=../node_modules/wakeline/schemas/scenario.schema.json
# Every key is in node_modules/wakeline/docs/scenarios.md.`;

const LEGACY_SCENARIO = `${SCENARIO_HEAD}
description: A straight ride over open sea, and an exit at speed.

ride:
  - forward: 15s
  - dismount

lag:
  - { tps: 20 }
  - { tps: 10 }

expect:
  # With any plugin, the rider keeps their seat and their boat.
  - atMost: { breaks: 0, forcedDismounts: 0 }

  # A control: with no plugin, lag throws the rider far back when they leave.
  - when: { plugin: none, tps: 10 }
    atLeast: { ejectError: 20 }

  # A cure. Add your plugin's name to hold it to the same.
  - when: { plugin: [classic, catch-up] }
    atMost: { ejectError: 3 }
`;

const MODERN_SCENARIO = `${SCENARIO_HEAD}
description: A straight ride on ice, with and without a freeze of the server.
minecraft: ">=1.9"

course:
  blocks:
    - { block: packed_ice, from: [-6, -1, -6], to: [6, -1, 400] }

ride:
  - forward: 10s
  - dismount

lag:
  - { tps: 20 }
  - { freezes: [{ at: 6s, for: 2s }] }

expect:
  # With any plugin, the rider keeps their seat and their boat.
  - atMost: { breaks: 0, forcedDismounts: 0 }

  # With no lag, nothing sets them back.
  - when: { tps: 20, latency: 0ms, freezes: [], stalls: [] }
    atMost: { setbacks: 0 }

  # A control: with no plugin, the server refuses the moves that came during the freeze.
  - when: { plugin: none, freezes: [{ at: 6s, for: 2s }] }
    atLeast: { setbacks: 1 }
`;

export function starterScenario(project: PluginProject | undefined): string {
  const scenario = project && project.version !== DEFAULT_VERSION ? MODERN_SCENARIO : LEGACY_SCENARIO;
  if (!project?.build || !project.command) return scenario;
  // It comes last, since a command may well move the rider or open a menu.
  const step = `  # A command of your plugin's. The ride fails if it throws, or is unknown. Add reply: TEXT to check its answer.
  - command: { run: ${stringify(project.command.name).trim()}, as: rider }
`;
  return scenario.replace('\nride:\n', '\nrider: { op: true }\n$&').replace('  - dismount\n', `$&${step}`);
}

const PROJECT_HEAD = `# yaml-language-server: $schema=node_modules/wakeline/schemas/project.schema.json
# Defaults for \`wakeline run\`. Every key is in node_modules/wakeline/docs/project-file.md.

# A plugin jar needs a real server: paper@VERSION (downloaded once), docker@VERSION, or the path of a Spigot or Paper jar.
# A real server needs the Minecraft EULA (https://aka.ms/MinecraftEULA). If you accept it, pass --accept-eula.`;

export function starterProject(project: PluginProject | undefined): string {
  const word = project && project.version !== DEFAULT_VERSION ? `paper@${project.version}` : 'paper';
  const server = `${project?.tooNew ? wayTo(project.tooNew) : ''}server: ${word}`;
  if (!project?.build) {
    return `${PROJECT_HEAD}
${project ? server : `# ${server}`}

# Runs compare these with no plugin. While there are none, they ride with EvenKeel's modes.
# plugins:
#   dev: { jar: target/MyBoats-*.jar }
#   release: { jar: libs/MyBoats-1.4.jar }
`;
  }
  const needed = project.depends.map((name) => `libs/${name}.jar`).join(', ');
  return `${PROJECT_HEAD}
${server}

plugins:
  dev:
    jar: ${stringify(project.build.jar, { lineWidth: 0 }).trim()}
${needed && `    # It depends on other plugins. Fetch their jars, and name them here:\n    # with: [${needed}]\n`}\
  # To catch regressions, add your last release and run with --against release.
  # release: { jar: libs/release.jar }
`;
}

function wayTo(version: string): string {
  return `# This project is for Minecraft ${version}, which is newer than the rider speaks. To ride it there, write paper@${version},
# and give each set-up client: "${NEWEST_VERSION}", with the jars of ViaVersion and ViaBackwards in its with.
`;
}
