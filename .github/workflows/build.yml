name: build

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 3 * * 1"

permissions:
  contents: read

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        java: [17, 25]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: gradle/actions/setup-gradle@v5
        with:
          gradle-version: "9.3.1"
      - name: Install bubblewrap, ffmpeg and the MCP clients, allow user namespaces, and check the Python files
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap ffmpeg
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          .ci/clients "$RUNNER_TEMP/clients" && echo "STBENCH_TEST_CLIENTS=$RUNNER_TEMP/clients" >> "$GITHUB_ENV"
          pip install ruff mypy rosbags==0.11.9 numpy pycocotools==2.0.11 pillow && echo "STBENCH_TEST_PYTHON=$(command -v python)" >> "$GITHUB_ENV"
          ruff format --check && ruff check && mypy
      - name: Install what the real models run on, for the long sweeps
        if: runner.os == 'Linux' && github.event_name == 'schedule'
        run: |
          pip install --requirement examples/learned/requirements.txt gguf huggingface_hub
          "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/llama" --override-channels --channel conda-forge 'llama.cpp=*=cpu*'
          mkdir "$RUNNER_TEMP/bin" && ln -s "$RUNNER_TEMP/llama/bin/llama-server" "$RUNNER_TEMP/bin" && echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - name: Verify, with the long sweeps once a week
        shell: bash
        # With CI set, a test fails where its outside program is missing; only Linux can have them all.
        run: |
          [ "$RUNNER_OS" = Linux ] || unset CI
          mvn --batch-mode --no-transfer-progress verify ${{ github.event_name == 'schedule' && '-Pfull' || '' }}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: reports-${{ matrix.os }}-${{ matrix.java }}
          path: |
            **/target/*-reports/
            **/target/stbench/

  release:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Build the release in two folders, and compare the jars
        shell: bash
        run: |
          git worktree add "$RUNNER_TEMP/again"
          release() {
            cd "$1"
            mvn --batch-mode --quiet deploy -Prelease -Dquick -DskipTests >&2
            find . -path '*/target/*.jar' -not -path './target/*' | sort | xargs sha256sum
          }
          (release .) > "$RUNNER_TEMP/first"
          (release "$RUNNER_TEMP/again") > "$RUNNER_TEMP/second"
          diff "$RUNNER_TEMP/first" "$RUNNER_TEMP/second"
      - uses: actions/upload-artifact@v4
        with:
          name: stbench
          path: target/release/
