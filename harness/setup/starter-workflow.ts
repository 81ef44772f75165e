import { DEFAULT_VERSION } from '../eras/index.js';
import type { PluginProject } from './plugin-project.js';
import { javaOf } from './project-version.js';

/** Whoever sends a pull request from a fork can't mend a missing EULA. Their job must neither fail, nor pass unridden. */
const SKIP_FORKS = `
    # Pull requests from forks get no variables, so this job shows as skipped for them.
    # To ride those too, remove this condition, and accept the EULA below by writing EULA: true.
    if: vars.MINECRAFT_EULA == 'true' || github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository`;

const CACHE = `
      - id: week
        run: echo "number=$(date +%G-%V)" >> "$GITHUB_OUTPUT"
      # Anyone who can send a pull request can read a cache. So only a private repository keeps the server in it.
      - uses: actions/cache@v5
        id: cache
        with:
          key: wakeline-\${{ github.event.repository.private }}-\${{ steps.week.outputs.number }}-\${{ hashFiles('package-lock.json', 'wakeline.yaml') }}
          path: |
            ~/.cache/wakeline/plugins
            ~/.cache/wakeline/libraries
            \${{ github.event.repository.private && '~/.cache/wakeline' || '' }}
      - run: npx wakeline cache
        if: github.event.repository.private && steps.cache.outputs.cache-hit != 'true'`;

/** A GitHub Actions workflow that builds the plugin, if there is one, rides or hunts the scenarios and keeps the report. */
export function starterWorkflow(project: PluginProject | undefined): string {
  // Of several that are installed, the last is the default, and the build and the run find the others.
  const java = (project?.java ?? javaOf(DEFAULT_VERSION)).all;
  return `# Rides the scenarios. A real server runs only if the repository's owner has accepted the Minecraft EULA
# (https://aka.ms/MinecraftEULA) by setting the repository variable MINECRAFT_EULA to true.
# Only the results are uploaded. A server's jar may not be handed on.
name: Wakeline

on:
  pull_request:
  push:
    branches: [main, master]
  schedule:
    - cron: "23 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: \${{ github.workflow }}-\${{ github.event_name }}-\${{ github.ref }}
  cancel-in-progress: true

jobs:
  scenarios:${project ? SKIP_FORKS : ''}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      EULA: \${{ vars.MINECRAFT_EULA }}
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v7
        with: { node-version: 22, cache: npm }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: ${java.length > 1 ? `"${java.join('\\n')}"` : java[0]} }
      # From npm 12 on, a package that comes from a git URL needs this flag.
      - run: npm ci --allow-git=root${project?.build ? `\n      - run: ${project.build.command}` : ''}${project ? CACHE : ''}
      - run: npx wakeline run --output reports/ci
        if: github.event_name != 'schedule'
      - name: Hunt for a lag that fails a scenario, with a new seed each night
        run: npx wakeline hunt --seed "$GITHUB_RUN_NUMBER" --time 40m --output reports/ci
        if: github.event_name == 'schedule'
      - name: Show the summary
        if: \${{ !cancelled() && hashFiles('reports/ci/summary.md') != '' }}
        run: cat reports/ci/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() }}
        with:
          name: wakeline-results
          path: reports/ci
          overwrite: true
          retention-days: 14
`;
}
