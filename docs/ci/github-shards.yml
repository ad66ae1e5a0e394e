# Four machines analyse a Maven project, and a fifth job gives the verdict. Another joins their caches, since an edit
# can move a method to another shard.
name: mutcrap

on:
  pull_request:
  # A pull request starts from the cache that the default branch saved. Name yours here.
  push:
    branches: [main]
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
      - name: Restore earlier results
        uses: actions/cache/restore@v4
        with:
          path: target/mutcrap-cache
          key: mutcrap-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: mutcrap-
      - name: Analyse this part
        run: mvn --batch-mode "$MUTCRAP:check" -Dmutcrap.shard=${{ matrix.part }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: mutcrap-shard-${{ matrix.part }}
          path: target/mutcrap/report.json
      - uses: actions/upload-artifact@v4
        if: ${{ always() }}
        with:
          name: mutcrap-cache-${{ matrix.part }}
          path: target/mutcrap-cache
          include-hidden-files: true
          overwrite: true
          retention-days: 1

  # A run that failed or was cancelled has results worth keeping too. GitHub never overwrites a key, so each run has its own.
  cache:
    needs: shard
    if: ${{ always() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: mutcrap-cache-*
          path: caches
      - name: Copy the caches together
        run: |
          shopt -s nullglob
          for part in caches/mutcrap-cache-*; do
            mkdir -p target/mutcrap-cache
            cp -R "$part/." target/mutcrap-cache
          done
      - uses: actions/cache/save@v4
        with:
          path: target/mutcrap-cache
          key: mutcrap-${{ github.run_id }}-${{ github.run_attempt }}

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
