name: Test

on:
  push:
    branches: [main]
  pull_request:
  # These two add the slow sweeps.
  workflow_dispatch:
  schedule:
    - cron: "0 3 * * 0"

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep the line ends of snapshots and fixtures
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          # The last one runs the build. The tests find the other by its JAVA_HOME_25_* variable.
          java-version: |
            25
            17
          cache: maven
      - name: Install micromamba, which fetches Gradle and the linters
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install the oldest Rust that we support
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --component clippy,rustfmt
          rustup default "$version"
      - name: Run the linters and tests
        if: runner.os == 'Linux'
        run: scripts/test ${{ (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch') && '--all' || '' }}
      - name: Run the Rust and Java tests
        if: runner.os == 'macOS'
        run: |
          cargo test --workspace --locked
          mvn --batch-mode --no-transfer-progress install
      # The other integration tests install Gradle and JDKs with Unix scripts, or signal processes.
      - name: Run the Rust and Java tests, with whole Maven builds only
        if: runner.os == 'Windows'
        run: |
          cargo test --workspace --locked
          mvn --batch-mode --no-transfer-progress install '-Dit.test=Maven*IT,CasesIT' -Dit.withoutGradle
