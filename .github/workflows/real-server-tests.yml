# The tests that need a real server, on a released Paper. The caller has checked that the Minecraft EULA is accepted.
name: Real-server tests

on:
  workflow_call:
    inputs:
      version:
        description: Of Paper. Empty for the newest that Wakeline rides with no translator.
        type: string
        default: ""

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    name: Part ${{ matrix.part }}
    strategy:
      fail-fast: false
      matrix:
        part: [1, 2, 3, 4]
    runs-on: ubuntu-latest
    timeout-minutes: 120
    env:
      EULA: ${{ vars.MINECRAFT_EULA }}
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v7
        with: { node-version: 22, cache: npm }
      # Each is named by a variable such as JAVA_HOME_21_X64. The last is the default.
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "8\n21\n25\n17" }
      - run: npm ci
      - name: Download Paper
        env:
          VERSION: ${{ inputs.version }}
        run: |
          jar=$(node .github/fetch-paper.js "$VERSION")
          echo "WAKELINE_MODERN_SERVER=$jar" >> "$GITHUB_ENV"
      # One file at a time, since rides on the wall clock need processor time to spare.
      - name: Test
        env:
          PART: ${{ matrix.part }}/${{ strategy.job-total }}
        run: npm test -- --maxWorkers=1 --shard="$PART"
      - name: Test warm rides, which take a server of any version
        if: ${{ !cancelled() && matrix.part == 1 && env.WAKELINE_MODERN_SERVER != '' }}
        run: WAKELINE_SERVER="$WAKELINE_MODERN_SERVER" npm test -- test/servers/simulated/real.test.ts
