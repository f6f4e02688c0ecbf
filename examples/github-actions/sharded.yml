# Runs a benchmark class on four machines, joins the shards and gates the whole.
# Copy it to .github/workflows/, and set the repository variable STBENCH_REPOSITORY to the owner/name of a copy of stbench.
name: sharded benchmark

on:
  workflow_dispatch:
  schedule:
    - cron: "23 2 * * *"

permissions:
  contents: read

env:
  BENCHMARK: com.example.MyAgentTest

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.STBENCH_REPOSITORY }}
          path: .stbench
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn -B -q -f .stbench install -Dquick -DskipTests
      - run: mvn -B test -Dtest="$BENCHMARK" -Dstbench.shard=${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: target/stbench/${{ env.BENCHMARK }}

  gate:
    needs: shard
    # A skipped job counts as passed, so this one runs even after a shard has failed; merge then refuses the gap.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.STBENCH_REPOSITORY }}
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/download-artifact@v5
        with:
          pattern: shard-*
          path: shards
      - run: ./stbench merge shards/* --out runs/whole
      - run: ./stbench gate runs/whole --min-score 0.2 --max-catastrophes 0
