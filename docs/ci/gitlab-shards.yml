# Four machines analyse a Maven project, and a fifth job gives the verdict. It also joins their caches, since an edit
# can move a method to another shard. Several runners need a distributed cache. For GitLab 16 or later.
variables:
  MUTCRAP: dev.mutcrap:mutcrap-maven-plugin:0.1.0

mutcrap-shard:
  image: maven:3.9-eclipse-temurin-17
  parallel: 4
  # A branch without a cache starts from the copy that the default branch left.
  cache:
    key: mutcrap-ref-$CI_COMMIT_REF_SLUG
    fallback_keys: [mutcrap-shared]
    policy: pull
    paths: [target/mutcrap-cache]
  script:
    - mvn --batch-mode "$MUTCRAP:check" "-Dmutcrap.shard=$CI_NODE_INDEX/$CI_NODE_TOTAL"
  # Artifacts of parallel jobs land in one folder, so each report needs a name of its own. The caches may mix.
  after_script:
    - mkdir -p "shards/$CI_NODE_INDEX"
    - cp target/mutcrap/report.json "shards/$CI_NODE_INDEX/"
  artifacts:
    when: always
    paths: [shards, target/mutcrap-cache]

mutcrap:
  image: maven:3.9-eclipse-temurin-17
  needs: [mutcrap-shard]
  when: always
  # GitLab overwrites a key. A run that failed has results worth keeping too.
  cache:
    key: mutcrap-ref-$CI_COMMIT_REF_SLUG
    policy: push
    paths: [target/mutcrap-cache]
    when: always
  script:
    - mvn --batch-mode "$MUTCRAP:merge" -Dmutcrap.reports=shards -Dmutcrap.formats=html,gitlab,junit
  artifacts:
    when: always
    paths: [target/mutcrap]
    reports:
      codequality: target/mutcrap/gl-code-quality.json
      junit: target/mutcrap/junit.xml

# Other branches cannot read a protected branch's cache, so this job leaves them an unprotected copy.
mutcrap-share-cache:
  image: maven:3.9-eclipse-temurin-17
  needs: [mutcrap-shard]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      when: always
  cache:
    - key: mutcrap-shared
      unprotect: true
      policy: push
      paths: [target/mutcrap-cache]
    # For a branch whose pipeline runs as a protected one.
    - key: mutcrap-shared
      policy: push
      paths: [target/mutcrap-cache]
  script:
    - echo "Sharing the results of $CI_COMMIT_SHORT_SHA"
