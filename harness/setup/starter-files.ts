// The text of the files that `init` writes.
import { stringify } from 'yaml';
import type { PluginProject } from './plugin-project.js';

export const STARTER_SCENARIO = `# yaml-language-server: $schema=../node_modules/wakeline/schemas/scenario.schema.json
# Every key is in node_modules/wakeline/docs/scenarios.md.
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

const PROJECT_HEAD = `# yaml-language-server: $schema=node_modules/wakeline/schemas/project.schema.json
# Defaults for \`wakeline run\`. Every key is in node_modules/wakeline/docs/project-file.md.

# A plugin jar needs a real server: paper (downloaded once), docker, or the path of a Spigot 1.8.8 jar.
# A real server needs the Minecraft EULA (https://aka.ms/MinecraftEULA). If you accept it, pass --accept-eula.`;

export function starterProject(project: PluginProject | undefined): string {
  if (!project) {
    return `${PROJECT_HEAD}
# server: paper

# Runs compare these with no plugin. While there are none, they ride with EvenKeel's modes.
# plugins:
#   dev: { jar: target/MyBoats-*.jar }
#   release: { jar: libs/MyBoats-1.4.jar }
`;
  }
  const needed = project.depends.map((name) => `libs/${name}.jar`).join(', ');
  return `${PROJECT_HEAD}
server: paper

plugins:
  dev:
    jar: ${stringify(project.jar, { lineWidth: 0 }).trim()}
${needed && `    # Its plugin.yml depends on other plugins. Fetch their jars, and name them here:\n    # with: [${needed}]\n`}\
  # To catch regressions, add your last release and run with --against release.
  # release: { jar: libs/release.jar }
`;
}
