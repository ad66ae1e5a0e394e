# Gates each pull request of a Maven project: restore the cache, run check with the committed baseline, save the cache.
# mutcrap must be in a repository that the job can reach.
name: mutcrap

on:
  pull_request:
  # A pull request starts from the cache that the default branch saved. Name yours here.
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write

env:
  MUTCRAP: dev.mutcrap:mutcrap-maven-plugin:0.1.0

jobs:
  mutcrap:
    runs-on: ubuntu-latest
    steps:
      # diff needs the history.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      # GitHub never overwrites a key, so each run has its own. The prefix finds the newest cache of this pull request,
      # or else that of its base or of the default branch.
      - name: Restore earlier results
        uses: actions/cache/restore@v4
        with:
          path: target/mutcrap-cache
          key: mutcrap-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: mutcrap-
      # It reads mutcrap-baseline.json. Do not add clean, which deletes the cache.
      # The Markdown report becomes the job's summary. Only a pull request has a base to compare with.
      - name: Check
        run: >-
          mvn --batch-mode "$MUTCRAP:check" -Dmutcrap.formats=html,markdown,sarif
          "-Dmutcrap.diff=${GITHUB_BASE_REF:+origin/$GITHUB_BASE_REF}"
      # A run that failed or was cancelled has results worth keeping too.
      - name: Save the results
        if: ${{ always() }}
        uses: actions/cache/save@v4
        with:
          path: target/mutcrap-cache
          key: mutcrap-${{ github.run_id }}-${{ github.run_attempt }}
      # Leave this out if the repository has no code scanning.
      - name: Annotate the changed lines
        if: ${{ !cancelled() && hashFiles('target/mutcrap/mutcrap.sarif') != '' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: target/mutcrap/mutcrap.sarif
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: mutcrap-report
          path: target/mutcrap
          overwrite: true
