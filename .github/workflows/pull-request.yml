name: Pull request

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  checks:
    name: Lint and tests
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v7
        with: { node-version: 20, cache: npm }
      # The agent's tests find 8, 21 and 25 by variables such as JAVA_HOME_21_X64. The last is the default.
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "8\n21\n25\n17" }
      - run: .ci/run

  # A server runs only if the repository's owner has accepted the Minecraft EULA (https://aka.ms/MinecraftEULA) by
  # setting the repository variable MINECRAFT_EULA to true. Pull requests from forks get no variables.
  real-server:
    name: The newest Paper
    if: vars.MINECRAFT_EULA == 'true'
    uses: ./.github/workflows/real-server-tests.yml

  scenarios:
    name: Embedded server on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v7
        with: { node-version: 22, cache: npm }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17 }
      - run: npm ci
      - run: npm run scenarios -- --server embedded --output reports/embedded
      - name: Show the summary
        if: ${{ !cancelled() && hashFiles('reports/embedded/summary.md') != '' }}
        run: cat reports/embedded/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: results-${{ matrix.os }}
          path: reports/embedded
          retention-days: 14
