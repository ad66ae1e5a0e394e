# Gates each merge request of a Maven project: restore the cache, run check with the committed baseline, save the cache.
# mutcrap must be in a repository that the job can reach. Several runners need a distributed cache. For GitLab 16 or later.
variables:
  MUTCRAP: dev.mutcrap:mutcrap-maven-plugin:0.1.0

.mutcrap:
  image: maven:3.9-eclipse-temurin-17
  # diff needs the history.
  variables:
    GIT_DEPTH: 0
  # It reads mutcrap-baseline.json. Do not add clean, which deletes the cache. Only a merge request has a base to compare
  # with, and only a merged-results pipeline has the first of these two variables.
  script:
    - BASE=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}
    - mvn --batch-mode "$MUTCRAP:check" -Dmutcrap.formats=html,gitlab,junit "-Dmutcrap.diff=$BASE"
  artifacts:
    when: always
    paths: [target/mutcrap]
    reports:
      codequality: target/mutcrap/gl-code-quality.json
      junit: target/mutcrap/junit.xml

# GitLab overwrites a key, so each merge request keeps one. A run that failed has results worth keeping too.
mutcrap:
  extends: .mutcrap
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  cache:
    key: mutcrap-mr-$CI_MERGE_REQUEST_IID
    fallback_keys: [mutcrap-shared]
    unprotect: true
    paths: [target/mutcrap-cache]
    when: always

# Merge requests cannot read a protected branch's cache, so this job leaves them a copy. It never reads that copy,
# which any branch could overwrite.
mutcrap-default-branch:
  extends: .mutcrap
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  cache:
    - key: mutcrap-default-branch
      paths: [target/mutcrap-cache]
      when: always
    - key: mutcrap-shared
      unprotect: true
      policy: push
      paths: [target/mutcrap-cache]
      when: always
