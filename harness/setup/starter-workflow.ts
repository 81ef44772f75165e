import type { PluginProject } from './plugin-project.js';

/** A GitHub Actions workflow that builds the plugin, if there is one, rides or hunts the scenarios and keeps the report. */
export function starterWorkflow(project: PluginProject | undefined): string {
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
  scenarios:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v7
        with: { node-version: 22, cache: npm }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17 }
      - run: npm ci${project ? `\n      - run: ${project.build}` : ''}
      - run: npx wakeline run --output reports/ci
        if: github.event_name != 'schedule'
        env:
          EULA: \${{ vars.MINECRAFT_EULA }}
      - name: Hunt for a lag that fails a scenario, with a new seed each night
        run: npx wakeline hunt --seed "$GITHUB_RUN_NUMBER" --time 40m --output reports/ci
        if: github.event_name == 'schedule'
        env:
          EULA: \${{ vars.MINECRAFT_EULA }}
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
