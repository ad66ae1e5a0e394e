# Four machines analyse a Maven project, and a fifth job gives the verdict.
name: mutcrap

on:
  pull_request:
  schedule:
    - cron: "0 3 * * *"

permissions:
  contents: read

env:
  MUTCRAP: dev.mutcrap:mutcrap-maven-plugin:0.1.0

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        part: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Analyse this part
        run: mvn --batch-mode "$MUTCRAP:check" -Dmutcrap.shard=${{ matrix.part }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: mutcrap-shard-${{ matrix.part }}
          path: target/mutcrap/report.json

  merge:
    needs: shard
    # A skipped job would count as passed. After a failed shard this one runs, and fails.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/download-artifact@v4
        with:
          pattern: mutcrap-shard-*
          path: shards
      - name: Merge and gate
        run: mvn --batch-mode "$MUTCRAP:merge" -Dmutcrap.reports=shards -Dmutcrap.formats=html,markdown
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: mutcrap-report
          path: target/mutcrap
