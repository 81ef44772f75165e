# Rides the whole matrix on real Spigot and Paper. A server runs only if the repository's owner has accepted the Minecraft
# EULA (https://aka.ms/MinecraftEULA) by setting the repository variable MINECRAFT_EULA to true.
# Only folders of results are uploaded. The server's jar and its image must never leave the runner.
name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

defaults:
  run:
    shell: bash

env:
  EULA: ${{ vars.MINECRAFT_EULA }}

jobs:
  eula:
    name: The EULA is not accepted
    if: vars.MINECRAFT_EULA != 'true'
    runs-on: ubuntu-latest
    steps:
      - run: echo "::warning::Nothing was ridden. To accept the Minecraft EULA, set the repository variable MINECRAFT_EULA to true."

  shard:
    name: Shard ${{ matrix.shard }}
    if: vars.MINECRAFT_EULA == 'true'
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8]
    runs-on: ubuntu-latest
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v7
        with: { node-version: 22, cache: npm }
      - run: npm ci
      - name: Ride
        timeout-minutes: 170
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
          FOLDER: reports/shards/${{ matrix.shard }}
        # The verdict is the merge job's. This one fails only if it leaves nothing to merge.
        run: |
          npm run scenarios -- --server docker --repeat-each 3 --shard "$SHARD" --output "$FOLDER" ||
            test -f "$FOLDER/results.json"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          # Each brings a folder of its own, since a download of just one artifact would give it none.
          path: reports/shards
          overwrite: true
          retention-days: 3

  merge:
    name: Merge and compare
    needs: shard
    if: ${{ !cancelled() && vars.MINECRAFT_EULA == 'true' }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      actions: read
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v7
        with: { node-version: 22, cache: npm }
      - run: npm ci
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          merge-multiple: true
          path: reports/shards
      - name: Fetch the last night's run
        env:
          GH_TOKEN: ${{ github.token }}
        # Red nights count too: that is how a failure is told to be ongoing.
        run: |
          runs=$(gh run list --workflow nightly.yml --branch "$GITHUB_REF_NAME" --status completed --limit 10 \
            --json databaseId --jq '.[].databaseId')
          for run in $runs; do
            gh run download "$run" --name nightly-results --dir reports/baseline && exit 0
            rm -rf reports/baseline
          done
          echo "::notice::There is no earlier run to compare with."
      - name: Merge
        run: |
          baseline=()
          if [ -f reports/baseline/results.json ]; then baseline=(--baseline reports/baseline); fi
          node bin/wakeline.js merge reports/shards/* --output reports/nightly "${baseline[@]}"
      - name: Show the summary
        if: ${{ !cancelled() && hashFiles('reports/nightly/summary.md') != '' }}
        run: cat reports/nightly/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: nightly-results
          path: reports/nightly
          overwrite: true
          retention-days: 30

  versions:
    name: Paper ${{ matrix.version }}
    if: vars.MINECRAFT_EULA == 'true'
    strategy:
      fail-fast: false
      matrix:
        include:
          - { version: 1.8.8, java: 8 }
          - { version: 1.12.2, java: 8 }
          - { version: 1.16.5, java: 11 }
          - { version: 1.20.4, java: 17 }
          - { version: 1.21.4, java: 21 }
          - { version: 1.21.11, java: 21 }
          # Paper's builds of 26.1 go by this name.
          - { version: 26.1.2, java: 25 }
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v7
        with: { node-version: 22, cache: npm }
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
      - run: npm ci
      - name: Ride
        env:
          VERSION: ${{ matrix.version }}
        run: npm run scenarios -- --server "paper@$VERSION" --output reports/paper
      - name: Show the summary
        if: ${{ !cancelled() && hashFiles('reports/paper/summary.md') != '' }}
        run: cat reports/paper/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: paper-${{ matrix.version }}-results
          path: reports/paper
          overwrite: true
          retention-days: 14

  # The newest Paper, which pull requests test, remaps no plugins. This one does.
  real-server:
    name: Tests on Paper 1.21.4
    if: vars.MINECRAFT_EULA == 'true'
    uses: ./.github/workflows/real-server-tests.yml
    with: { version: 1.21.4 }

  hunt:
    name: Hunt with a new seed
    if: vars.MINECRAFT_EULA == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v7
        with: { node-version: 22, cache: npm }
      - run: npm ci
      - run: |
          node bin/wakeline.js hunt bench/hunts --plugin catch-up \
            --server docker --seed "$GITHUB_RUN_NUMBER" --time 90m --output reports/hunt
      - name: Show the summary
        if: ${{ !cancelled() && hashFiles('reports/hunt/summary.md') != '' }}
        run: cat reports/hunt/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: hunt-results
          path: reports/hunt
          overwrite: true
          retention-days: 30

  fidelity:
    name: The embedded server against the real one
    if: vars.MINECRAFT_EULA == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 300
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v7
        with: { node-version: 22, cache: npm }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17 }
      - run: npm ci
      - run: npm run fidelity -- --server docker
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: fidelity-results
          path: reports
          overwrite: true
          retention-days: 14
